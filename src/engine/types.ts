import type { Color } from '../core/color.js';
import type { Game } from '../games/registry.js';
import type { Rank } from './ranks.js';

/** A whole number from 1, a beginner, to 20; or `'max'`, which uses all the time it is given. */
export type Level = number | 'max';

/** A game, or the element's read-only view of one. */
export type GameView = Pick<Game, 'options' | 'moves' | 'turn' | 'phase' | 'legalMoves'>;

export interface EngineOptions {
  /** `'max'` by default. */
  readonly level?: Level;
  /** For Go, in place of `level`: the level that is nearest to this rank on the game's board. */
  readonly rank?: Rank;
  /** How many workers think, from 1 (the default) to 64. */
  readonly threads?: number;
  /** With `visits` and one thread, the same seed gives the same answers. */
  readonly seed?: number;
  /** A KataGo network to use for Go instead of ours: its bytes, or in Node its path. */
  readonly model?: Uint8Array | ArrayBuffer | string;
}

/** The search stops at whichever limit comes first. */
export interface Limits {
  readonly timeMs?: number;
  readonly visits?: number;
  /** Aborting rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A move that the search has looked at. Its figures are seen from Black's side. */
export interface Candidate {
  readonly move: string;
  readonly visits: number;
  readonly winRate: number;
  readonly scoreLead: number;
  /** How likely the move seemed before any search, from 0 to 1. */
  readonly prior: number;
  /** `winRate` as the side that makes the move can be fairly sure of it. */
  readonly lcb: number;
  /** The expected line of play, starting with `move`. */
  readonly pv: string[];
}

/** The state of a search, seen from Black's side. */
export interface Analysis {
  readonly visits: number;
  /** The best first. */
  readonly candidates: Candidate[];
  /** From 0 to 1; a draw counts as a half. */
  readonly winRate: number;
  /** In points, komi included. Positive is good for Black in every game. */
  readonly scoreLead: number;
  readonly scoreStdev: number;
  /** For each point of a Go board by name, from 1 (Black's) to −1 (White's). Else empty. */
  readonly ownership: Record<string, number>;
}

/** What becomes of a Go group with best play. `'ko'` if that depends on ko threats. */
export type Outcome = 'alive' | 'seki' | 'ko' | 'dead' | 'unknown';

export interface SolveOptions {
  /** A point of the group in question. Without it, the stones at stake are found. */
  readonly group?: string;
  /** Who moves first; by default the side to move. */
  readonly turn?: Color;
  /** 5000 by default. When it is up, the answer is the best estimate so far. */
  readonly timeMs?: number;
  /** Aborting rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface Solution {
  /** The stones that the answer is about. */
  readonly group: string[];
  readonly outcome: Outcome;
  /** True only after an exhaustive search. Otherwise all of this is an estimate. */
  readonly proved: boolean;
  /** The first moves that reach `outcome`, the best first; none where a pass does as well. */
  readonly moves: string[];
  /** The play that follows the first of `moves`, starting with it. */
  readonly line: string[];
}

export interface Engine {
  /** One of `game.legalMoves()`. The game is left as it was. */
  chooseMove(game: GameView, limits?: Limits): Promise<string>;
  /**
   * Reports as it thinks, always at full strength. With no limit it goes on until the loop is left,
   * the signal aborts or every move is solved.
   */
  analyze(game: GameView, limits?: Limits): AsyncIterable<Analysis>;
  /** The stones that are dead if a game of Go ends as it stands. None in the other games. */
  deadStones(game: GameView, options?: Pick<Limits, 'signal'>): Promise<string[]>;
  /** Whether a Go group lives or dies, and how. */
  solve(game: GameView, options?: SolveOptions): Promise<Solution>;
  /** Ends the workers. Calls under way are rejected. */
  close(): Promise<void>;
}
