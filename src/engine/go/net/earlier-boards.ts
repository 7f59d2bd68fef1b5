import { EMPTY, otherSide, type Side } from '../../../core/color.js';
import { PASS } from '../../../core/position.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { GridBoard } from '../../../games/grid/board.js';

/** Turns `board`, which stood just after the move played `turns` ago, into the board before it. */
export function takeBack(board: GridBoard, position: GoPosition, turns: number): void {
  const move = position.moveAgo(turns);
  if (move === PASS) return;
  const mover = turns % 2 === 0 ? position.turn : otherSide(position.turn);
  const wasSuicide = board.cells[move] === EMPTY;
  if (wasSuicide) refill(board, move, mover);
  board.grid.steps.forEach((step, direction) => {
    if ((position.capturesAgo(turns) >> direction) & 1)
      refill(board, move + step, otherSide(mover));
  });
  board.set(move, EMPTY);
}

/** A captured group had no liberty, so it is exactly the empty region that it left. */
function refill(board: GridBoard, point: number, side: Side): void {
  if (board.cells[point] !== EMPTY) return;
  board.add(point, side);
  for (const step of board.grid.steps) refill(board, point + step, side);
}
