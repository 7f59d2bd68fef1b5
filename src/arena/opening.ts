import type { Random } from '../core/random.js';
import { GoPosition } from '../games/go/position.js';
import { createGame, type FilledOptions, type Game } from '../games/registry.js';

/** In Go, a stone on the first two lines would be a wasted move. */
function isSensible({ position }: Game, move: string): boolean {
  if (!(position instanceof GoPosition)) return true;
  const { grid } = position;
  const { x, y } = grid.placeOf(position.parseMove(move) as number);
  return Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y) >= 2;
}

/** Up to `length` random moves, which leave the game still to be played. */
export function randomOpening(options: FilledOptions, length: number, random: Random): string[] {
  const game = createGame(options);
  for (let played = 0; played < length && game.phase === 'playing'; played++) {
    const moves = game.legalMoves().filter((move) => move !== 'pass');
    if (moves.length === 0) break;
    const sensible = moves.filter((move) => isSensible(game, move));
    game.play(random.pick(sensible.length > 0 ? sensible : moves));
  }
  return game.phase === 'playing' ? game.moves : game.moves.slice(0, -1);
}
