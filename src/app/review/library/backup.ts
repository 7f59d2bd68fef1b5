import * as v from 'valibot';
import type { Repair } from '../../../records/errors.js';
import { store } from '../../storage/store.js';
import { change, database, TABLES, type Transaction } from './database.js';
import { describe, newEntry, type Entry } from './entry.js';
import { KEPT_ANALYSIS, KEPT_PLACE, readKept } from './kept.js';
import { putRecord, saveUnsavedEdits, summaryOfText } from './records.js';

// A record as one value under `record/ID`: as a backup holds it, and as version 1 kept it among
// the app's other values.

const PREFIX = 'record/';
const BATCH = 50;

const TALLIES = v.record(v.string(), v.object({ moves: v.number(), points: v.number() }));
const REPAIR = v.object({ code: v.string(), detail: v.string() });

/** Version 1 has only the first five, and `player` even where nobody chose one. */
const WHOLE_RECORD = v.object({
  version: v.picklist([1, 2]),
  updatedAt: v.number(),
  sgf: v.string(),
  edited: v.boolean(),
  player: v.optional(v.picklist(['black', 'white', 'both'])),
  fileName: v.optional(v.string(), ''),
  origin: v.optional(v.string()),
  usedAt: v.optional(v.number()),
  repairs: v.optional(v.array(v.custom<Repair>((repair) => v.is(REPAIR, repair))), () => []),
  analysedAt: v.optional(v.number()),
  reports: v.optional(v.object({ black: TALLIES, white: TALLIES })),
  place: v.optional(KEPT_PLACE),
  analysis: v.optional(KEPT_ANALYSIS),
});

type WholeRecord = v.InferOutput<typeof WHOLE_RECORD>;
type Value = readonly [key: string, value: unknown];

export function isRecordValue([key, value]: Value): boolean {
  return key.startsWith(PREFIX) && v.is(WHOLE_RECORD, value);
}

/** Of two copies the later stays. */
async function restore(tables: Transaction, id: string, whole: WholeRecord): Promise<void> {
  const { version: _version, sgf, repairs, place, analysis, fileName, origin, ...rest } = whole;
  const stored = await tables.objectStore('entries').get(id);
  const age = ({ updatedAt, analysedAt = 0 }: Entry | WholeRecord): number[] => [
    updatedAt,
    analysedAt,
  ];
  if (stored && indexedDB.cmp(age(stored), age(whole)) >= 0) return;
  const fresh = newEntry(id, describe(fileName, sgf, summaryOfText(sgf)), whole.updatedAt);
  const entry = { ...fresh, ...rest, origin: origin ?? fresh.origin };
  await putRecord(tables, { ...entry, usedAt: entry.usedAt ?? fresh.usedAt }, { sgf, repairs });
  if (place) await tables.objectStore('places').put(place, id);
  if (analysis) await tables.objectStore('analyses').put(analysis, id);
}

/** Stores values that pass `isRecordValue`, and yields how many after each batch. */
export async function* restoreRecords(values: readonly Value[]): AsyncGenerator<number, void> {
  for (let first = 0; first < values.length; first += BATCH) {
    const batch = values.slice(first, first + BATCH);
    await change((tables) =>
      Promise.all(
        batch.map(([key, value]) =>
          restore(tables, key.slice(PREFIX.length), v.parse(WHOLE_RECORD, value)),
        ),
      ),
    );
    yield batch.length;
  }
}

async function catchUp(): Promise<void> {
  const values = store.keys(PREFIX).map((key) => [key, store.get(key)] as const);
  const old = values.filter(isRecordValue);
  for await (const _ of restoreRecords(old));
  for (const [key, value] of old) {
    const text = JSON.stringify(value);
    store.update(key, (stored) => (JSON.stringify(stored) === text ? undefined : stored));
  }
  await saveUnsavedEdits();
}

let ready: Promise<void> | undefined;

/** Brings in the records of version 1, and any edit that a reload cut short. It never rejects. */
export function openLibrary(): Promise<void> {
  return (ready ??= catchUp().catch((error: unknown) => store.fail(error)));
}

export async function recordValues(): Promise<Value[]> {
  await openLibrary();
  const tables = (await database()).transaction(TABLES);
  const entries = await tables.objectStore('entries').getAll();
  const values = entries.map(async (entry): Promise<Value> => {
    const [text, place, analysis] = await Promise.all(
      TABLES.slice(1).map((name) => tables.objectStore(name).get(entry.id)),
    );
    // The schema keeps only what cannot be worked out again.
    return [PREFIX + entry.id, readKept(WHOLE_RECORD, { ...entry, ...text, place, analysis })];
  });
  return Promise.all(values);
}

export { deleteAllRecords } from './records.js';
