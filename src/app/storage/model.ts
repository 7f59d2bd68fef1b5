import * as database from 'idb-keyval';
import * as v from 'valibot';
import { Collection } from './collection.js';

/** A KataGo network is many megabytes, so it has a database of its own and is read only for use. */
const bytesTable = database.createStore('kokyu-model', 'bytes');
const KEY = 'v1';

export const MODEL_COLLECTION = 'model';

const names = new Collection(
  MODEL_COLLECTION,
  v.object({ version: v.literal(1), name: v.string() }),
);

export function modelName(): string | undefined {
  return names.get('go')?.name;
}

export async function modelBytes(): Promise<Uint8Array | undefined> {
  return modelName() ? database.get<Uint8Array>(KEY, bytesTable) : undefined;
}

export async function saveModel(name: string, bytes: Uint8Array): Promise<void> {
  await database.set(KEY, bytes, bytesTable);
  names.set('go', { version: 1, name });
}

export async function removeModel(): Promise<void> {
  if (!modelName()) return;
  names.delete('go');
  await database.del(KEY, bytesTable);
}
