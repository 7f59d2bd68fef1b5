import { InvalidArgumentError, Option } from 'commander';

/** A parser for a flag that takes a whole number: `.option('--move <n>', '…', wholeNumber(0))`. */
export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (Number.isSafeInteger(value) && value >= least && value <= most) return value;
    const range = most === Infinity ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`Expected a whole number from ${range}.`);
  };
}

export function anyNumber(text: string): number {
  if (text.trim() && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Expected a number.');
}

export const RECORD_FILE =
  'an SGF, GIB, NGF or UGF file or a Margo move list; - for standard input';

/** Picks one game of a collection. Its value arrives as `gameNumber`. */
export function gameNumberOption(description = 'which game of a collection (default: 1)'): Option {
  return new Option('-n, --game-number <n>', description).argParser(wholeNumber(1));
}
