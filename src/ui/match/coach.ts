// Shows the computer's advice. Loaded when it is first asked for.
import { placesOf } from '../../games/contact.js';
import type { GoGame } from '../../games/go/game.js';
import { findOpenBorders, suggestMove } from '../../play/advice.js';
import type { LiveGame } from '../../play/live-game.js';
import { explainHint } from '../../review/explain.js';
import { findReason } from '../../review/facts/merits.js';
import type { BoardState } from '../position/board-state.js';
import { marksAt } from '../position/highlight.js';
import type { InteractiveBoard } from '../position/interactive-board.js';
import { voiceOf } from '../speech/voice.js';

/** The computer's move, and what the board shows in its favour. */
export async function showHint(live: LiveGame, state: BoardState): Promise<void> {
  const { words, view } = state;
  state.set({ aim: null, highlight: { text: words.notes.lookingForHint } });
  const { move, scoreLead } = await suggestMove(live);
  if (state.view !== view) return;
  const voice = voiceOf(words, view);
  const piece = view.pieceFor(move);
  const advice = move === 'pass' ? words.notes.hintPass : words.notes.hint(voice.name(move));
  const reason = explainHint(voice, findReason(view.position, move), view.turn, scoreLead);
  const marks = marksAt('lit', piece ? placesOf(piece) : []);
  state.set({ hint: { text: words.sentences([advice, reason]), marks }, highlight: null });
}

export async function passIfClosed(
  game: GoGame,
  engine: LiveGame['engine'],
  { state, attempts }: InteractiveBoard,
): Promise<void> {
  const gaps = await findOpenBorders(game, engine);
  // Meanwhile the player may have moved, or cancelled.
  if (state.shown.position !== game.position || !state.interaction.hint) return;
  if (gaps.length === 0) return attempts.play('pass');
  const highlight = { text: '', marks: marksAt('warning', gaps) };
  state.set({ question: 'openBorder', aim: null, hint: null, highlight });
}
