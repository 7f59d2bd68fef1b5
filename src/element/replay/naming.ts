import type { PositionView } from '../../games/position-view.js';
import { ghostOf } from '../focus.js';
import { namePiece } from '../speech/cells.js';
import type { Words } from '../words/en.js';

/** Any move on the board of `reading`, as the language writes it. */
export function nameMoveOn(words: Words, reading: PositionView, move: string): string {
  if (move === 'pass') return words.talk.pass;
  const piece = ghostOf(reading, move);
  return piece ? namePiece(words, reading, piece) : move;
}
