import { BLACK, colorOf, type Side } from '../core/color.js';
import type { Position } from '../core/position.js';

/** Turns a figure from Black's side into one from `side`'s, and back. */
export function signOf(side: Side): number {
  return side === BLACK ? 1 : -1;
}

/** 1 if `side` has won a finished game, −1 if it has lost, and 0 for a draw. */
export function outcomeFor(side: Side, end: Position): number {
  const winner = end.winner();
  if (winner === null) return 0;
  return winner === colorOf(side) ? 1 : -1;
}
