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

export const TWO_WALLS = stones(
  `
  . . X O .
  . . X O .
  . . X O .
  . . X O .
  . . X O .`,
  { komi: 0 },
);
