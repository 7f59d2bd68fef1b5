import { isExhausted } from '../search/report.js';
import type { TreeSearch } from '../search/tree-search.js';
import { ROOT } from '../search/tree.js';
import type { ParallelSearch } from './parallel-search.js';

/** How long the worker thinks before it reads its messages; less when helpers are answering. */
const SLICE_MS = 8;
const PARALLEL_SLICE_MS = 1;

/** Lets the worker's other messages through. */
export type Pause = () => Promise<void>;

export interface Budget {
  /** On the clock of `performance.now`. */
  readonly deadline: number;
  readonly visits: number;
  /** Once the result is proven, how many more visits may look for a better score. */
  readonly visitsAfterProof: number;
}

/** A running mean of the time that a visit takes on one board. It outlives a search. */
export interface Speed {
  visitMs: number;
}

/** One search under way: runs it in slices, within its budget. */
export class SearchJob {
  private stopped = false;
  private provenAt = Infinity;
  private pausesAt = Infinity;

  constructor(
    private readonly search: TreeSearch,
    private readonly parallel: ParallelSearch,
    private readonly budget: Budget,
    private readonly speed: Speed,
    private readonly pause: Pause,
  ) {}

  get isDone(): boolean {
    return this.visitsLeft() <= 0 || !this.hasTime(this.budget.deadline);
  }

  stop(): void {
    this.stopped = true;
  }

  cancel(): void {
    this.stop();
    this.parallel.cancel();
  }

  /** Thinks until the budget is spent, or until `until` if that is sooner. */
  async run(until = Infinity): Promise<void> {
    const { parallel, search } = this;
    while (!this.isDone && performance.now() < until) {
      if (search.tree.isFull()) {
        parallel.abandonPending();
        search.tree.prune();
      }
      if (parallel.hasHelpers)
        parallel.dispatch(this.visitsLeft() - parallel.awaited, this.speed.visitMs);
      const visits = this.think(parallel.hasHelpers ? PARALLEL_SLICE_MS : SLICE_MS);
      if (visits === 0 && this.budget.deadline === Infinity) await parallel.collect();
      if (!this.isDone) await this.pause();
    }
  }

  /** Spends half of the budget, and leaves the rest to `run`. */
  async runHalf(): Promise<void> {
    this.pausesAt = Math.ceil(this.budget.visits / 2);
    await this.run((performance.now() + this.budget.deadline) / 2);
    this.pausesAt = Infinity;
  }

  private think(sliceMs: number): number {
    const { search } = this;
    const start = performance.now();
    const end = Math.min(start + sliceMs, this.budget.deadline - this.speed.visitMs);
    const runsBefore = search.leaves.evaluatorRuns;
    let visits = 0;
    while (this.visitsLeft() > this.parallel.awaited && !search.tree.isFull() && search.visit()) {
      visits++;
      if (performance.now() >= end) break;
    }
    // Visits that the cache answers are nearly free, and the next one may not be.
    const runs = search.leaves.evaluatorRuns - runsBefore;
    // A slice in which the system ran something else must not end the search early.
    const measured = Math.min((performance.now() - start) / runs, 4 * this.speed.visitMs);
    if (runs > 0) this.speed.visitMs += (measured - this.speed.visitMs) / 4;
    return visits;
  }

  private hasTime(deadline: number): boolean {
    return performance.now() + this.speed.visitMs < deadline;
  }

  private visitsLeft(): number {
    const { tree } = this.search;
    if (this.stopped || isExhausted(this.search)) return 0;
    const visits = tree.visits(ROOT);
    if (tree.isProven(ROOT)) this.provenAt = Math.min(this.provenAt, visits);
    const afterProof = this.provenAt + this.budget.visitsAfterProof;
    return Math.min(this.budget.visits, this.pausesAt, afterProof) - visits;
  }
}
