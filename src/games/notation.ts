const DIGIT_ZERO = 48;
const LOWER_A = 97;

/** A column's letter as a number from 0 for A, and a row as a number from 0 for 1. */
export interface Coordinates {
  readonly letter: number;
  readonly row: number;
}

/** Reads a letter and a number, such as `q16`. By hand, since every move played comes through here. */
export function parseCoordinates(text: string): Coordinates | null {
  const letter = (text.charCodeAt(0) | 0x20) - LOWER_A;
  if (text.length < 2 || !(letter >= 0 && letter < 26)) return null;
  if (text.length > 2 && text.charCodeAt(1) === DIGIT_ZERO) return null;
  let number = 0;
  for (let at = 1; at < text.length; at++) {
    const digit = text.charCodeAt(at) - DIGIT_ZERO;
    if (digit < 0 || digit > 9) return null;
    number = number * 10 + digit;
  }
  return { letter, row: number - 1 };
}

export function isPass(text: string): boolean {
  return text.length === 4 && text.toLowerCase() === 'pass';
}

export function rowNames(count: number): string[] {
  return Array.from({ length: count }, (_, row) => String(row + 1));
}
