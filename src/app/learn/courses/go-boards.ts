// The positions that both Go courses use.
import { stones } from './write.js';

export const ONE_EYED = stones(`
  . . . . .
  . . . . .
  X X X . .
  O O X . .
  . O X . .`);

export const TWO_EYED = stones(`
  . . . . .
  . . . . .
  X X X X X
  O O O O X
  . O . O X`);

export const BLACK_THREE = stones(`
  . . . . .
  . . . . .
  O O O O O
  X X X X O
  . . . X O`);

/** What lies inside the wall of those boards. */
export const EYE_SPACE = 'A1 B1 C1 D1 A2 B2 C2 D2';

export const TWO_WALLS = stones(
  `
  . . X O .
  . . X O .
  . . X O .
  . . X O .
  . . X O .`,
  { komi: 0 },
);
