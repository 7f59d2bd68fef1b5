import { parseRecords } from '../../records/parse.js';
import { writeSgf } from '../../records/sgf/write.js';
import { copyTree, type GameRecord } from '../../records/tree.js';
import { newId } from '../storage/collection.js';
import { storedRecords, type Player, type StoredRecord } from './stored.js';

/** All that is stored is read when the app starts, so a larger record is stored only once edited. */
export const LARGE_SGF = 1_000_000;
const MOST_UNEDITED = 20;

export interface SaveOptions {
  readonly id?: string;
  readonly player?: Player;
}

/** The record opened last, with its warnings, which storing it would lose. */
let latest: { readonly id: string; readonly record: GameRecord } | undefined;

export function recentRecords(): [id: string, stored: StoredRecord][] {
  return storedRecords.entries().sort(([, a], [, b]) => b.updatedAt - a.updatedAt);
}

/** Gives a record an address. The same record opened again keeps its old one, unless it was edited. */
export function saveRecord(record: GameRecord, { id, player = 'both' }: SaveOptions = {}): string {
  const sgf = writeSgf([record]);
  const unedited = recentRecords().filter(([, { edited }]) => !edited);
  id ??= unedited.find(([, stored]) => stored.sgf === sgf)?.[0] ?? newId();
  latest = { id, record };
  for (const [old] of unedited.slice(MOST_UNEDITED - 1)) {
    storedRecords.update(old, (stored) => (stored?.edited ? stored : undefined));
  }
  if (sgf.length <= LARGE_SGF) {
    const opened = { version: 1, updatedAt: Date.now(), sgf, edited: false, player } as const;
    storedRecords.update(id, (stored) => (stored?.edited ? stored : opened));
  }
  return id;
}

const read = new WeakMap<StoredRecord, GameRecord | undefined>();

function readStored({ sgf }: StoredRecord): GameRecord | undefined {
  try {
    return parseRecords(sgf)[0];
  } catch {
    return undefined;
  }
}

/** Only to be looked at. `undefined` if it is damaged. */
export function recordToRead(stored: StoredRecord): GameRecord | undefined {
  if (!read.has(stored)) read.set(stored, readStored(stored));
  return read.get(stored);
}

/** A record that the caller may edit. */
export function recordToEdit(id: string): GameRecord | undefined {
  const stored = storedRecords.get(id);
  if (latest?.id === id && !stored?.edited)
    return { ...latest.record, root: copyTree(latest.record.root) };
  return stored && readStored(stored);
}
