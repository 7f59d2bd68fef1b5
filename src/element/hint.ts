import type { Thinker } from '../engine/thinker.js';
import { Reading } from '../games/reading.js';
import type { Game } from '../games/registry.js';
import { transcriptOf } from '../games/transcript.js';
import { ghostOf } from './focus.js';
import { namePiece } from './speech/cells.js';
import type { Words } from './words/en.js';

const HINT_MS = 800;

export interface Hint {
  readonly move: string;
  readonly text: string;
}

export async function findHint(thinker: Thinker, game: Game, words: Words): Promise<Hint> {
  const { move } = await thinker.choose(transcriptOf(game), {
    level: 'max',
    timeMs: HINT_MS,
    deadAgreed: true,
  });
  const reading = Reading.of(game.position);
  const piece = ghostOf(reading, move);
  const text = piece ? words.notes.hint(namePiece(words, reading, piece)) : words.notes.hintPass;
  return { move, text };
}
