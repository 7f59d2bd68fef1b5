import type { Position } from '../core/position.js';
import type { Random } from '../core/random.js';

/** What an evaluator thinks of one position. The search owns one and hands it out to be filled. */
export class Evaluation {
  /** For the nth of the moves listed, a weight of 0 or more. The search scales them to sum to 1. */
  readonly priors: Float32Array;
  /** From −1, a sure loss for the side to move, to 1, a sure win. */
  value = 0;
  /** Whether `value` is the result of perfect play, not a guess. */
  proven = false;
  /** The final lead in points that the side to move can expect, komi included. */
  lead = 0;
  /** The standard deviation of `lead`; 0 where the evaluator cannot tell. */
  leadStdev = 0;
  /** The share of the board that is still anybody's; 0 where the evaluator cannot tell. */
  openness = 0;
  /** By move number, who will own that point: 1 is Black and −1 White, whoever is to move. */
  readonly ownership: Float32Array;

  constructor(moveLimit: number) {
    this.priors = new Float32Array(moveLimit);
    this.ownership = new Float32Array(moveLimit);
  }

  /** Turns the first `count` priors from logarithms into weights. */
  exponentiatePriors(count: number): void {
    const { priors } = this;
    let highest = -Infinity;
    for (let index = 0; index < count; index++) highest = Math.max(highest, priors[index]);
    for (let index = 0; index < count; index++) priors[index] = Math.exp(priors[index] - highest);
  }
}

/** Evaluates the positions of one game, with one set of options. */
export interface Evaluator<P extends Position = Position> {
  /** Whether `evaluate` fills in `ownership`. */
  readonly hasOwnership: boolean;
  /**
   * Whether one call is as good as many, as with a network and unlike a playout. Only then are
   * answers cached.
   */
  readonly isSteady: boolean;

  /**
   * Fills `into` and leaves `position` as it was. The first `count` of `moves` are the legal moves
   * worth searching, at least one. All chance must come from `random`, so that a seed repeats.
   */
  evaluate(position: P, moves: Int32Array, count: number, into: Evaluation, random: Random): void;
}
