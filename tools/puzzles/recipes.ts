import type { GameName } from '../../src/games/registry.js';
import type { GoalKind } from '../../src/puzzles/proof/goal.js';
import { casualGame, goFight, type Source } from './sources.js';

/** One kind of puzzle, and how many of it one round makes. */
export interface Recipe {
  readonly goal: GoalKind;
  readonly moves: number;
  readonly count: number;
  readonly source: Source;
  /** The fewest and most moves that the learner makes in the solution. */
  readonly length: readonly [number, number];
  /** Whether the move that comes to mind first must be wrong. */
  readonly sly: boolean;
}

type Row = [GoalKind, moves: number, count: number, Source, Recipe['length'], sly?: 'sly'];

const blocks = (size: number, fewest: number, most: number): Source =>
  casualGame('blockgo', size, [fewest, most]);
const balls = (size: number, fewest: number, most: number): Source =>
  casualGame('margo', size, [fewest, most]);

/** Positions for one quick look at a candidate. */
export const SCREENING_BUDGET: Record<GameName, number> = {
  blockgo: 2500,
  go: 12_000,
  margo: 2500,
};

const ROWS: Record<GameName, Row[]> = {
  blockgo: [
    ['capture', 1, 10, blocks(6, 15, 50), [1, 1]],
    ['escape', 1, 8, blocks(6, 12, 40), [1, 1]],
    ['win', 3, 6, blocks(5, 3, 9), [1, 3]],
    ['capture', 2, 10, blocks(6, 10, 35), [2, 2]],
    ['escape', 2, 8, blocks(6, 10, 30), [1, 2], 'sly'],
    ['win', 4, 6, blocks(6, 4, 10), [2, 4]],
    ['capture', 3, 10, blocks(7, 8, 22), [3, 3], 'sly'],
    ['escape', 3, 6, blocks(7, 8, 20), [1, 3], 'sly'],
    ['win', 5, 5, blocks(9, 5, 12), [3, 5]],
  ],
  go: [
    ['capture', 2, 1, goFight, [2, 2]],
    ['capture', 3, 6, goFight, [3, 3]],
    ['capture', 4, 3, goFight, [3, 4]],
  ],
  margo: [
    ['capture', 1, 8, balls(4, 5, 10), [1, 1]],
    ['escape', 1, 6, balls(4, 5, 10), [1, 1]],
    ['connect', 1, 5, balls(4, 5, 10), [1, 1]],
    ['cut', 1, 5, balls(4, 5, 10), [1, 1]],
    ['capture', 2, 8, balls(4, 5, 10), [2, 2]],
    ['escape', 2, 6, balls(5, 6, 14), [1, 2], 'sly'],
    ['cut', 2, 5, balls(5, 6, 14), [2, 2]],
    ['win', 4, 5, balls(3, 2, 4), [2, 3]],
    ['capture', 3, 10, balls(5, 6, 12), [3, 3], 'sly'],
    ['escape', 3, 4, balls(5, 6, 12), [1, 3], 'sly'],
    ['connect', 2, 5, balls(5, 6, 14), [2, 2]],
    ['win', 3, 3, balls(4, 2, 4), [2, 3]],
  ],
};

export function recipesOf(game: GameName): Recipe[] {
  return ROWS[game].map(([goal, moves, count, source, length, sly]) => ({
    goal,
    moves,
    count,
    source,
    length,
    sly: sly !== undefined,
  }));
}
