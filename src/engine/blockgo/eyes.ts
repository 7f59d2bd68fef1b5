import { EMPTY } from '../../core/color.js';
import { EDGE, type GridBoard } from '../../games/grid/board.js';

/** Whether every neighbour of the empty `square` is `side`'s or the edge, but for `spare` of them. */
export function isEnclosed(
  { cells, grid }: GridBoard,
  square: number,
  side: number,
  spare: number,
): boolean {
  for (let direction = 0; direction < 4; direction++) {
    const content = cells[square + grid.steps[direction]];
    if (content !== side && content !== EDGE) spare--;
  }
  return spare >= 0;
}

/** Sets `hasEye` at the head of each group that has an eye, and so cannot be captured. */
export function markEyes(board: GridBoard, hasEye: Uint8Array): void {
  const { cells, heads, grid, emptyPoints } = board;
  hasEye.fill(0);
  for (let index = 0; index < board.emptyCount; index++) {
    const square = emptyPoints[index];
    const side = cells[square + 1] === EDGE ? cells[square - 1] : cells[square + 1];
    if (side === EMPTY || !isEnclosed(board, square, side, 0)) continue;
    for (const step of grid.steps) hasEye[heads[square + step]] = 1;
  }
}
