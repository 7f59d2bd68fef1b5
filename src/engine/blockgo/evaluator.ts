import type { Random } from '../../core/random.js';
import type { BlockGoPosition } from '../../games/blockgo/position.js';
import type { Evaluation, Evaluator } from '../evaluator.js';
import { Solver } from './solver.js';

/** The solver is tried with this few moves, for this many positions. */
const FEW_MOVES = 5;
const SOLVER_BUDGET = 40;

/** Guesses as another evaluator does, and knows once the end is near. */
export class BlockGoEvaluator implements Evaluator<BlockGoPosition> {
  readonly hasOwnership = false;
  readonly isSteady: boolean;
  private readonly solver = new Solver();

  constructor(private readonly guesser: Evaluator<BlockGoPosition>) {
    this.isSteady = guesser.isSteady;
  }

  evaluate(
    position: BlockGoPosition,
    moves: Int32Array,
    count: number,
    into: Evaluation,
    random: Random,
  ): void {
    this.guesser.evaluate(position, moves, count, into, random);
    if (count <= FEW_MOVES) this.solver.solve(position, SOLVER_BUDGET, into);
  }
}
