import type { Random } from '../../core/random.js';
import type { BlockGoPosition } from '../../games/blockgo/position.js';
import type { Evaluation } from '../evaluator.js';
import { FeatureEvaluator } from '../features/evaluator.js';
import { Solver } from './solver.js';

/** The solver is tried with this few moves, for this many positions. */
const FEW_MOVES = 5;
const SOLVER_BUDGET = 40;

/** Guesses by features, and knows once the end is near. */
export class BlockGoEvaluator extends FeatureEvaluator<BlockGoPosition> {
  private readonly solver = new Solver();

  override evaluate(
    position: BlockGoPosition,
    moves: Int32Array,
    count: number,
    into: Evaluation,
    random: Random,
  ): void {
    super.evaluate(position, moves, count, into, random);
    if (count <= FEW_MOVES) this.solver.solve(position, SOLVER_BUDGET, into);
  }
}
