import type { MargoPosition } from '../../games/margo/position.js';
import type { Evaluation, Evaluator } from '../evaluator.js';
import { signOf } from '../search/judge.js';

/** Judges Margo by the balls on the board. */
export class MargoEvaluator implements Evaluator<MargoPosition> {
  readonly hasOwnership = false;
  readonly isSteady = true;

  constructor(private readonly start: MargoPosition) {}

  evaluate(position: MargoPosition, _moves: Int32Array, count: number, into: Evaluation): void {
    into.priors.fill(1, 0, count);
    into.lead = signOf(position.turn) * position.lead() + 0.5;
    into.value = Math.tanh(into.lead / this.start.options.size);
  }
}
