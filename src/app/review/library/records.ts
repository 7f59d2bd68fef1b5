import { parseRecords } from '../../../records/parse.js';
import type { GameRecord } from '../../../records/tree.js';
import { newId } from '../../storage/collection.js';
import { Journal } from '../../storage/journal.js';
import { keepStorage } from '../../storage/persistence.js';
import { change, database, TABLES, type Transaction } from './database.js';
import {
  describe,
  newEntry,
  summaryOf,
  type Entry,
  type NewRecord,
  type Summary,
} from './entry.js';
import { KEPT_ANALYSIS, KEPT_PLACE, readKept, type KeptAnalysis, type KeptPlace } from './kept.js';

/** A record with all that is kept of it. */
export interface KeptRecord {
  readonly entry: Entry;
  /** Absent if its text is damaged. */
  readonly record?: GameRecord;
  readonly place?: KeptPlace;
  readonly analysis?: KeptAnalysis;
}

export function parseKept(sgf: string): GameRecord | undefined {
  try {
    return parseRecords(sgf)[0];
  } catch {
    return undefined;
  }
}

export function summaryOfText(sgf: string): Summary | undefined {
  const record = parseKept(sgf);
  return record && summaryOf(record);
}

export const loadEntry = async (id: string): Promise<Entry | undefined> =>
  (await database()).get('entries', id);

export async function loadRecord(id: string): Promise<KeptRecord | undefined> {
  const tables = (await database()).transaction(TABLES);
  const [entry, text, place, analysis] = await Promise.all([
    tables.objectStore('entries').get(id),
    tables.objectStore('texts').get(id),
    tables.objectStore('places').get(id),
    tables.objectStore('analyses').get(id),
  ]);
  if (!entry || !text) return undefined;
  const record = parseKept(text.sgf);
  return {
    entry,
    record: record && { ...record, repairs: text.repairs },
    place: readKept(KEPT_PLACE, place),
    analysis: readKept(KEPT_ANALYSIS, analysis),
  };
}

export async function putRecord(
  tables: Transaction,
  entry: Entry,
  { sgf, repairs }: Omit<NewRecord, 'description'>,
): Promise<void> {
  keepStorage();
  await Promise.all([
    tables.objectStore('entries').put(entry),
    tables.objectStore('texts').put({ sgf, repairs }, entry.id),
  ]);
}

/** Gives the record's id. The same record again keeps its old one, unless that has been edited. */
export function addRecord(record: NewRecord, known: Partial<Entry> = {}): Promise<string> {
  const entry = { ...newEntry(newId(), record.description, Date.now()), ...known };
  return change(async (tables) => {
    const twins = await tables.objectStore('entries').index('origin').getAll(entry.origin);
    const twin = twins.find(({ edited }) => !edited);
    if (twin && !known.id) return twin.id;
    await putRecord(tables, entry, record);
    return entry.id;
  });
}

/** Adds those that are not here yet, edited or not, and counts them. `usedAt` orders the list. */
export function addRecords(records: readonly NewRecord[], usedAt: () => number): Promise<number> {
  return change(async (tables) => {
    const origins = tables.objectStore('entries').index('origin');
    const entries = records.map(({ description }) => newEntry(newId(), description, usedAt()));
    const twins = await Promise.all(entries.map(({ origin }) => origins.getKey(origin)));
    const fresh = [...entries.keys()].filter((index) => !twins[index]);
    await Promise.all(fresh.map((index) => putRecord(tables, entries[index], records[index])));
    return fresh.length;
  });
}

async function amend(tables: Transaction, id: string, changes: Partial<Entry>): Promise<boolean> {
  const entry = await tables.objectStore('entries').get(id);
  if (entry) await tables.objectStore('entries').put({ ...entry, ...changes });
  return entry !== undefined;
}

export async function amendEntry(id: string, changes: Partial<Entry>): Promise<void> {
  await change((tables) => amend(tables, id, changes));
}

export async function savePlace(id: string, place: KeptPlace): Promise<void> {
  const { store } = (await database()).transaction('places', 'readwrite');
  const saving = store.put(place, id);
  // Committed at once, it outlives a reload that comes right after.
  store.transaction.commit();
  await Promise.all([saving, store.transaction.done]);
}

/** Not for a record that has been deleted meanwhile. */
export function saveAnalysis(
  id: string,
  analysis: KeptAnalysis,
  reports: Entry['reports'],
): Promise<void> {
  const now = Date.now();
  return change(async (tables) => {
    const isKept = await amend(tables, id, { reports, analysedAt: reports && now });
    if (isKept) await tables.objectStore('analyses').put(analysis, id);
  });
}

export async function deleteRecords(ids: readonly string[]): Promise<void> {
  await change((tables) =>
    Promise.all(ids.flatMap((id) => TABLES.map((name) => tables.objectStore(name).delete(id)))),
  );
}

export async function deleteAllRecords(): Promise<void> {
  for (const [id] of unsaved.entries()) unsaved.strike(id);
  await change((tables) => Promise.all(TABLES.map((name) => tables.objectStore(name).clear())));
}

export interface Edit {
  readonly sgf: string;
  readonly fileName: string;
  readonly summary: Summary;
  /** The fingerprint of the text that the tab opened, and the tab. */
  readonly base: string;
  readonly writer: string;
}

const unsaved = new Journal<Edit>('kokyu.unsaved-record.');
const latestEdits = new Map<string, Edit>();

/** Where another tab has edited the record too, both are kept. Gives the id that this edit has. */
export async function saveEdit(id: string, edit: Edit): Promise<string> {
  const { sgf, fileName, summary, base, writer } = edit;
  const [description, now] = [describe(fileName, sgf, summary), Date.now()];
  unsaved.note(id, edit);
  latestEdits.set(id, edit);
  const savedAs = await change(async (tables) => {
    const stored = await tables.objectStore('entries').get(id);
    const isOurs = !stored || stored.fingerprint === base || stored.writer === writer;
    const before = isOurs && stored ? stored : newEntry(isOurs ? id : writer, description, now);
    const entry = { ...before, ...description, edited: true, writer, updatedAt: now };
    await putRecord(tables, entry, { sgf, repairs: [] });
    return entry.id;
  });
  if (latestEdits.get(id) === edit) {
    latestEdits.delete(id);
    unsaved.strike(id);
  }
  return savedAs;
}

/** Those that a reload cut short. */
export async function saveUnsavedEdits(): Promise<void> {
  for (const [id, edit] of unsaved.entries()) await saveEdit(id, edit);
}
