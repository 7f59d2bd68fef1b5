import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Entry, RecordText } from './entry.js';
import type { KeptAnalysis, KeptPlace } from './kept.js';

// Records are too many to be held in memory, as the rest of the app's storage is, so they have a
// database of their own. Every table is keyed by the record's id.

export interface Schema extends DBSchema {
  entries: {
    key: string;
    value: Entry;
    indexes: {
      keys: string;
      origin: string;
      usedAt: number;
      analysedAt: number;
      byName: string;
      byPlayers: string;
      byDate: string;
    };
  };
  texts: { key: string; value: RecordText };
  places: { key: string; value: KeptPlace };
  analyses: { key: string; value: KeptAnalysis };
}

export const TABLES = ['entries', 'texts', 'places', 'analyses'] as const;
const INDEXES = [
  'keys',
  'origin',
  'usedAt',
  'analysedAt',
  'byName',
  'byPlayers',
  'byDate',
] as const;

export type Transaction = IDBPTransaction<Schema, typeof TABLES, 'readwrite'>;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  return (opening ??= openDB<Schema>('kokyu-records', 1, {
    upgrade(fresh) {
      const entries = fresh.createObjectStore('entries', { keyPath: 'id' });
      for (const name of INDEXES) entries.createIndex(name, name, { multiEntry: name === 'keys' });
      for (const name of TABLES.slice(1)) fresh.createObjectStore(name);
    },
    // A newer release in another tab wants to upgrade it.
    blocking: (_old, _new, { target }) => (target as IDBDatabase).close(),
  }));
}

/** A channel does not hear itself, so each listener has its own. */
const CHANNEL = 'kokyu-records';
const announcer = new BroadcastChannel(CHANNEL);

/** Calls `listener` after every change, made in this tab or another, until `signal` aborts. */
export function onLibraryChange(listener: () => void, signal: AbortSignal): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', listener);
  signal.addEventListener('abort', () => channel.close());
}

/** Makes all of a change or none of it, and announces it. */
export async function change<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(TABLES, 'readwrite');
  const working = work(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  announcer.postMessage(null);
  return result;
}
