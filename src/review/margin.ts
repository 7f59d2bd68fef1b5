// The Go network misjudges some fights, and a search then "finds" a move that gains much. Taken at
// its word, it blames both players for missing that move, turn after turn. The figures here were
// fitted to games of superhuman programs, weak levels and club players: see docs/figures.md#review.
import { clamp } from '../core/clamp.js';
import type { Report } from '../engine/engine-client.js';
import type { GameName } from '../games/registry.js';
import { gradeOf, type Cost } from './grade.js';

/** In points: a search's spread of leads in a quiet position, and what each point more may hide. */
const QUIET_SPREAD = 2;
const MARGIN_PER_POINT = 5;
/** A move with at least the first prior is obvious, and one with less than the second is odd. */
const OBVIOUS_PRIOR = 0.4;
const ODD_PRIOR = 0.003;
/** Shares of a player's moves that are sure mistakes. Up to the first, margins count in full. */
const RARELY_ERRS = 0.04;
const OFTEN_ERRS = 0.08;

export interface UncertainCost extends Cost {
  /** How many of the points may be the engine's own error. */
  readonly margin?: number;
}

/**
 * How much of the `points` that `move` seems to lose may be an illusion. A real loss tends to show
 * in the policy too: the better move and the answer to `move` are obvious, or `move` is odd.
 */
export function marginOf(points: number, move: string, before: Report, after: Report): number {
  const spread = Math.max(before.scoreStdev, after.scoreStdev);
  const [better, answer] = [before, after].map(({ candidates }) => candidates[0]?.prior ?? 1);
  const obscurity = clamp(1 - Math.sqrt(better * answer) / OBVIOUS_PRIOR, 0, 1);
  const margin = MARGIN_PER_POINT * Math.max(0, spread - QUIET_SPREAD) * obscurity;
  return Math.min(points, margin) * clamp((before.priors?.[move] ?? 0) / ODD_PRIOR, 0, 1);
}

/** What is left of a cost without `share` of its margin. */
export function lessMargin({ points, margin = 0, chances }: UncertainCost, share: number): Cost {
  return { points: points - share * margin, chances };
}

/**
 * The share of each margin to take off for a player, from 0 to 1. Of one who seldom makes a sure
 * mistake, an unsure one is more likely the engine's. It only falls as more mistakes are found.
 */
export function benefitOfDoubt(
  game: GameName,
  mistakes: readonly UncertainCost[],
  moves: number,
): number {
  const sure = mistakes.filter((each) => gradeOf(game, lessMargin(each, 1))).length;
  return clamp((OFTEN_ERRS - sure / moves) / (OFTEN_ERRS - RARELY_ERRS), 0, 1);
}
