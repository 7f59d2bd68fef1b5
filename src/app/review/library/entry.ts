import type { Color } from '../../../core/color.js';
import { countMoves } from '../../../records/edit/cursor.js';
import type { Repair } from '../../../records/errors.js';
import { gameInfo, type GameInfo } from '../../../records/info.js';
import { writeSgf } from '../../../records/sgf/write.js';
import { mainLine, type GameRecord } from '../../../records/tree.js';
import type { PlayerReport } from '../../../review/report.js';
import { fingerprintOf } from './fingerprint.js';
import { searchKeysOf, sortKeyOf } from './search-keys.js';

/** Whose mistakes a review is about. */
export type Player = Color | 'both';

export interface Summary extends GameInfo {
  readonly moves: number;
}

/** The part of a list's line that follows from the record and its file's name. */
export interface Description {
  /** With its folders, and its number if the file holds several games. Empty without a file. */
  readonly fileName: string;
  /** Differs between any two texts. */
  readonly fingerprint: string;
  /** Absent if the stored text is damaged. */
  readonly summary?: Summary;
  readonly keys: readonly string[];
  readonly byName: string;
  readonly byPlayers: string;
  readonly byDate: string;
}

/** A record's line in the list. It is small, and the record itself is read only to be opened. */
export interface Entry extends Description {
  readonly version: 2;
  readonly id: string;
  /** The file's name and its first fingerprint, by which the same file is known again. */
  readonly origin: string;
  readonly edited: boolean;
  /** The tab that edited it last. */
  readonly writer?: string;
  readonly updatedAt: number;
  /** When it was added, or last opened. */
  readonly usedAt: number;
  /** Absent until someone has chosen. */
  readonly player?: Player;
  readonly analysedAt?: number;
  readonly reports?: Readonly<Record<Color, PlayerReport>>;
}

export interface RecordText {
  readonly sgf: string;
  /** What was repaired when the file was read. */
  readonly repairs: Repair[];
}

/** A record that is ready to be kept. */
export interface NewRecord extends RecordText {
  readonly description: Description;
}

const LONGEST_TEXT = 100;

export function summaryOf(record: GameRecord): Summary {
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? value.slice(0, LONGEST_TEXT) : value;
  const info = JSON.parse(JSON.stringify(gameInfo(record), shorten)) as GameInfo;
  return { ...info, moves: countMoves(mainLine(record.root)) };
}

export function describe(fileName: string, sgf: string, summary?: Summary): Description {
  const { players, title, event, date = '', place, game, size } = summary ?? {};
  const names = [players?.black, players?.white].join(' ').trim();
  const text = [names, date, game, size?.join('x'), fileName, title, event, place].join(' ');
  return {
    fileName,
    fingerprint: fingerprintOf(sgf),
    summary,
    keys: searchKeysOf(text),
    byName: sortKeyOf(fileName),
    byPlayers: sortKeyOf(names),
    byDate: date,
  };
}

export function newRecord(record: GameRecord, fileName = ''): NewRecord {
  const sgf = writeSgf([record]);
  return { sgf, repairs: record.repairs, description: describe(fileName, sgf, summaryOf(record)) };
}

export function newEntry(id: string, description: Description, usedAt: number): Entry {
  const origin = `${description.fingerprint} ${description.fileName}`;
  return { ...description, version: 2, id, origin, edited: false, updatedAt: usedAt, usedAt };
}
