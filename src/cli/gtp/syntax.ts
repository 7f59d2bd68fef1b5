import type { Color } from '../../core/color.js';

/** A refusal in the words that the client should see. */
export class GtpError extends Error {
  override readonly name = 'GtpError';
}

export interface CommandLine {
  /** Empty if the client gave none. */
  readonly id: string;
  readonly name: string;
  readonly words: string[];
}

export function syntaxError(): GtpError {
  return new GtpError('syntax error');
}

/** `null` for a line that gets no reply. */
export function parseLine(line: string): CommandLine | null {
  const words = line
    .replaceAll('\t', ' ')
    .replace(/\p{Cc}/gu, '')
    .split('#', 1)[0]
    .split(' ')
    .filter(Boolean);
  if (words.length === 0) return null;
  const id = /^\d+$/.test(words[0]) ? words.splice(0, 1)[0] : '';
  return { id, name: words[0] ?? '', words: words.slice(1) };
}

export function isColor(word = ''): boolean {
  return /^(b|w|black|white)$/i.test(word);
}

export function parseColor(word: string | undefined): Color {
  if (!isColor(word)) throw syntaxError();
  return word?.[0].toLowerCase() === 'b' ? 'black' : 'white';
}

export function parseNumber(word = ''): number {
  const value = /^[-+.\de]+$/i.test(word) ? Number(word) : NaN;
  if (!Number.isFinite(value)) throw syntaxError();
  return value;
}

export function parseAmount(word: string | undefined): number {
  const value = parseNumber(word);
  if (value < 0) throw syntaxError();
  return value;
}

export function parseCount(word = ''): number {
  if (!/^\d+$/.test(word)) throw syntaxError();
  return Number(word);
}

export interface ColoredMove {
  readonly color: Color;
  readonly move: string;
}

/** Reads `colour point colour point …`. */
export function parseMoves(words: readonly string[]): ColoredMove[] {
  if (words.length % 2 === 1) throw syntaxError();
  return Array.from({ length: words.length / 2 }, (_, index) => ({
    color: parseColor(words[2 * index]),
    move: words[2 * index + 1],
  }));
}
