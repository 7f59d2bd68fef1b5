import { PASS } from '../../src/core/position.js';
import type { Random } from '../../src/core/random.js';
import { isEye } from '../../src/engine/go/shapes.js';
import { GoPosition } from '../../src/games/go/position.js';
import type { Game } from '../../src/games/registry.js';

/** Any legal move, the pass among them. */
export function randomMove(game: Game, random: Random): string {
  return random.pick(game.legalMoves());
}

/** Never passes while it can place a stone. */
export function stubbornMove(game: Game, random: Random): string {
  return random.pick(orPass(game.legalMoves().filter((move) => move !== 'pass')));
}

/** A child who has just learnt to capture: takes, runs from atari, else plays anywhere but its eyes. */
export function capturingMove(game: Game, random: Random): string {
  const inAtari = game
    .groups()
    .filter(({ liberties }) => liberties.length === 1 && game.whyIllegal(liberties[0]) === null)
    .sort((a, b) => b.pieces.length - a.pieces.length);
  const urgent = inAtari.find(({ color }) => color !== game.turn) ?? inAtari[0];
  if (urgent) return urgent.liberties[0];
  const { position } = game;
  const moves = game.legalMoves().filter((name) => {
    const move = position.parseMove(name) as number;
    if (move === PASS) return false;
    return !(position instanceof GoPosition && isEye(position.board, move, position.turn));
  });
  return random.pick(orPass(moves));
}

function orPass(moves: string[]): string[] {
  return moves.length > 0 ? moves : ['pass'];
}
