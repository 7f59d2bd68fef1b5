import { COLORS } from '../../core/color.js';
import { isGame } from '../../games/registry.js';
import { clocksAt, seatOf } from '../../match/match.js';
import { ghostOf } from '../focus.js';
import type { Table } from '../table.js';
import { clockText } from './clock.js';
import { announceMove, lastEffect, nameMove } from './moves.js';
import { answerAboutPosition, piecesAtName, readTyped, type Typed } from './questions.js';

function cases({ game, words }: Table): string {
  if (!isGame(game, 'blockgo')) return words.talk.noCase;
  const sentences = COLORS.map((color) => {
    const piles = game.blocksLeft(color);
    const named = piles.map(({ shape, count }) => words.figures.pile(shape[0] * shape[1], count));
    return words.talk.pieces(color, named.join('; '));
  });
  return words.sentences(sentences);
}

function clocks({ match, session, words }: Table): string {
  const now = clocksAt(match, session.now());
  if (!now) return words.talk.noClock;
  const sentences = COLORS.map((color) => {
    const clock = now[seatOf(match, color)];
    const periods = clock.periods > 0 ? [words.periods(clock.periods)] : [];
    return words.talk.pieces(color, words.list([clockText(clock), ...periods]));
  });
  return words.sentences(sentences);
}

function toggleDead(table: Table, name: string): string {
  const [stone] = piecesAtName(table.reading, name);
  if (table.phase !== 'counting' || !table.canMarkDead) return table.words.talk.notCounting;
  if (!stone) return table.words.talk.noPiece(name);
  table.toggleDead(stone.place);
  return '';
}

function answerAboutMatch(table: Table, { command, argument }: Typed): string | null {
  const { game, words } = table;
  switch (command) {
    case 'last': {
      const effect = lastEffect(game);
      return effect ? announceMove(words, effect) : words.talk.noMoves;
    }
    case 'moves': {
      const moves = game.moves.map((move, ply) => `${ply + 1}. ${nameMove(words, game, move)}`);
      return words.list(moves) || words.talk.noMoves;
    }
    case 'case':
      return cases(table);
    case 'clock':
      return clocks(table);
    case 'score':
      return table.presenter.speakCount?.(table) || null;
    case 'dead':
      return argument ? toggleDead(table, argument) : table.presenter.speakCount?.(table) || null;
    default:
      return null;
  }
}

/** A block may be typed from any corner to the opposite one. */
function inNotation(move: string): string {
  const corners = /^([a-z])(\d+)-([a-z])(\d+)$/.exec(move);
  if (!corners) return move;
  const columns = [corners[1], corners[3]].sort();
  const rows = [Number(corners[2]), Number(corners[4])].sort((a, b) => a - b);
  return [...new Set([columns[0] + rows[0], columns[1] + rows[1]])].join('-');
}

/** Plays a typed move or answers a typed question. Returns what belongs in the log. */
export function respond(table: Table, text: string): string {
  const { words, reading } = table;
  const typed = readTyped(words, reading, text);
  const answer =
    table.host.answer?.(typed) ??
    answerAboutMatch(table, typed) ??
    answerAboutPosition(words, reading, typed, table.scene);
  if (answer !== null) return answer;
  const move = inNotation(typed.command + typed.argument.toLowerCase());
  const place = table.host.pick && ghostOf(reading, move);
  if (place) table.host.pick?.({ x: place.x, y: place.y, z: place.z });
  else table.attempt(move);
  return '';
}
