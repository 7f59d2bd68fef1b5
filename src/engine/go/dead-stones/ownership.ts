import { BLACK, WHITE, type Side } from '../../../core/color.js';
import { PASS } from '../../../core/position.js';
import type { Random } from '../../../core/random.js';
import { GoPosition } from '../../../games/go/position.js';
import { RULE_SETS } from '../../../games/go/rule-sets.js';
import { Evaluation, type Evaluator } from '../../evaluator.js';
import { GoPlayoutEvaluator } from '../evaluator.js';
import type { OwnershipByTurn } from './groups.js';

/** For each side to move: playouts times the board's points, and the most on a small board. */
const PLAYOUT_WORK = 55_000;
const MOST_PLAYOUTS = 400;
/** They differ only in the way the board is turned. */
const NETWORK_SAMPLES = 4;
/** A network judges shape better, but playouts count the eyes of a group too large for it to take in. */
const NETWORK_SHARE = 0.4;

const ONLY_PASS = Int32Array.of(PASS);

/** What would become of each point if play went on. */
export function estimateOwnership(
  { grid, board }: GoPosition,
  evaluator: Evaluator<GoPosition>,
  random: Random,
): OwnershipByTurn {
  // Counted by area, so that capturing costs nothing, and without the moves that led here.
  const position = new GoPosition(grid, { ...RULE_SETS.chinese, repetition: 'simple' });
  position.board.copyFrom(board);
  const evaluation = new Evaluation(position.moveLimit);
  const playouts = new GoPlayoutEvaluator(position);
  const playoutCount = Math.min(MOST_PLAYOUTS, Math.ceil(PLAYOUT_WORK / grid.points.length));

  function addOwnership(
    into: Float32Array,
    source: Evaluator<GoPosition>,
    samples: number,
    share: number,
  ): void {
    for (let sample = 0; sample < samples; sample++) {
      source.evaluate(position, ONLY_PASS, 1, evaluation, random);
      for (const point of grid.points)
        into[point] += (share * evaluation.ownership[point]) / samples;
    }
  }

  function ownershipAfter(first: Side): Float32Array {
    const ownership = new Float32Array(position.moveLimit);
    const networkShare = evaluator.isSteady ? NETWORK_SHARE : 0;
    position.turn = first;
    addOwnership(ownership, playouts, playoutCount, 1 - networkShare);
    if (networkShare === 0) return ownership;
    // A network expects a side that is far ahead to give groups away, so komi makes the game even.
    position.komi =
      Math.round(grid.points.reduce((sum, at) => sum + ownership[at], 0) / (1 - networkShare)) +
      0.5;
    addOwnership(ownership, evaluator, NETWORK_SAMPLES, networkShare);
    return ownership;
  }

  return { [BLACK]: ownershipAfter(BLACK), [WHITE]: ownershipAfter(WHITE) };
}
