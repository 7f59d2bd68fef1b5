import { colorOf } from '../../core/color.js';
import { PASS } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import type { BlockGoPosition } from '../../games/blockgo/position.js';
import type { Evaluation, Evaluator } from '../evaluator.js';
import { signOf } from '../search/judge.js';

/** Judges BlockGo by a playout that prefers large blocks. */
export class BlockGoEvaluator implements Evaluator<BlockGoPosition> {
  readonly hasOwnership = false;
  readonly isSteady = false;
  private readonly scratch: BlockGoPosition;
  private readonly listed: Int32Array;

  constructor(position: BlockGoPosition) {
    this.scratch = position.clone();
    this.listed = new Int32Array(position.moveLimit);
  }

  evaluate(
    position: BlockGoPosition,
    moves: Int32Array,
    count: number,
    into: Evaluation,
    random: Random,
  ): void {
    const { scratch, listed } = this;
    const sizeOf = (move: number): number =>
      move === PASS ? 0 : position.placements.orientationOf[move].squares.length;
    for (let index = 0; index < count; index++) into.priors[index] = sizeOf(moves[index]) ** 2;
    scratch.copyFrom(position);
    for (let choices; (choices = scratch.listMoves(listed)) > 0;) {
      let best = PASS;
      for (let tries = 0; tries < 8; tries++) {
        const move = listed[random.below(choices)];
        if (sizeOf(move) > sizeOf(best)) best = move;
      }
      scratch.playAssumingLegal(best);
    }
    const winner = scratch.winner();
    into.value = winner === null ? 0 : winner === colorOf(position.turn) ? 1 : -1;
    into.lead = signOf(position.turn) * scratch.lead();
  }
}
