import type { Mark } from '../core/scene.js';
import type { EngineClient } from '../engine/engine-client.js';
import { PositionView } from '../games/position-view.js';
import type { Game } from '../games/registry.js';
import { transcriptOf } from '../games/transcript.js';
import { explainHint } from '../review/explain.js';
import { findReason } from '../review/facts/merits.js';
import { placesOf } from '../games/contact.js';
import { ghostOf, marksAt } from './focus.js';
import { voiceOf } from './replay/voice.js';
import type { Words } from './words/en.js';

const HINT_MS = 800;

export interface Hint {
  readonly text: string;
  readonly marks: Mark[];
}

/** The computer's move, and what the board shows in its favour. */
export async function findHint(
  engineClient: EngineClient,
  game: Game,
  words: Words,
): Promise<Hint> {
  const request = { level: 'max', timeMs: HINT_MS, deadAgreed: true } as const;
  const choice = await engineClient.choose(transcriptOf(game), request);
  const { move } = choice;
  const { scoreLead } = choice.candidates.find((it) => it.move === move) ?? choice;
  const reading = PositionView.of(game.position);
  const voice = voiceOf(words, reading);
  const piece = ghostOf(reading, move);
  const advice = move === 'pass' ? words.notes.hintPass : words.notes.hint(voice.name(move));
  const reason = explainHint(voice, findReason(game.position, move), game.turn, scoreLead);
  const marks = marksAt('lit', piece ? placesOf(piece) : []);
  return { text: words.sentences([advice, reason]), marks };
}
