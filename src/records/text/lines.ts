import { replaceEach } from './builder.js';

/** The lines of a text, one at a time, so that a file of line breaks takes no memory. */
export function* linesOf(text: string): Generator<string> {
  // A transfer in text mode turns CR LF into CR CR LF.
  const lineBreak = /\r\r\n|\r\n?|\n/g;
  let start = 0;
  for (let found = lineBreak.exec(text); found; found = lineBreak.exec(text)) {
    yield text.slice(start, found.index);
    start = lineBreak.lastIndex;
  }
  if (start < text.length) yield text.slice(start);
}

/** Simple text in SGF's sense: on one line, and trimmed. */
export function oneLine(text: string): string {
  return replaceEach(text, /\r\n|[\t-\r]/g, ' ').trim();
}
