import { badOption, OptionError } from '../core/errors.js';
import type { SavedGame } from '../games/game.js';
import type { Game } from '../games/registry.js';
import { restoreGame } from '../games/restore.js';

/** A game of the library or a board's `state`, or its JSON as an object or as text. */
export type GivenPosition = Pick<Game, 'toJSON'> | SavedGame | string;

/** A copy by way of its JSON, since the page's library is not the one bundled with the element. */
export function checkPosition(value: GivenPosition): Game {
  if (!['object', 'string'].includes(typeof value)) {
    throw badOption('position', value, 'a game from createGame, or its JSON');
  }
  try {
    return restoreGame((value as Game).toJSON?.() ?? value);
  } catch (error) {
    throw new OptionError('position', (error as Error).message.replace(/^Invalid |\.$/g, ''));
  }
}
