import { withTurn } from '../../core/history.js';
import { PASS, type Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import type { Evaluator } from '../evaluator.js';
import type { GameKnowledge } from '../knowledge.js';
import { outcomeFor, signOf } from '../sides.js';
import { EvaluationCache } from './cache.js';
import { LeafEvaluation } from './leaf-evaluation.js';

/** A sum of ownership maps. */
export interface OwnershipSum {
  readonly sums: Float32Array;
  samples: number;
}

/** Evaluates any position: by the rules at the end, else from the cache or the evaluator. */
export class LeafEvaluator {
  /** The latest evaluation. */
  readonly evaluation: LeafEvaluation;
  /** Of every position evaluated since `begin`. */
  readonly ownership: OwnershipSum;
  random = new Random(0);
  private readonly cache: EvaluationCache | null;

  constructor(
    readonly evaluator: Evaluator,
    readonly knowledge: GameKnowledge,
    readonly moveLimit: number,
  ) {
    this.evaluation = new LeafEvaluation(moveLimit);
    this.ownership = { sums: new Float32Array(moveLimit), samples: 0 };
    this.cache = evaluator.isSteady ? new EvaluationCache(moveLimit) : null;
  }

  begin(seed: number): void {
    this.random = new Random(seed);
    this.clearOwnership();
  }

  clearOwnership(): void {
    this.ownership.sums.fill(0);
    this.ownership.samples = 0;
  }

  addOwnership(sums: Float32Array, samples: number): void {
    const total = this.ownership.sums;
    for (let point = 0; point < total.length; point++) total[point] += sums[point];
    this.ownership.samples += samples;
  }

  forget(): void {
    this.cache?.clear();
  }

  /** May change a position in which play has ended. */
  evaluate(position: Position): LeafEvaluation {
    const { evaluation, cache } = this;
    if (this.listMoves(position) === 0) return this.evaluateEnd(position);
    if (cache === null) return this.runEvaluator(position);
    // Ko makes the moves depend on the past, so they are part of the key.
    let high = position.hashHigh ^ (this.knowledge.hiddenState?.(position) ?? 0);
    for (let index = 0; index < evaluation.count; index++) {
      high = (Math.imul(high, 31) + evaluation.moves[index]) | 0;
    }
    const low = withTurn(position.hashLow, position.turn);
    if (!cache.read(low, high, evaluation)) cache.write(low, high, this.runEvaluator(position));
    return evaluation;
  }

  /** Evaluates `position`, where play goes on, until the ownership rests on enough samples. */
  sampleOwnership(position: Position, samples: number): void {
    const { hasOwnership, isSteady } = this.evaluator;
    while (hasOwnership && this.ownership.samples < (isSteady ? 1 : samples)) {
      this.listMoves(position);
      this.runEvaluator(position);
    }
  }

  private listMoves(position: Position): number {
    const { evaluation, knowledge } = this;
    evaluation.count =
      knowledge.listMoves?.(position, evaluation.moves) ?? position.listMoves(evaluation.moves);
    return evaluation.count;
  }

  private runEvaluator(position: Position): LeafEvaluation {
    const { evaluation, evaluator } = this;
    evaluation.proven = false;
    evaluation.leadStdev = 0;
    evaluator.evaluate(position, evaluation.moves, evaluation.count, evaluation, this.random);
    if (evaluator.hasOwnership) this.addOwnership(evaluation.ownership, 1);
    return evaluation;
  }

  private evaluateEnd(position: Position): LeafEvaluation {
    const { evaluation } = this;
    if (this.knowledge.reopen?.(position)) {
      evaluation.moves[0] = PASS;
      evaluation.count = 1;
      this.runEvaluator(position).count = 0;
      return evaluation;
    }
    evaluation.value = outcomeFor(position.turn, position);
    evaluation.proven = true;
    evaluation.lead = signOf(position.turn) * position.lead();
    evaluation.leadStdev = 0;
    return evaluation;
  }
}
