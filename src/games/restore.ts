import { badOption, OptionError } from '../core/errors.js';
import { checkChoice, checkObject, checkStrings, isWholeNumber } from '../core/options.js';
import { SAVED_GAME_VERSION } from './game.js';
import { createGame, type Game, type GameOptions } from './registry.js';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw badOption('saved game', text, 'the JSON of a game');
  }
}

/** Plays moves as a list records them: a move after Go's two passes means that play resumed. */
export function playAll(game: Game, moves: readonly string[]): void {
  for (const move of moves) {
    if (game.phase === 'counting') game.resume();
    game.play(move);
  }
}

/** Reads what `toJSON` gave, as an object or as JSON text. Every move is checked again. */
export function restoreGame(json: unknown): Game {
  const saved = checkObject('saved game', typeof json === 'string' ? parseJson(json) : json);
  if (!isWholeNumber(saved.version, 1, SAVED_GAME_VERSION)) {
    const accepted = `${SAVED_GAME_VERSION}; a higher one needs a newer kokyu`;
    throw badOption('version', saved.version, accepted);
  }
  const game = createGame(saved.options as GameOptions);
  playAll(game, checkStrings('moves', saved.moves, 'a list of moves'));
  const phase = checkChoice('phase', saved.phase ?? game.phase, [
    'playing',
    'counting',
    'finished',
  ]);
  if (game.phase === 'counting' && phase === 'playing') game.resume();
  if (game.phase === 'counting' && phase === 'finished') {
    game.finish({ dead: saved.dead as string[] | undefined });
  }
  if (game.phase !== phase) {
    throw new OptionError('phase', `the moves leave the game ${game.phase}, not ${phase}`);
  }
  return game;
}
