import type { Readable } from 'node:stream';

/** GoGui's way to say "finish now". To any other reader it is a comment. */
const INTERRUPT = /^#\s*interrupt\s*$/;

/** The client's lines. They are read at all times, so that one can end a search under way. */
export class Input {
  /** When the line last read came, on the clock of `performance.now`. */
  receivedAt = 0;
  private lines: { readonly text: string; readonly at: number }[] = [];
  private taken = 0;
  private unfinished = '';
  private ended = false;
  private arrival = new AbortController();
  private interruption = new AbortController();

  constructor(private readonly stream: Readable) {
    stream.setEncoding('utf8');
    stream.on('data', (text: string) => this.receive(text));
    stream.on('end', () => this.end());
    stream.on('error', () => this.end());
  }

  /** Aborts once any further line has come, or the input has ended. */
  get nextLine(): AbortSignal {
    return this.arrival.signal;
  }

  /** Aborts if the line that follows the current command is an interrupt. */
  get interrupt(): AbortSignal {
    return this.interruption.signal;
  }

  /** The next line, or `null` at the end. */
  async read(): Promise<string | null> {
    while (this.taken === this.lines.length) {
      if (this.ended) return null;
      this.lines = [];
      this.taken = 0;
      this.arrival = new AbortController();
      await new Promise((resolve) => this.nextLine.addEventListener('abort', resolve));
    }
    const line = this.lines[this.taken++];
    this.receivedAt = line.at;
    this.arrival = new AbortController();
    this.interruption = new AbortController();
    this.announce();
    return line.text;
  }

  close(): void {
    this.stream.destroy();
  }

  private receive(text: string): void {
    // Not node:readline: it takes a lone CR for the end of a line, and GTP deletes it.
    const parts = text.split('\n');
    parts[0] = this.unfinished + parts[0];
    this.unfinished = parts.pop() ?? '';
    const at = performance.now();
    for (const line of parts) this.lines.push({ text: line, at });
    this.announce();
  }

  private end(): void {
    this.ended = true;
    this.receive('\n');
  }

  private announce(): void {
    const waiting = this.lines.at(this.taken);
    if (waiting !== undefined || this.ended) this.arrival.abort();
    if (INTERRUPT.test(waiting?.text ?? '')) this.interruption.abort();
  }
}
