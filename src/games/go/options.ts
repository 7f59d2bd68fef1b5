import { badOption } from '../../core/errors.js';
import {
  checkChoice,
  checkKeys,
  checkNumber,
  checkSetup,
  isWholeNumber,
  type Setup,
  type Unchecked,
} from '../../core/options.js';
import { LARGEST_SIDE } from '../grid/grid.js';
import { largestHandicap } from './handicap.js';
import { GO_RULES, RULE_SETS, type GoRules } from './rule-sets.js';

export type GoSize = number | readonly [width: number, height: number];

export interface GoOptions {
  readonly game: 'go';
  /** From 2 to 25 a side; 19 by default. */
  readonly size?: GoSize;
  /** `japanese` by default. */
  readonly rules?: GoRules;
  /** Added to White's score. By default that of the rules, or 0.5 with a handicap. */
  readonly komi?: number;
  /** Black's stones on the star points, unless `setup` places black stones itself. */
  readonly handicap?: number;
  readonly setup?: Partial<Setup>;
}

export interface FilledGoOptions extends Required<GoOptions> {
  readonly setup: Setup;
}

const USUAL_SIDE = 19;
const HANDICAP_KOMI = 0.5;

export function sidesOf(size: GoSize = USUAL_SIDE): readonly [width: number, height: number] {
  return typeof size === 'number' ? [size, size] : size;
}

function checkSize(size: unknown): GoSize {
  const [width, height, ...more]: unknown[] = Array.isArray(size) ? size : [size, size];
  const fits = (side: unknown): side is number => isWholeNumber(side, 2, LARGEST_SIDE);
  if (fits(width) && fits(height) && more.length === 0) {
    return width === height ? width : [width, height];
  }
  throw badOption('size', size, `a whole number from 2 to ${LARGEST_SIDE}, or [width, height]`);
}

function checkHandicap(handicap: unknown, size: GoSize, ownStones: number): number {
  const [width, height] = sidesOf(size);
  const most = Math.max(ownStones, largestHandicap(width, height));
  if (isWholeNumber(handicap, 0, most)) return handicap;
  throw badOption('handicap', handicap, `a whole number from 0 to ${most} on ${width}×${height}`);
}

export function fillGoOptions(options: Unchecked): FilledGoOptions {
  checkKeys('Go', options, ['game', 'size', 'rules', 'komi', 'handicap', 'setup']);
  const size = checkSize(options.size ?? USUAL_SIDE);
  const rules = checkChoice('rules', options.rules ?? 'japanese', GO_RULES);
  const whiteStarts = isWholeNumber(options.handicap, 2, Infinity);
  const setup = checkSetup(options.setup, whiteStarts ? 'white' : 'black');
  const handicap = checkHandicap(options.handicap ?? 0, size, setup.black.length);
  const usualKomi = handicap > 0 ? HANDICAP_KOMI : RULE_SETS[rules].komi;
  const komi = checkNumber('komi', options.komi ?? usualKomi);
  return { game: 'go', size, rules, komi, handicap, setup };
}
