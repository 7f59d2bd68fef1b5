import type { PositionView } from '../../games/position-view.js';
import type { GameName } from '../../games/registry.js';
import { PHRASES, type Voice } from '../../review/explain.js';
import { nameMoveOn } from './naming.js';
import type { Words } from '../words/en.js';

/** Has a review speak the board's language, with its way of naming points. */
export function voiceOf(words: Words, reading: PositionView): Voice {
  return {
    phrases: PHRASES[words.language],
    game: reading.position.game as GameName,
    name: (move) => nameMoveOn(words, reading, move),
  };
}
