import type { GameWords, Language } from '../words/types.js';

/** All that a review or a hint needs to know of one game. */
export interface ReviewProfile {
  /** The loss that makes a move doubtful. Twice as much is a mistake, and four times a blunder. */
  readonly doubtfulPoints: number;
  /** Whether a steep fall in the chance of winning is a mistake however few the points. */
  readonly gradesByChances: boolean;
  /** How many eyes make a group safe, or `null` where no number does. */
  readonly eyesToLive: number | null;
  /** For each position: some tenths of a second on one core. */
  visits(sides: readonly [width: number, height: number]): number;
  /** Before a move is marked, it is searched again with this many times the visits. */
  readonly secondLook?: number;
  /** Whether a loss has a margin for fights that the engine may misjudge. */
  readonly hasMargin?: boolean;
  /** How many moves the opening takes, and how many the opening and the middle game. */
  phaseEnds(sides: readonly [width: number, height: number]): readonly [number, number];
  readonly words: Readonly<Record<Language, GameWords>>;
}
