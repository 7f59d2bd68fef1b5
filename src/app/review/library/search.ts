import { database } from './database.js';
import type { Entry } from './entry.js';
import { hasTerms, termsOf } from './search-keys.js';

/** Each order's index, and whether it is read from its end. */
const ORDERS = {
  recent: ['usedAt', true],
  date: ['byDate', true],
  name: ['byName', false],
  players: ['byPlayers', false],
} as const;

export type Order = keyof typeof ORDERS;

/** A word that no more records have than this is looked up. A commoner one is soon met in order. */
const RARE = 200;

/** The ids of all records that have the rarest of the terms, unless every term is common. */
async function idsWithRareTerm(terms: readonly string[]): Promise<string[] | undefined> {
  const { store } = (await database()).transaction('entries');
  const starting = (term: string): IDBKeyRange => IDBKeyRange.bound(term, `${term}\uffff`);
  const lists = await Promise.all(
    terms.map((term) => store.index('keys').getAllKeys(starting(term), RARE + 1)),
  );
  const [rarest] = lists.sort((a, b) => a.length - b.length);
  return rarest?.length <= RARE ? [...new Set(rarest)] : undefined;
}

/** The first `most` records that match. The time goes by those, and hardly by how many are kept. */
export async function findEntries(query: string, order: Order, most: number): Promise<Entry[]> {
  const [terms, [index, isReversed]] = [termsOf(query), ORDERS[order]];
  const ids = await idsWithRareTerm(terms);
  const { store } = (await database()).transaction('entries');
  if (ids) {
    const entries = await Promise.all(ids.map((id) => store.get(id)));
    const found = entries.flatMap((entry) => (entry && hasTerms(entry.keys, terms) ? [entry] : []));
    found.sort((a, b) => indexedDB.cmp([a[index], a.id], [b[index], b.id]));
    return (isReversed ? found.reverse() : found).slice(0, most);
  }
  const found: Entry[] = [];
  for await (const { value } of store.index(index).iterate(null, isReversed ? 'prev' : 'next')) {
    if (hasTerms(value.keys, terms) && found.push(value) === most) break;
  }
  return found;
}

export const countEntries = async (): Promise<number> => (await database()).count('entries');

/** The records whose analysis is finished, the latest first. */
export async function* analysedEntries(): AsyncGenerator<Entry, void> {
  const { store } = (await database()).transaction('entries');
  for await (const { value } of store.index('analysedAt').iterate(null, 'prev')) yield value;
}
