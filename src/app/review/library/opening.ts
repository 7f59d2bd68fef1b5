import type { GameRecord } from '../../../records/tree.js';
import { go } from '../../shell/router.js';
import { newId } from '../../storage/collection.js';
import { store } from '../../storage/store.js';
import { openLibrary } from './backup.js';
import { newEntry, newRecord, type Entry, type NewRecord } from './entry.js';
import { addRecord, loadRecord, parseKept, type KeptRecord } from './records.js';

/** Where storage is full or blocked, the record opened last can still be studied. */
let unstored: { readonly entry: Entry; readonly record: NewRecord } | undefined;

/** Gives a record an address. */
export async function keepRecord(record: NewRecord, known: Partial<Entry> = {}): Promise<string> {
  await openLibrary();
  return addRecord(record, known).catch((error: unknown) => {
    store.fail(error);
    unstored = {
      entry: { ...newEntry(newId(), record.description, Date.now()), ...known },
      record,
    };
    return unstored.entry.id;
  });
}

export async function findRecord(id: string): Promise<KeptRecord | undefined> {
  await openLibrary();
  const kept = await loadRecord(id).catch(() => undefined);
  if (kept || unstored?.entry.id !== id) return kept;
  const { sgf, repairs } = unstored.record;
  const record = parseKept(sgf);
  return { entry: unstored.entry, record: record && { ...record, repairs } };
}

export async function openNewRecord(record: NewRecord): Promise<void> {
  go(`/review/record/${await keepRecord(record)}`);
}

/** Shows any record in the study. With a `player`, its analysis starts at once. */
export async function openRecord(
  record: GameRecord,
  { player }: Pick<Entry, 'player'> = {},
): Promise<void> {
  const id = await keepRecord(newRecord(record), { player });
  go(`/review/${player ? 'analyse' : 'record'}/${id}`);
}
