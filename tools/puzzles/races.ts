// Sets up capturing races, which games seldom leave walled in.
import { BLACK, otherSide, WHITE, type Side } from '../../src/core/color.js';
import type { Random } from '../../src/core/random.js';
import { GridBoard } from '../../src/games/grid/board.js';
import { GRID, type WalledFight } from './walled-fight.js';

/** The share of a group's room that its stones fill, on the first line and above it. */
const FILLED = { edge: 0.25, above: 0.7 };

/** Two groups side by side on the lower edge, each under the other's wall. White's is the target. */
export function drawRace(random: Random): WalledFight | undefined {
  const board = new GridBoard(GRID);
  const middle = random.pick([2, 3, 4, 6]);
  const height = 2 + random.below(2);
  const first = random.pick([BLACK, WHITE] as const);
  const build = (side: Side, start: number, step: number, width: number): void => {
    const put = (across: number, y: number, whose: Side): void => {
      const x = start + step * across;
      if (x >= 0) board.set(GRID.pointAt(x, y), whose);
    };
    for (let across = 0, top = height; across <= width; across++) {
      const lower = across === width ? 0 : across > 0 && top > 2 && random.below(2) ? top - 1 : top;
      for (let y = lower; y <= top; y++) put(across, y, otherSide(side));
      top = lower;
      for (let y = 0; y < top; y++) {
        const isCut = across === 0 && y === height - 1;
        if (isCut || random.fraction() < (y === 0 ? FILLED.edge : FILLED.above))
          put(across, y, side);
      }
    }
    put(0, height + 1, otherSide(side));
  };
  build(first, middle, -1, 2 + random.below(3));
  build(otherSide(first), middle + 1, 1, 2 + random.below(3));
  const breathes = Array.from(GRID.points).every(
    (at) => !board.heads[at] || board.libertyCount(at) > 1,
  );
  return breathes
    ? { board, stone: GRID.pointAt(middle + Number(first === BLACK), height - 1) }
    : undefined;
}
