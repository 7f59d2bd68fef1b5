import { EMPTY, type Side } from '../../core/color.js';
import type { GoPosition } from '../../games/go/position.js';
import { signOf } from '../sides.js';

/** A group is dead when its points lean this far to the other side. */
const DEAD_BELOW = -0.3;

/** Every stone of the groups that `ownership`, from Black's side, gives to their enemy. */
export function stonesOwnedByEnemy({ board, grid }: GoPosition, ownership: Float32Array): number[] {
  return Array.from(grid.points).flatMap((head) => {
    if (board.cells[head] === EMPTY || board.heads[head] !== head) return [];
    const stones = board.stonesOf(head);
    const mean = stones.reduce((sum, stone) => sum + ownership[stone], 0) / stones.length;
    return signOf(board.cells[head] as Side) * mean < DEAD_BELOW ? stones : [];
  });
}
