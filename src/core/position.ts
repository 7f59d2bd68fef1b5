import type { Color, Side } from './color.js';
import type { IllegalReason } from './errors.js';

/** The pass in every game. Any other move is a positive integer below `Position.moveLimit`. */
export const PASS = 0;
export const NO_MOVE = -1;

export interface Score {
  readonly black: number;
  readonly white: number;
}

export type EndReason = 'score' | 'empty-case' | 'first-capture';

export interface Result {
  /** `null` for a draw. */
  readonly winner: Color | null;
  readonly reason: EndReason;
  readonly score: Score;
}

/**
 * One game's board and rules, on typed arrays and integer moves. The referee and the search share
 * it. There is no undo: copy a position, then play on the copy.
 */
export interface Position {
  /** The game's name in the registry. */
  readonly game: string;
  /** The side to move. Records and GTP may set it, to play out of turn. */
  turn: Side;
  readonly moveLimit: number;
  /** The two halves of a 64-bit hash of the pieces, without the side to move. */
  readonly hashLow: number;
  readonly hashHigh: number;

  /** Whether play has ended. In Go the count is then still to be agreed. */
  isOver(): boolean;
  /** The first reason that bars `move`, leaving aside whether play has ended. */
  whyIllegal(move: number): IllegalReason | null;
  /** Fills `into`, which needs room for `moveLimit` moves, and returns how many. 0 once over. */
  listMoves(into: Int32Array): number;
  playAssumingLegal(move: number): void;
  /** The move that led here: `NO_MOVE` at the start. */
  readonly lastMove: number;

  /** Black's lead in points as the board stands, komi included, whichever way the game counts. */
  lead(): number;
  /** Who has won, with every piece taken as alive. Meaningful once `isOver`. */
  winner(): Color | null;

  /** A copy that shares nothing. */
  clone(): this;
  /**
   * Becomes `source`, a position of the same game and options, without allocating. The earlier
   * boards are borrowed, so the copy is good only until `source` is itself overwritten.
   */
  copyFrom(source: this): void;

  /** Reads a move in the game's notation, in any letter case. */
  parseMove(text: string): number | IllegalReason;
  formatMove(move: number): string;
}

/** For callers that are in no hurry: `listMoves` allocates nothing. */
export function legalMovesOf(position: Position): number[] {
  const listed = new Int32Array(position.moveLimit);
  return Array.from(listed.subarray(0, position.listMoves(listed)));
}

export function winnerByLead(blackLead: number): Color | null {
  if (blackLead === 0) return null;
  return blackLead > 0 ? 'black' : 'white';
}
