import { EMPTY, otherSide, type Side } from '../../core/color.js';
import type { BlockGoPosition } from '../../games/blockgo/position.js';

/** The lines between which a group's breathing points lie. */
interface Bounds {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

function boundsOfBreath({ layout: { board } }: BlockGoPosition, head: number): Bounds {
  const { cells, grid, nextStones } = board;
  const bounds = { left: grid.width, right: 0, bottom: grid.height, top: 0 };
  let square = head;
  do {
    for (let way = 0; way < grid.steps.length; way++) {
      const beside = square + grid.steps[way];
      if (cells[beside] !== EMPTY) continue;
      bounds.left = Math.min(bounds.left, grid.xOf(beside));
      bounds.right = Math.max(bounds.right, grid.xOf(beside));
      bounds.bottom = Math.min(bounds.bottom, grid.yOf(beside));
      bounds.top = Math.max(bounds.top, grid.yOf(beside));
    }
    square = nextStones[square];
  } while (square !== head);
  return bounds;
}

/** The moves with which its enemy could capture the group at `head`, whoever's turn it is and ko aside. */
export function capturesOf(position: BlockGoPosition, head: number): number[] {
  const { layout, placements } = position;
  const enemy = otherSide(layout.board.cells[head] as Side);
  const { left, right, bottom, top } = boundsOfBreath(position, head);
  const moves = [];
  for (const way of placements.orientations) {
    if (layout.blocksLeft(enemy, way.pile) === 0) continue;
    const highest = Math.min(bottom, placements.grid.height - way.height);
    for (let y = Math.max(0, top - way.height + 1); y <= highest; y++) {
      const fits = position.fitsInRow(way, y);
      for (let x = Math.max(0, right - way.width + 1); x <= left; x++) {
        const move = way.firstMove + y * way.across + x;
        if ((fits >> x) & 1 && layout.wouldBreathe(move, enemy)) moves.push(move);
      }
    }
  }
  return moves;
}
