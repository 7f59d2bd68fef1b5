import { withTurn } from '../../core/history.js';
import type { Random } from '../../core/random.js';
import type { BlockGoPosition } from '../../games/blockgo/position.js';
import type { Evaluation, Evaluator } from '../evaluator.js';
import { outcomeFor, signOf } from '../sides.js';

/** A result is this for a win, plus the lead, since an empty case wins whatever the score. */
const WIN = 2 ** 30;
const DEEPEST = 24;
/** With more empty squares than this, perhaps after a capture, there is too much to try. */
const FEW_SQUARES = 10;
const SLOTS = 1 << 10;
/** The solver is tried with this few moves, for this many positions. */
const FEW_MOVES = 5;
const SOLVER_BUDGET = 40;

/** Finds the result of perfect play by alpha-beta, where a few positions are enough for that. */
export class EndgameSolver {
  private readonly positions: BlockGoPosition[] = [];
  private readonly moveLists: Int32Array[] = [];
  /** Bounds on the results met in this attempt: blocks of one square transpose all the time. */
  private readonly keys = new Int32Array(3 * SLOTS);
  private readonly bounds = new Float64Array(2 * SLOTS);
  private attempt = 0;
  private positionsLeft = 0;

  /** Fills in the proven result, unless that takes more than `budget` positions. */
  solve(position: BlockGoPosition, budget: number, into: Evaluation): void {
    this.attempt = (this.attempt + 1) | 0;
    this.positionsLeft = budget;
    const result = this.search(position, 0, -Infinity, Infinity);
    if (this.positionsLeft < 0) return;
    into.value = Math.sign(Math.round(result / WIN)) + 0;
    into.lead = result - into.value * WIN;
    into.proven = true;
  }

  private search(position: BlockGoPosition, depth: number, alpha: number, beta: number): number {
    if (position.isOver()) return resultOf(position);
    if (depth === DEEPEST || position.layout.board.emptyCount > FEW_SQUARES)
      this.positionsLeft = -1;
    if (--this.positionsLeft < 0) return 0;
    const slot = this.slotOf(position);
    const least = this.bounds[2 * slot];
    const most = this.bounds[2 * slot + 1];
    if (least >= beta || least === most) return least;
    if (most <= alpha) return most;
    const best = this.bestResult(position, depth, alpha, beta);
    // A deeper position may have taken the slot meanwhile.
    const at = 2 * this.slotOf(position);
    if (best > alpha) this.bounds[at] = best;
    if (best < beta) this.bounds[at + 1] = best;
    return best;
  }

  private bestResult(
    position: BlockGoPosition,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const next = (this.positions[depth] ??= position.clone());
    const moves = (this.moveLists[depth] ??= new Int32Array(position.moveLimit));
    let best = -Infinity;
    // Cases usually list their large blocks last, and those are the likelier to be best.
    for (let index = position.listMoves(moves) - 1; index >= 0 && best < beta; index--) {
      next.copyFrom(position);
      next.playAssumingLegal(moves[index]);
      best = Math.max(best, -this.search(next, depth + 1, -beta, -Math.max(alpha, best)));
      if (this.positionsLeft < 0) break;
    }
    return best;
  }

  /** Claims the position's slot, with no bounds unless it already had it. */
  private slotOf({ hashLow, hashHigh, turn, passes }: BlockGoPosition): number {
    const { keys } = this;
    const low = withTurn(hashLow, turn) ^ passes;
    const slot = low & (SLOTS - 1);
    const at = 3 * slot;
    if (keys[at] !== low || keys[at + 1] !== hashHigh || keys[at + 2] !== this.attempt) {
      keys[at] = low;
      keys[at + 1] = hashHigh;
      keys[at + 2] = this.attempt;
      this.bounds[2 * slot] = -Infinity;
      this.bounds[2 * slot + 1] = Infinity;
    }
    return slot;
  }
}

function resultOf(position: BlockGoPosition): number {
  return WIN * outcomeFor(position.turn, position) + signOf(position.turn) * position.lead();
}

/** Estimates as another evaluator does, and solves the position once the end is near. */
export class EndgameEvaluator implements Evaluator<BlockGoPosition> {
  readonly hasOwnership = false;
  readonly isSteady: boolean;
  private readonly solver = new EndgameSolver();

  constructor(private readonly estimator: Evaluator<BlockGoPosition>) {
    this.isSteady = estimator.isSteady;
  }

  evaluate(
    position: BlockGoPosition,
    moves: Int32Array,
    count: number,
    into: Evaluation,
    random: Random,
  ): void {
    this.estimator.evaluate(position, moves, count, into, random);
    if (count <= FEW_MOVES) this.solver.solve(position, SOLVER_BUDGET, into);
  }
}
