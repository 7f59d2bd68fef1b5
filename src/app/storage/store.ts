import * as database from 'idb-keyval';

export type StorageProblem = 'full' | 'blocked';

const JOURNAL = 'kokyu.pending.';

/** Runs something on `localStorage`, whose very name may throw. `undefined` if it did. */
function tryJournal<T>(use: (journal: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * Everything that the app keeps, as JSON values by key. It is read from memory and written to
 * IndexedDB. A write there can be cut short by a reload, so each goes first, and at once, to a
 * journal in `localStorage`, and is struck from it when the database has it.
 */
class Store {
  problem: StorageProblem | null = null;

  private readonly values = new Map<string, unknown>();
  private readonly listeners = new Set<(key: string) => void>();
  private readonly table = database.createStore('kokyu', 'values');
  private readonly otherTabs = new BroadcastChannel('kokyu');

  async open(): Promise<void> {
    this.otherTabs.onmessage = ({ data: [key, value] }: MessageEvent<[string, unknown]>) =>
      this.remember(key, value);
    try {
      for (const [key, value] of await database.entries<string>(this.table)) {
        this.values.set(key, value);
      }
    } catch {
      if (!tryJournal(() => true)) this.problem = 'blocked';
    }
    for (const name of tryJournal(Object.keys) ?? []) {
      const entry = name.startsWith(JOURNAL) && tryJournal((journal) => JSON.parse(journal[name]));
      if (entry) this.set(name.slice(JOURNAL.length), entry.value);
    }
  }

  get(key: string): unknown {
    return this.values.get(key);
  }

  keys(prefix = ''): string[] {
    return [...this.values.keys()].filter((key) => key.startsWith(prefix));
  }

  /** `undefined` removes the key. */
  set(key: string, value: unknown): void {
    const entry = JSON.stringify({ value });
    const plain: unknown = JSON.parse(entry).value;
    void this.persist(key, plain, entry);
    this.otherTabs.postMessage([key, plain]);
    this.remember(key, plain);
  }

  subscribe(listener: (key: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private remember(key: string, value: unknown): void {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    this.notify(key);
  }

  private notify(key: string): void {
    for (const listener of Array.from(this.listeners)) listener(key);
  }

  private async persist(key: string, value: unknown, entry: string): Promise<void> {
    const name = JOURNAL + key;
    const journalled = tryJournal((journal) => (journal.setItem(name, entry), true));
    try {
      if (value === undefined) await database.del(key, this.table);
      else await database.set(key, value, this.table);
      // A later entry must stay; an earlier one that this could not replace must go.
      tryJournal((journal) => (!journalled || journal[name] === entry) && journal.removeItem(name));
    } catch (error) {
      const isFull = (error as Error | null)?.name === 'QuotaExceededError';
      if (journalled && !isFull) return;
      this.problem = isFull || tryJournal(() => true) ? 'full' : 'blocked';
      this.notify('');
    }
  }
}

export const store = new Store();
