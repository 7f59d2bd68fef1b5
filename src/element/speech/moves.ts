import { otherColor } from '../../core/color.js';
import { effectOf, type Effect } from '../../games/effect.js';
import type { Game } from '../../games/registry.js';
import type { Words } from '../words/en.js';
import { gameWords, namePiece } from './cells.js';

const lastEffects = new WeakMap<Game, Effect>();

/** What the last move of a game did. The game must not change afterwards. */
export function lastEffect(game: Game): Effect | null {
  if (game.moves.length === 0) return null;
  const known = lastEffects.get(game);
  if (known) return known;
  const before = game.clone();
  before.undo();
  const effect = effectOf(before.position, game.position.lastMove);
  lastEffects.set(game, effect);
  return effect;
}

function sideEffects(words: Words, effect: Effect): string[] {
  const { color, cutInto, newZombies, lost, after } = effect;
  return [
    cutInto > 0 ? words.status.cuts(otherColor(color), cutInto) : '',
    newZombies.length > 0 ? words.status.zombies(newZombies.length) : '',
    lost.length > 0 ? gameWords(words, after).lost(color, lost.length) : '',
  ];
}

/** `White played D5 and captured 1 stone.` */
export function announceMove(words: Words, effect: Effect): string {
  const { color, piece, captured, after } = effect;
  if (!piece) return words.status.passed(color);
  const at = namePiece(words, after, piece);
  const played = gameWords(words, after).played(color, at, captured.length);
  return words.sentences([played, ...sideEffects(words, effect)]);
}

/** What the ghost would do: `Cuts Black in two.` Only the coach tells of captures. */
export function previewMove(words: Words, effect: Effect, coach: boolean): string {
  const [cut, ...rest] = sideEffects(words, effect);
  if (!coach) return cut;
  const { length } = effect.captured;
  const captures = length > 0 ? gameWords(words, effect.after).wouldCapture(length) : '';
  return words.sentences([cut, captures, ...rest]);
}

/** A move of the move list, as the language writes it. */
export function nameMove(words: Words, { kind, position }: Game, move: string): string {
  if (move === 'pass') return words.talk.pass;
  if (move.includes('-')) return move;
  const piece = kind.pieceFor(position, position.parseMove(move) as number);
  return words.point(kind.surface(position), piece);
}
