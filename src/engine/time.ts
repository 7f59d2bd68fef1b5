import { legalMovesOf, type Position } from '../core/position.js';

/** What the player to move has left. With `mainMs` alone the time is absolute. */
export interface TimeLeft {
  readonly mainMs: number;
  /** Fischer: added after each move. */
  readonly incrementMs?: number;
  /** Byo-yomi and Canadian: what is left of the current period, or all of it during main time. */
  readonly periodMs?: number;
  /** Canadian: the moves still to be played in that period. */
  readonly periodMoves?: number;
}

/** Kept back for messages and a busy machine: a part of the time, and a fixed amount. */
const SAFE_SHARE = 0.9;
const LAG_MS = 100;
/** However full the board, the game may last this many more of one's own moves. */
const FEWEST_MOVES_LEFT = 15;
/** A clock of days is for the player's convenience, and no wish for hours of thought. */
const LONGEST_MOVE_MS = 15_000;

/** How long to think about the next move, as `timeMs`. It never uses up a byo-yomi period. */
export function timeForMove(
  position: Position,
  left: TimeLeft,
  longestMs = LONGEST_MOVE_MS,
): number {
  const { mainMs, incrementMs = 0, periodMs = 0, periodMoves = 1 } = left;
  const choices = legalMovesOf(position).length;
  const movesLeft = FEWEST_MOVES_LEFT + Math.min(choices, 360) / 3;
  const fromMain = Math.min(mainMs / movesLeft + incrementMs, mainMs / 2);
  const fromPeriod = periodMs / Math.max(1, periodMoves);
  const wanted = SAFE_SHARE * (fromMain + fromPeriod);
  return Math.max(1, Math.floor(Math.min(longestMs, Math.max(wanted - LAG_MS, wanted / 4))));
}
