import * as database from 'idb-keyval';
import { Journal } from './journal.js';

const journal = new Journal<{
  /** `undefined` stands for a removal. */
  readonly value?: unknown;
  /** It changes a stored value, and so must not bring back one that has been erased since. */
  readonly isChange?: boolean;
}>('kokyu.pending.');

export type StorageProblem = 'full' | 'blocked';

/** Gives the next value from the stored one; `undefined` is none. It may be called more than once. */
export type Change = (stored: unknown) => unknown;

function updatedAt(value: unknown): number {
  return Number((value as { updatedAt?: unknown } | undefined)?.updatedAt ?? 0);
}

/** Of two copies of one thing, the later stays. */
export function unlessOlder(value: unknown): Change {
  return (stored) =>
    value === undefined || updatedAt(value) >= updatedAt(stored) ? value : stored;
}

const isQuotaError = (error: unknown): boolean =>
  (error as Error | null)?.name === 'QuotaExceededError';

/** Only JSON is stored, and nothing that its caller could still change. */
function apply(stored: unknown, change: Change): unknown {
  const value = change(stored);
  return value === stored || value === undefined ? value : JSON.parse(JSON.stringify(value));
}

/**
 * Everything that the app keeps, as JSON values by key. A change shows at once, is then made again
 * on the database's own value in one transaction, so that no tab writes over another, and is told
 * to the other tabs.
 */
class Store {
  problem: StorageProblem | null = null;

  /** What this tab shows: the database's values, with the changes that it has yet to take. */
  private readonly values = new Map<string, unknown>();
  private readonly pending = new Map<string, Change[]>();
  private readonly inDatabase = new Set<string>();
  private readonly writing = new Set<string>();
  private readonly listeners = new Set<(key: string) => void>();
  private readonly objects = database.createStore('kokyu', 'values');
  private readonly otherTabs = new BroadcastChannel('kokyu');

  async open(): Promise<void> {
    // Each message is a list of keys. A tab of version 1 sends a key and its value.
    this.otherTabs.onmessage = ({ data }: MessageEvent<{ keys: string[] } | [string]>) =>
      void this.reread(Array.isArray(data) ? [data[0]] : data.keys);
    try {
      for (const [key, value] of await database.entries<string>(this.objects)) {
        this.values.set(key, value);
        this.inDatabase.add(key);
      }
    } catch {
      if (!journal.isUsable) this.problem = 'blocked';
    }
    for (const [key, { value, isChange }] of journal.entries()) {
      this.enqueue(key, (stored) =>
        isChange && stored === undefined ? stored : unlessOlder(value)(stored),
      );
    }
  }

  /** The same object until the value changes. */
  get(key: string): unknown {
    return this.values.get(key);
  }

  keys(prefix = ''): string[] {
    return [...this.values.keys()].filter((key) => key.startsWith(prefix));
  }

  update(key: string, change: Change): void {
    if (change(this.get(key)) !== this.get(key)) this.enqueue(key, change);
  }

  /** Many changes, all or none, which show only once they are stored. False if they are not. */
  async updateAll(changes: readonly (readonly [key: string, change: Change])[]): Promise<boolean> {
    try {
      const values = await this.transact(changes);
      changes.forEach(([key], index) => this.showStored(key, values[index]));
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  async erase(): Promise<void> {
    const stored = await database.keys<string>(this.objects).catch(() => []);
    const keys = [...new Set([...stored, ...this.keys()])];
    await this.transact(keys.map((key) => [key, () => undefined])).catch((error: unknown) => {
      // Without a database, the journal is all there is to erase.
      if (stored.length > 0) throw error;
    });
    for (const key of keys) {
      journal.strike(key);
      this.pending.delete(key);
      this.showStored(key, undefined);
    }
  }

  subscribe(listener: (key: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Has every screen say that something could not be stored. */
  fail(error: unknown): void {
    this.problem = isQuotaError(error) || journal.isUsable ? 'full' : 'blocked';
    this.notify('');
  }

  private enqueue(key: string, change: Change): void {
    const value = apply(this.get(key), change);
    const isNoted = journal.note(key, { value, isChange: this.inDatabase.has(key) });
    this.pending.set(key, [...(this.pending.get(key) ?? []), change]);
    if (!this.writing.has(key)) void this.write(key, isNoted);
    this.show(key, value);
  }

  /** Changes that cannot be written stay pending, and go with the next one. */
  private async write(key: string, isNoted: boolean): Promise<void> {
    this.writing.add(key);
    try {
      for (let batch = this.pending.get(key); batch; batch = this.pending.get(key)) {
        const changes = batch;
        const [stored] = await this.transact([[key, (value) => changes.reduce(apply, value)]]);
        const later = this.pending.get(key)?.filter((change) => !changes.includes(change)) ?? [];
        if (later.length > 0) this.pending.set(key, later);
        else this.pending.delete(key);
        if (later.length === 0) journal.strike(key);
        this.showStored(key, stored);
      }
    } catch (error) {
      if (!isNoted || isQuotaError(error)) this.fail(error);
    } finally {
      this.writing.delete(key);
    }
  }

  /** Reads, changes and writes in one transaction, and tells the other tabs. Gives the new values. */
  private async transact(changes: readonly (readonly [string, Change])[]): Promise<unknown[]> {
    const values = await this.objects('readwrite', async (objects) => {
      const changing = changes.map(async ([key, change]) => {
        const stored: unknown = await database.promisifyRequest(objects.get(key));
        const value = apply(stored, change);
        if (value === undefined) objects.delete(key);
        else if (value !== stored) objects.put(value, key);
        return value;
      });
      const changed = Promise.all(changing).catch((error: unknown) => {
        if (!objects.transaction.error) objects.transaction.abort();
        throw error;
      });
      return (await Promise.all([changed, database.promisifyRequest(objects.transaction)]))[0];
    });
    this.otherTabs.postMessage({ keys: changes.map(([key]) => key) });
    return values;
  }

  private async reread(keys: string[]): Promise<void> {
    const values = await database.getMany(keys, this.objects).catch(() => undefined);
    values?.forEach((value, index) => this.showStored(keys[index], value));
  }

  private showStored(key: string, stored: unknown): void {
    if (stored === undefined) this.inDatabase.delete(key);
    else this.inDatabase.add(key);
    const value = (this.pending.get(key) ?? []).reduce(apply, stored);
    if (JSON.stringify(value) !== JSON.stringify(this.get(key))) this.show(key, value);
  }

  private show(key: string, value: unknown): void {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    this.notify(key);
  }

  private notify(key: string): void {
    for (const listener of Array.from(this.listeners)) listener(key);
  }
}

export const store = new Store();
