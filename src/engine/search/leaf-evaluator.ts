import { withTurn } from '../../core/history.js';
import { NO_MOVE, PASS, type Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import type { Evaluator } from '../evaluator.js';
import type { SearchKnowledge } from '../knowledge.js';
import { outcomeFor, signOf } from '../sides.js';
import { EvaluationCache } from './cache.js';
import { LeafEvaluation } from './leaf-evaluation.js';
import { OwnershipTally } from './ownership.js';

/** Evaluates any position: by the rules at the end, else from the cache or the evaluator. */
export class LeafEvaluator {
  /** The latest evaluation. */
  readonly evaluation: LeafEvaluation;
  /** Of every position evaluated since `begin`. */
  ownership: OwnershipTally;
  /** How often the evaluator has run. All other answers take next to no time. */
  evaluatorRuns = 0;
  random = new Random(0);
  private readonly cache: EvaluationCache | null;

  constructor(
    readonly evaluator: Evaluator,
    readonly knowledge: SearchKnowledge,
    readonly moveLimit: number,
  ) {
    this.evaluation = new LeafEvaluation(moveLimit);
    this.ownership = new OwnershipTally(moveLimit);
    this.cache = evaluator.isSteady ? new EvaluationCache(moveLimit) : null;
  }

  begin(seed: number, ownershipByMove = false): void {
    this.random = new Random(seed);
    this.ownership = new OwnershipTally(this.moveLimit, ownershipByMove);
  }

  forget(): void {
    this.cache?.clear();
  }

  /** May change a position in which play has ended. `firstMove` led towards it from the root. */
  evaluate(position: Position, firstMove = NO_MOVE): LeafEvaluation {
    const { evaluation, cache } = this;
    if (this.listMoves(position) === 0) return this.evaluateEnd(position, firstMove);
    if (cache === null) return this.runEvaluator(position, firstMove);
    // Ko makes the moves depend on the past, so they are part of the key.
    let high = position.hashHigh ^ (this.knowledge.hiddenState?.(position) ?? 0);
    for (let index = 0; index < evaluation.count; index++) {
      high = (Math.imul(high, 31) + evaluation.moves[index]) | 0;
    }
    const low = withTurn(position.hashLow, position.turn);
    if (!cache.read(low, high, evaluation))
      cache.write(low, high, this.runEvaluator(position, firstMove));
    return evaluation;
  }

  /** Evaluates `position`, where play goes on, until the ownership rests on enough samples. */
  sampleOwnership(position: Position, samples: number): void {
    const { hasOwnership, isSteady } = this.evaluator;
    while (hasOwnership && this.ownership.samples < (isSteady ? 1 : samples)) {
      this.listMoves(position);
      this.runEvaluator(position, NO_MOVE);
    }
  }

  private listMoves(position: Position): number {
    const { evaluation, knowledge } = this;
    evaluation.count =
      knowledge.listMoves?.(position, evaluation.moves) ?? position.listMoves(evaluation.moves);
    return evaluation.count;
  }

  private runEvaluator(position: Position, firstMove: number): LeafEvaluation {
    const { evaluation, evaluator } = this;
    evaluation.proven = false;
    evaluation.leadStdev = evaluation.openness = 0;
    evaluator.evaluate(position, evaluation.moves, evaluation.count, evaluation, this.random);
    this.evaluatorRuns++;
    if (evaluator.hasOwnership) this.ownership.add(evaluation.ownership, firstMove);
    return evaluation;
  }

  private evaluateEnd(position: Position, firstMove: number): LeafEvaluation {
    const { evaluation } = this;
    if (this.knowledge.reopen?.(position)) {
      evaluation.moves[0] = PASS;
      evaluation.count = 1;
      this.runEvaluator(position, firstMove).count = 0;
      return evaluation;
    }
    evaluation.value = outcomeFor(position.turn, position);
    evaluation.proven = true;
    evaluation.lead = signOf(position.turn) * position.lead();
    evaluation.leadStdev = evaluation.openness = 0;
    return evaluation;
  }
}
