import type { BoardSize } from '../points.js';

/** No spelling is longer, so the rest of a value need not be searched. */
const LONGEST_SPELLING = 200;

/** The start of a value, trimmed, with full-width digits and letters as ASCII. */
export function tidy(value: string): string {
  return value.trim().slice(0, LONGEST_SPELLING).normalize('NFKC');
}

export function parseNumber(value = ''): number | undefined {
  const text = tidy(value);
  if (!/^[+-]?(\d{1,15}([.,]\d*)?|\.\d+)$/.test(text)) return undefined;
  // Rounding keeps exponents out of what is written, and adding 0 turns −0 into 0.
  return Number(Number(text.replace(',', '.')).toFixed(6)) + 0;
}

export function parseCount(value?: string): number | undefined {
  const number = parseNumber(value);
  return number !== undefined && Number.isInteger(number) && number >= 0 ? number : undefined;
}

/** `19` or `9:13`, however impossible the board. */
export function parseSize(value = ''): BoardSize | undefined {
  const sides = tidy(value).split(/[:x×]/i).map(parseNumber);
  const [columns, rows = columns] = sides;
  if (sides.length > 2 || !sides.every(Number.isInteger)) return undefined;
  return [Number(columns), Number(rows)];
}

export function formatSize([columns, rows]: BoardSize): string {
  return columns === rows ? String(columns) : `${columns}:${rows}`;
}

/** `黒6目半`, `6집반` or `6.5 points`. */
function parseKomiInWords(value: string): number | undefined {
  const found = /^[^\d-]*(-?\d[\d.]*)?\s*(?:目|집|points?)\s*([半반])?\D*$/i.exec(tidy(value));
  if (!found) return undefined;
  const whole = parseNumber(found[1]);
  if (whole === undefined) return /[半반]/.test(found[0]) && !found[2] ? 0.5 : undefined;
  return found[2] ? whole + (whole < 0 ? -0.5 : 0.5) : whole;
}

const LARGEST_KOMI = 150;

/** Komi in points. Fox writes hundredths, and Chinese records count stones, of two points each. */
export function parseKomi(value: string): number | undefined {
  const written = parseNumber(value) ?? parseKomiInWords(value);
  if (written === undefined) return undefined;
  const scaled = written > LARGEST_KOMI ? Math.round(written) / 100 : written;
  const countsStones = written === 350 || Math.abs(scaled) % 0.5 === 0.25;
  const komi = countsStones ? 2 * scaled : scaled;
  return komi > LARGEST_KOMI ? undefined : komi;
}
