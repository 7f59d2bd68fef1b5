import { lineOf, moveProperties } from '../points.js';
import { replaceEach } from '../text/strings.js';
import type { Properties } from '../tree.js';

export const OPEN = 0x28;
export const CLOSE = 0x29;
export const SEMICOLON = 0x3b;
const OPEN_VALUE = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_VALUE = 0x5d;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const LETTER_B = 0x42;
const LETTER_W = 0x57;
/** What `peek` gives at the end of the text. */
export const END = -1;

function isDelimiter(code: number): boolean {
  return code === SEMICOLON || code === OPEN || code === CLOSE || code === END;
}

function unescape(raw: string): string {
  const text = replaceEach(raw, /\r\n?|\n\r/g, '\n');
  return replaceEach(text, /\\([^])/g, ([, next]) => (next === '\n' ? '' : next));
}

/** Reads the names and values of SGF text. No method looks at a character more than a few times. */
export class Scanner {
  at = 0;
  /** Set when a value had a `]` that was taken as text. */
  sawBareBracket = false;

  constructor(readonly text: string) {}

  private codeAt(at: number): number {
    return at < this.text.length ? this.text.charCodeAt(at) : END;
  }

  private afterSpace(start: number): number {
    let at = start;
    while (at < this.text.length && this.text.charCodeAt(at) <= SPACE) at++;
    return at;
  }

  private afterLetters(start: number): number {
    let at = start;
    while (lineOf(this.codeAt(at)) >= 0) at++;
    return at;
  }

  /** Skips white space, and gives the next character's code without taking it. */
  peek(): number {
    const code = this.codeAt(this.at);
    if (code > SPACE) return code;
    this.at = this.afterSpace(this.at);
    return this.codeAt(this.at);
  }

  /** Whether the node at hand has ended. */
  isAtDelimiter(): boolean {
    return isDelimiter(this.peek());
  }

  hasValue(): boolean {
    return this.peek() === OPEN_VALUE;
  }

  /** Takes the next node if it is nothing but `;B[pd]` or `;W[pd]`, as most are. */
  takeLoneMove(): Properties | undefined {
    const { text, at } = this;
    if (at + 6 >= text.length || text.charCodeAt(at) !== SEMICOLON) return undefined;
    const name = text.charCodeAt(at + 1);
    if (name !== LETTER_B && name !== LETTER_W) return undefined;
    if (text.charCodeAt(at + 2) !== OPEN_VALUE) return undefined;
    if (text.charCodeAt(at + 5) !== CLOSE_VALUE) return undefined;
    const column = lineOf(text.charCodeAt(at + 3));
    const row = lineOf(text.charCodeAt(at + 4));
    if (column < 0 || row < 0) return undefined;
    this.at += 6;
    if (!this.isAtDelimiter()) {
      this.at = at;
      return undefined;
    }
    return moveProperties(name === LETTER_B ? 'black' : 'white', { column, row });
  }

  private isAtName(): boolean {
    const end = this.afterLetters(this.at);
    return end > this.at && this.codeAt(this.afterSpace(end)) === OPEN_VALUE;
  }

  /** Takes the letters that stand before a `[`, if the scanner is at such a name. */
  takeName(): string | undefined {
    if (!this.isAtName()) return undefined;
    const start = this.at;
    this.at = this.afterLetters(start);
    return this.text.slice(start, this.at);
  }

  /** Takes all up to the next `(`, `)`, `;` or name with a value. */
  takeStrayText(): string {
    const start = this.at;
    do {
      // Fox types out its line breaks as \r\n, directly before the next name.
      const isTypedBreak =
        this.codeAt(this.at) === BACKSLASH && /[rn]/.test(this.text[this.at + 1]);
      this.at = isTypedBreak ? this.at + 2 : Math.max(this.at + 1, this.afterLetters(this.at));
    } while (!isDelimiter(this.codeAt(this.at)) && !this.isAtName());
    return this.text.slice(start, this.at);
  }

  /** Whether what stands at `start` could follow a value in a valid file. */
  private continuesSgf(start: number): boolean {
    const at = this.afterSpace(start);
    if (isDelimiter(this.codeAt(at)) || this.codeAt(at) === OPEN_VALUE) return true;
    const end = this.afterLetters(at);
    const bracket = this.afterSpace(end);
    if (this.codeAt(bracket) !== OPEN_VALUE) return false;
    // In "see [1] and [2]", the word between the brackets is no name.
    return (bracket === end ? /[A-Z]/ : /^[A-Z]+$/).test(this.text.slice(at, end));
  }

  /** Takes the value whose `[` is next, unescaped. `undefined` if the text ends within it. */
  takeValue(): string | undefined {
    const { text } = this;
    const start = this.at + 1;
    let openBrackets = 0;
    let isPlain = true;
    for (let at = start, isEscaped = false; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === CLOSE_VALUE && !isEscaped) {
        if (openBrackets <= 0 || this.continuesSgf(at + 1)) {
          this.at = at + 1;
          return isPlain ? text.slice(start, at) : unescape(text.slice(start, at));
        }
        this.sawBareBracket = true;
      }
      if (code === OPEN_VALUE) openBrackets++;
      else if (code === CLOSE_VALUE) openBrackets--;
      else if (code === BACKSLASH || code === CARRIAGE_RETURN) isPlain = false;
      isEscaped = code === BACKSLASH && !isEscaped;
    }
    this.at = text.length;
    return undefined;
  }
}
