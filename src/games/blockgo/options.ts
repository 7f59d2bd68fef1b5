import { badOption } from '../../core/errors.js';
import {
  checkBoolean,
  checkKeys,
  checkNumber,
  checkObject,
  checkSetup,
  checkWholeNumber,
  isWholeNumber,
  type Setup,
  type Unchecked,
} from '../../core/options.js';
import { LARGEST_SIDE } from '../grid/grid.js';

export type Shape = readonly [width: number, height: number];

/** Blocks of one shape, which may be placed either way round. */
export interface Pile {
  readonly shape: Shape;
  readonly count: number;
}

export interface BlockGoOptions {
  readonly game: 'blockgo';
  /** From 2 to 25; 9 by default. */
  readonly size?: number;
  /** Added to Black's case; 3.5 by default. */
  readonly komi?: number;
  /** Each player's case; by default six each of 1×1, 1×3 and 2×3. */
  readonly blocks?: readonly Pile[];
  /** Allows a pass while a block still fits. */
  readonly freePass?: boolean;
  readonly setup?: Partial<Setup>;
}

export interface FilledBlockGoOptions extends Required<BlockGoOptions> {
  readonly setup: Setup;
}

export const STANDARD_CASE: readonly Pile[] = [
  { shape: [1, 1], count: 6 },
  { shape: [1, 3], count: 6 },
  { shape: [2, 3], count: 6 },
];
const MOST_PILES = 16;
const LARGEST_PILE = 1000;

function sameShape([width, height]: Shape, other: Shape): boolean {
  return (width === other[0] && height === other[1]) || (width === other[1] && height === other[0]);
}

function checkPile(value: unknown, index: number): Pile {
  const option = `blocks[${index}]`;
  const pile = checkObject(option, value);
  checkKeys(option, pile, ['shape', 'count']);
  const [width, height, ...more]: unknown[] = Array.isArray(pile.shape) ? pile.shape : [];
  const fits = (side: unknown): side is number => isWholeNumber(side, 1, LARGEST_SIDE);
  if (!fits(width) || !fits(height) || more.length > 0) {
    const accepted = `[width, height], each a whole number from 1 to ${LARGEST_SIDE}`;
    throw badOption(`${option}.shape`, pile.shape, accepted);
  }
  const count = checkWholeNumber(`${option}.count`, pile.count, 0, LARGEST_PILE);
  return { shape: [width, height], count };
}

function checkCase(blocks: unknown): Pile[] {
  const accepted = `a list of up to ${MOST_PILES} { shape, count }, with at least one block in all`;
  if (!Array.isArray(blocks) || blocks.length > MOST_PILES) {
    throw badOption('blocks', blocks, accepted);
  }
  const piles: Pile[] = [];
  for (const pile of Array.from(blocks, checkPile)) {
    const twin = piles.findIndex(({ shape }) => sameShape(shape, pile.shape));
    if (twin < 0) piles.push(pile);
    else piles[twin] = checkPile({ ...piles[twin], count: piles[twin].count + pile.count }, twin);
  }
  if (piles.every(({ count }) => count === 0)) throw badOption('blocks', blocks, accepted);
  return piles;
}

export function fillBlockGoOptions(options: Unchecked): FilledBlockGoOptions {
  checkKeys('BlockGo', options, ['game', 'size', 'komi', 'blocks', 'freePass', 'setup']);
  return {
    game: 'blockgo',
    size: checkWholeNumber('size', options.size ?? 9, 2, LARGEST_SIDE),
    komi: checkNumber('komi', options.komi ?? 3.5),
    blocks: checkCase(options.blocks ?? STANDARD_CASE),
    freePass: checkBoolean('freePass', options.freePass ?? false),
    setup: checkSetup(options.setup, 'black'),
  };
}
