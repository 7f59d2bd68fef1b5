import { COLORS, type Color } from './color.js';
import { badOption, OptionError, quote } from './errors.js';

/** Pieces on the board before the first move, in the game's notation, and who then moves. */
export interface Setup {
  readonly black: readonly string[];
  readonly white: readonly string[];
  readonly turn: Color;
}

export type Unchecked = Readonly<Record<string, unknown>>;

export function checkObject(option: string, value: unknown): Unchecked {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
    return value as Unchecked;
  }
  throw badOption(option, value, 'an object');
}

/** Refuses a key that is not among `known`, since a misspelt option would otherwise do nothing. */
export function checkKeys(owner: string, value: Unchecked, known: readonly string[]): void {
  for (const key of Object.keys(value)) {
    if (known.includes(key) || value[key] === undefined) continue;
    throw new OptionError(`option ${quote(key)}`, `${owner} takes only ${known.join(', ')}`, key);
  }
}

export function isWholeNumber(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function checkWholeNumber(
  option: string,
  value: unknown,
  least: number,
  most: number,
): number {
  if (isWholeNumber(value, least, most)) return value;
  throw badOption(option, value, `a whole number from ${least} to ${most}`);
}

/** A move of a record by its number, if one is given; 0 is the start. */
export function checkMoveNumber(value: unknown): number | undefined {
  if (value === undefined || isWholeNumber(value, 0, Infinity)) return value;
  throw badOption('move', value, 'a whole number, 0 or more');
}

export function checkNumber(option: string, value: unknown): number {
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  throw badOption(option, value, 'a finite number');
}

export function checkBoolean(option: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw badOption(option, value, 'true or false');
}

export function checkChoice<T extends string>(
  option: string,
  value: unknown,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T;
  throw badOption(option, value, `one of ${choices.join(', ')}`);
}

export function checkStrings(option: string, value: unknown, accepted: string): string[] {
  if (Array.isArray(value)) {
    const items: unknown[] = Array.from(value);
    if (items.every((item) => typeof item === 'string')) return items;
  }
  throw badOption(option, value, accepted);
}

/** Checks a setup's shape. Whether its pieces can stand there is for the game to say. */
export function checkSetup(value: unknown, usualTurn: Color): Setup {
  const setup = checkObject('setup', value ?? {});
  checkKeys('setup', setup, ['black', 'white', 'turn']);
  const pieces = (color: Color): string[] =>
    checkStrings(`setup.${color}`, setup[color] ?? [], 'a list of pieces').map((piece) =>
      piece.toUpperCase(),
    );
  return {
    black: pieces('black'),
    white: pieces('white'),
    turn: checkChoice('setup.turn', setup.turn ?? usualTurn, COLORS),
  };
}

export function badSetup(color: Color, piece: string, problem: string): OptionError {
  return new OptionError(`setup.${color}`, `${quote(piece)} ${problem}`);
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
