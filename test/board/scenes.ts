import { Random } from '../../src/core/random.js';
import type { Scene } from '../../src/core/scene.js';
import { sceneOf } from '../../src/games/position-view.js';
import { createGame, type GameOptions } from '../../src/games/registry.js';

export function sceneAfter(options: GameOptions, moves = ''): Scene {
  const game = createGame(options);
  for (const move of moves.split(' ').filter(Boolean)) game.play(move);
  return sceneOf(game);
}

export function randomScene(options: GameOptions, moveCount: number, seed = 1): Scene {
  const game = createGame(options);
  const random = new Random(seed);
  while (game.moves.length < moveCount && game.phase === 'playing') {
    const moves = game.legalMoves().filter((move) => move !== 'pass');
    game.play(moves.length > 0 ? random.pick(moves) : 'pass');
  }
  return sceneOf(game);
}

/** White's B4 and D4 pass over Black's C3 and C5, and cut them apart. */
export const MARGO_CUT = 'A3 C3 A5 C5 E3 C1 E5 C7 B4 E7 D4';
