import { BLACK, WHITE, type Side } from '../../core/color.js';
import type { BlockTable } from './table.js';

/**
 * The empty squares where a block fits but every block that fits is boo for `side`. Every shape
 * of the set counts, even one whose pile is empty, since a capture can bring it back.
 */
export function booSquares(table: BlockTable, side: Side): number[] {
  const { corners, orientationOf } = table.placements;
  const refused = new Set<number>();
  const allowed = new Set<number>();
  for (let move = 1; move < corners.length; move++) {
    if (table.overlaps(move)) continue;
    const verdicts = table.wouldBreathe(move, side) ? allowed : refused;
    for (const step of orientationOf[move].squares) verdicts.add(corners[move] + step);
  }
  return [...refused].filter((square) => !allowed.has(square)).sort((a, b) => a - b);
}

export function deadEndSquares(table: BlockTable): number[] {
  const booForWhite = new Set(booSquares(table, WHITE));
  return booSquares(table, BLACK).filter((square) => booForWhite.has(square));
}
