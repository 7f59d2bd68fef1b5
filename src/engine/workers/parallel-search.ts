import type { Position } from '../../core/position.js';
import type { Transcript } from '../../games/transcript.js';
import type { LeafEvaluator } from '../search/leaf-evaluator.js';
import type { OwnershipSum } from '../search/ownership.js';
import type { Path, TreeSearch } from '../search/tree-search.js';
import { ROOT } from '../search/tree.js';
import { LeafEvaluation } from '../search/leaf-evaluation.js';

/** A batch should take this long, so that its two messages cost little beside it. */
const BATCH_MS = 2;
const LARGEST_BATCH = 64;

export interface Batch {
  /** The evaluations, one after another. */
  readonly evaluations: Float32Array;
  readonly ownership: ReadonlyMap<number, OwnershipSum>;
}

/** Another worker, which evaluates leaves for the one that holds the tree. */
export interface Helper {
  beginHelping(
    id: number,
    transcript: Transcript,
    seed: number,
    ownershipByMove: boolean,
  ): Promise<void>;
  evaluateLeaves(id: number, lines: number[][]): Promise<Batch>;
  drop(id: number): Promise<void> | void;
}

/** The helper's part: evaluates the position that each line of moves leads to from `root`. */
export function evaluateLeaves(
  leaves: LeafEvaluator,
  root: Position,
  scratch: Position,
  lines: number[][],
): Batch {
  const evaluations = new Float32Array(lines.length * LeafEvaluation.longest(root.moveLimit));
  let end = 0;
  leaves.ownership.parts.clear();
  for (const moves of lines) {
    scratch.copyFrom(root);
    for (const move of moves) scratch.playAssumingLegal(move);
    end = leaves.evaluate(scratch, moves[0]).write(evaluations, end);
  }
  return { evaluations: evaluations.slice(0, end), ownership: leaves.ownership.parts };
}

/** Shares one search among workers by messages alone, so it needs no shared memory. */
export class ParallelSearch {
  /** Leaves that are out with helpers. */
  awaited = 0;
  private readonly idle: Helper[] = [];
  private readonly batches = new Map<Path[], Promise<void>>();
  private failure: { readonly error: unknown } | null = null;

  constructor(
    private readonly id: number,
    private readonly search: TreeSearch,
    private readonly helpers: readonly Helper[],
    transcript: Transcript,
  ) {
    const { random, ownership } = search.leaves;
    for (const helper of helpers) {
      helper.beginHelping(id, transcript, random.int32(), ownership.isByMove).then(
        // Twice, so that it has the next batch at hand while its answer is on the way.
        () => this.idle.push(helper, helper),
        (error: unknown) => (this.failure = { error }),
      );
    }
  }

  get hasHelpers(): boolean {
    return this.helpers.length > 0;
  }

  /** Gives idle helpers up to `most` leaves in all. One leaf takes about `visitMs`. */
  dispatch(most: number, visitMs: number): void {
    if (this.failure) throw this.failure.error;
    const { search } = this;
    // A small tree has few leaves worth evaluating at once.
    const useful = search.tree.visits(ROOT) / (4 * this.helpers.length);
    const size = Math.ceil(Math.min(LARGEST_BATCH, BATCH_MS / visitMs, useful));
    while (this.idle.length > 0) {
      const paths: Path[] = [];
      while (paths.length < Math.min(size, most)) {
        const path = search.reserve();
        if (path === null) break;
        paths.push(path);
      }
      if (paths.length === 0) return;
      most -= paths.length;
      this.awaited += paths.length;
      this.batches.set(paths, this.send(this.idle.shift() as Helper, paths));
    }
  }

  async collect(): Promise<void> {
    await Promise.all(this.batches.values());
  }

  /** Gives up on the leaves that are still out, since a deadline cannot wait for a slow helper. */
  abandonPending(): void {
    for (const paths of this.batches.keys()) {
      for (const path of paths) this.search.release(path, null);
    }
    this.batches.clear();
    this.awaited = 0;
  }

  cancel(): void {
    this.abandonPending();
    for (const helper of this.helpers) void helper.drop(this.id);
  }

  private async send(helper: Helper, paths: Path[]): Promise<void> {
    const { tree, leaves } = this.search;
    const lines = paths.map((path) => path.map((edge) => tree.moves[edge]));
    try {
      const { evaluations, ownership } = await helper.evaluateLeaves(this.id, lines);
      this.idle.push(helper);
      if (!this.batches.delete(paths)) return;
      let at = 0;
      for (const path of paths) {
        at = leaves.evaluation.read(evaluations, at);
        this.search.release(path, leaves.evaluation);
      }
      leaves.ownership.merge(ownership);
      this.awaited -= paths.length;
    } catch (error) {
      this.failure = { error };
    }
  }
}
