// Go's ranks, counted in kyu: 1 dan is 0, and 2 dan is −1. Small enough for any page to import.
import { badOption } from '../core/errors.js';
import { sidesOf, type GoOptions } from '../games/go/options.js';
import type { GameOptions } from '../games/registry.js';

/** As Go players write it: `'8k'` is 8 kyu, and `'1d'` is 1 dan. */
export type Rank = `${number}${'k' | 'd'}`;

export const WEAKEST_KYU = 30;
export const STRONGEST_KYU = -8;
export const RANK_RANGE = `from ${WEAKEST_KYU}k to 1k, or from 1d to ${1 - STRONGEST_KYU}d`;

/** Each level's rank on the three usual boards, as bench/ranks.ts prints it. */
const KYU_OF_LEVELS = {
  9: [30, 28, 27, 25, 23, 21, 20, 18, 17, 15, 13, 11, 9, 6, 4, 1, -2, -3, -3, -3],
  13: [30, 28, 27, 25, 23, 22, 20, 18, 17, 15, 13, 11, 10, 8, 6, 3, 0, -3, -3, -3],
  19: [30, 29, 27, 26, 24, 23, 21, 20, 18, 16, 14, 12, 9, 6, 4, 1, -2, -3, -3, -3],
};

/** A board's width and height. */
type Sides = readonly [number, number];

/** The usual board that is nearest in area. */
export function usualSide([width, height]: Sides): keyof typeof KYU_OF_LEVELS {
  const side = Math.sqrt(width * height);
  if (side < 11) return 9;
  return side < 16 ? 13 : 19;
}

export function parseRank(rank: unknown): number {
  const [, digits, kind] =
    (typeof rank === 'string' && /^([1-9]\d?) ?(k|kyu|d|dan)$/.exec(rank.toLowerCase())) || [];
  const kyu = kind?.startsWith('d') ? 1 - Number(digits) : Number(digits);
  if (kyu <= WEAKEST_KYU && kyu >= STRONGEST_KYU) return kyu;
  throw badOption('rank', rank, RANK_RANGE);
}

export function hasRanks(options: GameOptions): options is GoOptions {
  return options.game === 'go';
}

export function kyuOfLevel(level: number, sides: Sides): number {
  return KYU_OF_LEVELS[usualSide(sides)][level - 1];
}

/** Of two levels that are as near, the weaker. */
export function levelNearest(kyu: number, sides: Sides): number {
  const distances = KYU_OF_LEVELS[usualSide(sides)].map((each) => Math.abs(each - kyu));
  return 1 + distances.indexOf(Math.min(...distances));
}

/** The level that a rank asks for. Nothing without a rank, or in a game that has none. */
export function levelForRank(kyu: number | undefined, options: GameOptions): number | undefined {
  if (kyu === undefined || !hasRanks(options)) return undefined;
  return levelNearest(kyu, sidesOf(options.size));
}
