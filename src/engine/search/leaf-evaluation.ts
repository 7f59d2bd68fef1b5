import { Evaluation } from '../evaluator.js';

const HEADER = 6;

/** An evaluation together with the moves that its priors belong to. */
export class LeafEvaluation extends Evaluation {
  readonly moves: Int32Array;
  /** 0 where the game has ended. */
  count = 0;

  constructor(moveLimit: number) {
    super(moveLimit);
    this.moves = new Int32Array(moveLimit);
  }

  /** The most numbers that `write` can need. */
  static longest(moveLimit: number): number {
    return HEADER + 2 * moveLimit;
  }

  /** Stores all but the ownership at `at`, and returns where it ends. */
  write(into: Float32Array, at: number): number {
    into[at++] = this.count;
    into[at++] = this.value;
    into[at++] = +this.proven;
    into[at++] = this.lead;
    into[at++] = this.leadStdev;
    into[at++] = this.openness;
    for (let index = 0; index < this.count; index++) {
      into[at++] = this.moves[index];
      into[at++] = this.priors[index];
    }
    return at;
  }

  read(from: Float32Array, at: number): number {
    this.count = from[at++] | 0;
    this.value = from[at++];
    this.proven = from[at++] === 1;
    this.lead = from[at++];
    this.leadStdev = from[at++];
    this.openness = from[at++];
    for (let index = 0; index < this.count; index++) {
      this.moves[index] = from[at++];
      this.priors[index] = from[at++];
    }
    return at;
  }

  /** Drops the moves that are not wanted. */
  keepOnly(wanted: ReadonlySet<number>): void {
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      if (!wanted.has(this.moves[index])) continue;
      this.moves[kept] = this.moves[index];
      this.priors[kept++] = this.priors[index];
    }
    this.count = kept;
  }
}
