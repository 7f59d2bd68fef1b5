import { createGame, type Game, type GameName, type GameOptions } from '../../games/registry.js';
import { playAll } from '../../games/restore.js';

function played(options: GameOptions, moves: string): Game {
  const game = createGame(options);
  playAll(game, moves.split(' '));
  return game;
}

/** A glimpse of each game, for its card. */
export const SAMPLES: Record<GameName, Game> = {
  blockgo: played({ game: 'blockgo' }, 'B6-D7 F3-G5 C3-C5 F6-F8 D4 E2-G2 E6 H7 E7-E9 E4'),
  go: played({ game: 'go', size: 9 }, 'F6 D4 D6 F4 G4 G3 G5 C5 C6 B6 B7 B5 H3 G2 E5 E4 H2'),
  margo: played({ game: 'margo', size: 4 }, 'C3 E5 E3 C5 D4 G3 G5 A3 F4 C1 A5 E7'),
};
