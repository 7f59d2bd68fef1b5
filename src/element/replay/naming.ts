import type { Reading } from '../../games/reading.js';
import { ghostOf } from '../focus.js';
import { namePiece } from '../speech/cells.js';
import type { Words } from '../words/en.js';

/** Any move on the board of `reading`, as the language writes it. */
export function nameMoveOn(words: Words, reading: Reading, move: string): string {
  if (move === 'pass') return words.talk.pass;
  const piece = ghostOf(reading, move);
  return piece ? namePiece(words, reading, piece) : move;
}
