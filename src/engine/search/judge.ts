import { withTurn } from '../../core/history.js';
import { PASS, type Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import type { Evaluator } from '../evaluator.js';
import type { Knowledge } from '../knowledge.js';
import { outcomeFor, signOf } from '../sides.js';
import { VerdictCache } from './cache.js';
import { Verdict } from './verdict.js';

/** A sum of ownership maps. */
export interface OwnershipSum {
  readonly sums: Float32Array;
  samples: number;
}

/** Gives a verdict on any position: by the rules at the end, else from the cache or the evaluator. */
export class Judge {
  /** The latest verdict. */
  readonly verdict: Verdict;
  /** Of every position evaluated since `begin`. */
  readonly ownership: OwnershipSum;
  random = new Random(0);
  private readonly cache: VerdictCache | null;

  constructor(
    readonly evaluator: Evaluator,
    readonly knowledge: Knowledge,
    readonly moveLimit: number,
  ) {
    this.verdict = new Verdict(moveLimit);
    this.ownership = { sums: new Float32Array(moveLimit), samples: 0 };
    this.cache = evaluator.isSteady ? new VerdictCache(moveLimit) : null;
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
  judge(position: Position): Verdict {
    const { verdict, cache } = this;
    if (this.listMoves(position) === 0) return this.judgeEnd(position);
    if (cache === null) return this.evaluate(position);
    // Ko makes the moves depend on the past, so they are part of the key.
    let high = position.hashHigh ^ (this.knowledge.hiddenState?.(position) ?? 0);
    for (let index = 0; index < verdict.count; index++) {
      high = (Math.imul(high, 31) + verdict.moves[index]) | 0;
    }
    const low = withTurn(position.hashLow, position.turn);
    if (!cache.recall(low, high, verdict)) cache.remember(low, high, this.evaluate(position));
    return verdict;
  }

  /** Evaluates `position`, where play goes on, until the ownership rests on enough samples. */
  survey(position: Position, samples: number): void {
    const { hasOwnership, isSteady } = this.evaluator;
    while (hasOwnership && this.ownership.samples < (isSteady ? 1 : samples)) {
      this.listMoves(position);
      this.evaluate(position);
    }
  }

  private listMoves(position: Position): number {
    const { verdict, knowledge } = this;
    verdict.count =
      knowledge.listMoves?.(position, verdict.moves) ?? position.listMoves(verdict.moves);
    return verdict.count;
  }

  private evaluate(position: Position): Verdict {
    const { verdict, evaluator } = this;
    verdict.proven = false;
    verdict.leadStdev = 0;
    evaluator.evaluate(position, verdict.moves, verdict.count, verdict, this.random);
    if (evaluator.hasOwnership) this.addOwnership(verdict.ownership, 1);
    return verdict;
  }

  private judgeEnd(position: Position): Verdict {
    const { verdict } = this;
    if (this.knowledge.reopen?.(position)) {
      verdict.moves[0] = PASS;
      verdict.count = 1;
      this.evaluate(position).count = 0;
      return verdict;
    }
    verdict.value = outcomeFor(position.turn, position);
    verdict.proven = true;
    verdict.lead = signOf(position.turn) * position.lead();
    verdict.leadStdev = 0;
    return verdict;
  }
}
