import { sideOf } from '../../core/color.js';
import { effectOf } from '../../games/effect.js';
import { PositionView } from '../../games/position-view.js';
import type { Cursor, Stop } from '../../records/edit/cursor.js';
import { movesAlong, positionAt } from '../../records/replay.js';
import { firstValue, hasSetup, moveOf, type RecordNode } from '../../records/tree.js';
import { nameMove } from '../speech/cells.js';
import { announceMove, listMoves } from '../speech/moves.js';
import type { Typed } from '../speech/questions.js';
import type { Words } from '../words/en.js';
import { RECORD_WORDS } from './words.js';

/** Longer than anyone reads; the rest stays in the record. */
const LONGEST_COMMENT = 20_000;
const MOST_MOVES_LISTED = 1000;

const told = new WeakMap<Stop, { readonly words: Words; readonly text: string }>();

function whatHappened(words: Words, { record, stop }: Cursor): string {
  const { path, node, number, position } = stop;
  const own = RECORD_WORDS[words.language];
  const move = moveOf(node);
  if (!move)
    return number === 0 ? own.start : own.move(number) + (hasSetup(node) ? ` ${own.setup}` : '');
  const unplayed = { ...node, properties: { ...node.properties, B: undefined, W: undefined } };
  const before = positionAt(record, [...path.slice(0, -1), unplayed]);
  before.turn = sideOf(move.color);
  return words.sentences([
    own.move(number),
    announceMove(words, effectOf(before, position.lastMove)),
  ]);
}

/** `Move 12. White played D5 and captured 1 stone. Variation 2 of 3.` */
export function narrate(words: Words, cursor: Cursor): string {
  const { stop } = cursor;
  const known = told.get(stop);
  if (known?.words === words) return known.text;
  const siblings = stop.path.at(-2)?.children ?? [];
  const which = RECORD_WORDS[words.language].variation(
    siblings.indexOf(stop.node) + 1,
    siblings.length,
  );
  const text = words.sentences([whatHappened(words, cursor), siblings.length > 1 ? which : '']);
  told.set(stop, { words, text });
  return text;
}

/** The node's name, if it has one, and its comment. */
export function commentOn(node: RecordNode): string {
  const text = [firstValue(node, 'N'), firstValue(node, 'C')].filter(Boolean).join('\n').trim();
  return text.length > LONGEST_COMMENT ? `${text.slice(0, LONGEST_COMMENT)}…` : text;
}

export function nameNode(words: Words, cursor: Cursor, node: RecordNode): string {
  const named = cursor.nameMove(node);
  if (!named) return RECORD_WORDS[words.language].noMove;
  return nameMove(words, PositionView.of(cursor.stop.position), named.move);
}

function movesSoFar(words: Words, { record, path, stop }: Cursor): string {
  const moves = movesAlong(record, path).slice(0, MOST_MOVES_LISTED);
  return listMoves(
    words,
    PositionView.of(stop.position),
    moves.map(({ move }) => move),
  );
}

/** What was typed, with a command of `commands` turned into English and a number split off. */
export function inEnglish(commands: Record<string, string>, { command, argument }: Typed): Typed {
  const [, word, digits] = /^(.*?)(\d*)$/.exec(command) ?? [];
  return Object.hasOwn(commands, word)
    ? { command: commands[word], argument: digits + argument }
    : { command, argument };
}

function navigate(cursor: Cursor, { command, argument }: Typed): boolean {
  const steps = new Map([
    ['next', 1],
    ['back', -1],
    ['start', -Infinity],
    ['end', Infinity],
  ]).get(command);
  const number = /^\d+$/.test(argument) ? Number(argument) : undefined;
  if (steps) cursor.step(steps);
  else if (command === 'go' && number !== undefined) cursor.goToMove(number);
  else if (command === 'variation' && number) cursor.chooseVariation(number - 1);
  else return false;
  return true;
}

/** The text box in a record. A step answers nothing, since the status line tells where it led. */
export function answerAboutRecord(words: Words, cursor: Cursor, asked: Typed): string | null {
  const own = RECORD_WORDS[words.language];
  const typed = inEnglish(own.commands, asked);
  if (navigate(cursor, typed)) return '';
  switch (typed.command) {
    case 'help':
    case '?':
      return words.sentences([words.talk.help, own.help]);
    case 'last':
      return narrate(words, cursor);
    case 'moves':
      return movesSoFar(words, cursor);
    case 'comment':
      return commentOn(cursor.node) || own.noComment;
    default:
      return null;
  }
}
