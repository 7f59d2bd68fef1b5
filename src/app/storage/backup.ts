import * as v from 'valibot';
import { gathered } from './gather.js';
import { MODEL_COLLECTION, removeModel } from './model.js';
import { LAST_CHOSEN } from './players.js';
import { store, unlessOlder } from './store.js';

const FORMAT = 'kokyu-backup';
const VERSION = 1;
export const LARGEST_BACKUP_MB = 200;

const BACKUP = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  values: v.record(v.string(), v.looseObject({ version: v.number() })),
});

/** Each batch is stored whole or not at all. */
const IMPORT_BATCH = 100;

export interface ImportCount {
  readonly stored: number;
  readonly all: number;
}

export type ImportOutcome = ImportCount | 'too-large' | 'not-a-backup' | 'too-new';

/** The user's own network is a file that they already have, so a backup leaves it out. */
function isBackedUp(key: string): boolean {
  return ![MODEL_COLLECTION, LAST_CHOSEN].includes(key.split('/')[0]);
}

const library = () => import('../review/library/backup.js');

export async function exportEverything(): Promise<string> {
  // Where the records' database is blocked, there are none.
  const records = await (await library()).recordValues().catch(() => []);
  const keys = store.keys().filter(isBackedUp);
  const values = Object.fromEntries([...keys.map((key) => [key, store.get(key)]), ...records]);
  return JSON.stringify({ format: FORMAT, version: VERSION, values });
}

/** Adds a backup to what is here; of two copies of a game the later stays. Stops when storage is full. */
export async function importEverything(
  file: Blob,
  unnamedPlayer: string,
  onProgress: (count: ImportCount) => void,
): Promise<ImportOutcome> {
  if (file.size > LARGEST_BACKUP_MB * 1e6) return 'too-large';
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), BACKUP), await file.text());
  if (!read.success) return 'not-a-backup';
  if (read.output.version > VERSION) return 'too-new';
  const { isRecordValue, restoreRecords } = await library();
  const theirs = Object.entries(read.output.values).filter(([key]) => isBackedUp(key));
  const values = gathered(theirs, unnamedPlayer);
  const records = new Set(values.filter(isRecordValue));
  const changes = values
    .filter((value) => !records.has(value))
    .map(([key, value]) => [key, unlessOlder(value)] as const);
  const all = values.length;
  let stored = 0;
  let size = IMPORT_BATCH;
  while (stored < changes.length && size > 0) {
    onProgress({ stored, all });
    const batch = changes.slice(stored, stored + size);
    if (await store.updateAll(batch)) stored += batch.length;
    // A smaller batch may still fit.
    else size = Math.floor(batch.length / 4);
  }
  try {
    for await (const count of restoreRecords([...records])) {
      stored += count;
      onProgress({ stored, all });
    }
  } catch (error) {
    store.fail(error);
  }
  return { stored, all };
}

export async function eraseEverything(): Promise<void> {
  await removeModel();
  await store.erase();
  await (await library()).deleteAllRecords();
}
