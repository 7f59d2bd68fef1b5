import { colorOf } from '../../core/color.js';
import type { Piece } from '../../core/scene.js';
import type { PlacedGroup } from '../kind.js';
import type { GridBoard } from './board.js';

/** Sorts the pieces that stand on `board` into their groups. */
export function groupPieces(board: GridBoard, pieces: readonly Piece[]): PlacedGroup[] {
  const { grid } = board;
  const byHead = new Map<number, Piece[]>();
  for (const piece of pieces) {
    const head = board.heads[grid.pointAt(piece.x, piece.y)];
    const members = byHead.get(head) ?? [];
    members.push(piece);
    byHead.set(head, members);
  }
  return Array.from(byHead, ([head, members]) => ({
    color: colorOf(board.cells[head]),
    pieces: members,
    liberties: board.libertiesOf(head).map((point) => grid.placeOf(point)),
  }));
}
