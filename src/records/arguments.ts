// Checks of what a caller says about a record.
import { badOption, OptionError } from '../core/errors.js';
import { checkMoveNumber } from '../core/options.js';
import { recordFromGame, type Recordable } from './games.js';
import { moveOf, pathToMove, type GameRecord, type GameTree, type Path } from './tree.js';

/** A record, or a game of the library or the element's view of one. */
export type RecordOrGame = GameRecord | Recordable;

export function checkRecord(value: RecordOrGame): GameRecord {
  const { root, options, moves } = Object(value) as Partial<GameRecord & Recordable>;
  if (root?.properties && Array.isArray(root.children)) return value as GameRecord;
  if (options && Array.isArray(moves) && 'turn' in value) return recordFromGame(value);
  throw badOption('record', value, 'one record from readRecords, or a game from createGame');
}

/** The main line as far as a move that it must have, by default its last, and that move's number. */
export function pathAtMove({ root }: GameTree, move?: unknown): { path: Path; number: number } {
  const path = pathToMove(root, checkMoveNumber(move) ?? Infinity);
  const number = path.filter(moveOf).length;
  if (move === undefined || move === number) return { path, number };
  throw new OptionError('move', `there is no move ${move}: the main line has ${number}`);
}
