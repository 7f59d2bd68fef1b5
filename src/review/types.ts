import type { Color } from '../core/color.js';
import type { EngineOptions } from '../engine/types.js';
import type { GameRecord } from '../records/tree.js';

export interface ReviewProgress {
  /** How many of the `total` moves have been reviewed. */
  readonly done: number;
  readonly total: number;
}

export interface ReviewOptions {
  /** For each position, 2 or more. By default 64 on 19×19, and more on smaller boards. */
  readonly visits?: number;
  /** Of the sentences; `'en'` by default. */
  readonly lang?: 'en' | 'ja';
  /** Called at the start, and after each move. */
  readonly onProgress?: (progress: ReviewProgress) => void;
  /** Aborting rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
  /** A KataGo network to use for Go instead of ours: its bytes, or in Node its path. */
  readonly model?: EngineOptions['model'];
  /** How many workers think, from 1 (the default) to 64. Any number gives the same review. */
  readonly threads?: number;
  /** The same seed gives the same review; 1 by default. */
  readonly seed?: number;
}

export interface ReviewedMove {
  /** From 1. */
  readonly number: number;
  readonly color: Color;
  readonly move: string;
  /** After the move, in points. Positive is good for Black in every game. */
  readonly lead: number;
  /** The points that the move lost its player beside the best one; 0 or more. */
  readonly loss: number;
  readonly grade: 'doubtful' | 'mistake' | 'blunder' | null;
  /** With a grade, the move to play instead. */
  readonly better: string | null;
  /** With a grade, what was wrong. */
  readonly sentence: string | null;
}

export interface Review {
  /** A copy of the record, with its mistakes marked and explained and the better lines added. */
  readonly record: GameRecord;
  /** The main line, up to its 1,000th move. */
  readonly moves: ReviewedMove[];
}
