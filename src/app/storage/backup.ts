import * as v from 'valibot';
import { MODEL_COLLECTION, removeModel } from './model.js';
import { store } from './store.js';

const FORMAT = 'kokyu-backup';
const VERSION = 1;
export const LARGEST_BACKUP_MB = 200;

const BACKUP = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  values: v.record(v.string(), v.looseObject({ version: v.number() })),
});

export type ImportOutcome = number | 'too-large' | 'not-a-backup' | 'too-new';

/** The user's own network is a file that they already have, so a backup leaves it out. */
function isBackedUp(key: string): boolean {
  return !key.startsWith(`${MODEL_COLLECTION}/`);
}

export function exportEverything(): string {
  const keys = store.keys().filter(isBackedUp);
  const values = Object.fromEntries(keys.map((key) => [key, store.get(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, values });
}

function updatedAt(value: unknown): number {
  return Number((value as { updatedAt?: unknown } | undefined)?.updatedAt ?? 0);
}

/** Adds a backup to what is here; of two copies of a game the later stays. Returns how many things it held. */
export async function importEverything(file: Blob): Promise<ImportOutcome> {
  if (file.size > LARGEST_BACKUP_MB * 1e6) return 'too-large';
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), BACKUP), await file.text());
  if (!read.success) return 'not-a-backup';
  if (read.output.version > VERSION) return 'too-new';
  const entries = Object.entries(read.output.values).filter(([key]) => isBackedUp(key));
  for (const [key, value] of entries) {
    if (updatedAt(value) >= updatedAt(store.get(key))) store.set(key, value);
  }
  return entries.length;
}

export async function eraseEverything(): Promise<void> {
  await removeModel();
  for (const key of store.keys()) store.set(key, undefined);
}
