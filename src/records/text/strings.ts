const PARTS_IN_A_CHUNK = 4096;

/** Joins millions of short strings in little memory. With `+`, each would cost 32 bytes more. */
export class TextBuilder {
  private readonly chunks: string[] = [];
  private parts: string[] = [];

  add(text: string): void {
    if (this.parts.push(text) < PARTS_IN_A_CHUNK) return;
    this.chunks.push(this.parts.join(''));
    this.parts = [];
  }

  toString(): string {
    return this.chunks.join('') + this.parts.join('');
  }
}

/**
 * Replaces each match of a global pattern. For text from a file: the built-in `replace` takes some
 * 50 bytes a match, and a value may be nothing but matches.
 */
export function replaceEach(
  text: string,
  pattern: RegExp,
  replacement: string | ((match: RegExpExecArray) => string),
): string {
  let match = pattern.exec(text);
  if (!match) return text;
  const result = new TextBuilder();
  let start = 0;
  for (; match; match = pattern.exec(text)) {
    result.add(text.slice(start, match.index));
    result.add(typeof replacement === 'string' ? replacement : replacement(match));
    start = pattern.lastIndex;
  }
  result.add(text.slice(start));
  return result.toString();
}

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
