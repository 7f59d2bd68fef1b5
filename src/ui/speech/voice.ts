import type { PositionView } from '../../games/position-view.js';
import { PHRASES, type Voice } from '../../review/explain.js';
import type { Words } from '../words/en.js';
import { nameMove } from './cells.js';

/** Has a review speak the board's language, with its way of naming points. */
export function voiceOf(words: Words, view: PositionView): Voice {
  return {
    phrases: PHRASES[words.language],
    game: view.game,
    name: (move) => nameMove(words, view, move),
  };
}
