import { otherColor } from '../../core/color.js';
import { lastEffect, type Effect } from '../../games/effect.js';
import { PositionView } from '../../games/position-view.js';
import type { Game } from '../../games/registry.js';
import type { Words } from '../words/en.js';
import { nameMove, namePiece } from './cells.js';

function sideEffects(words: Words, effect: Effect): string[] {
  const { color, cutInto, newZombies, lost, after } = effect;
  return [
    cutInto > 0 ? words.status.cuts(otherColor(color), cutInto) : '',
    newZombies.length > 0 ? words.status.zombies(newZombies.length) : '',
    lost.length > 0 ? words.games[after.game].lost(color, lost.length) : '',
  ];
}

/** `White played D5 and captured 1 stone.` */
export function announceMove(words: Words, effect: Effect): string {
  const { color, piece, captured, after } = effect;
  if (!piece) return words.status.passed(color);
  const at = namePiece(words, after, piece);
  const played = words.games[after.game].played(color, at, captured.length);
  return words.sentences([played, ...sideEffects(words, effect)]);
}

/** What the ghost would do: `Cuts Black in two.` Only the coach tells of captures. */
export function previewMove(words: Words, effect: Effect, coach: boolean): string {
  const [cut, ...rest] = sideEffects(words, effect);
  if (!coach) return cut;
  const { length } = effect.captured;
  const captures = length > 0 ? words.games[effect.after.game].wouldCapture(length) : '';
  return words.sentences([cut, captures, ...rest]);
}

/** What the last move of a game did; empty at its start. */
export function announceLastMove(words: Words, game: Game): string {
  const effect = lastEffect(game);
  return effect ? announceMove(words, effect) : '';
}

/** `1. E5, 2. pass` */
export function listMoves(words: Words, view: PositionView, moves: readonly string[]): string {
  const named = moves.map((move, ply) => `${ply + 1}. ${nameMove(words, view, move)}`);
  return words.list(named) || words.talk.noMoves;
}

/** Answers the questions about a game's moves so far; `null` for anything else. */
export function answerAboutMoves(words: Words, game: Game, command: string): string | null {
  if (command === 'last') return announceLastMove(words, game) || words.talk.noMoves;
  return command === 'moves' ? listMoves(words, PositionView.of(game.position), game.moves) : null;
}
