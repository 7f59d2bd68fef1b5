/** Runs something on `localStorage`, whose very name may throw. `undefined` if it did. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * A write to IndexedDB can be cut short by a reload. So each goes first, and at once, to a journal
 * in `localStorage`, and is struck from it when the database has it.
 */
export class Journal<Entry> {
  constructor(private readonly prefix: string) {}

  get isUsable(): boolean {
    return attempt(() => true) ?? false;
  }

  /** False if it could not be noted. */
  note(key: string, entry: Entry): boolean {
    const name = this.prefix + key;
    const isNoted = attempt((storage) => (storage.setItem(name, JSON.stringify(entry)), true));
    return isNoted ?? false;
  }

  strike(key: string): void {
    attempt((storage) => storage.removeItem(this.prefix + key));
  }

  entries(): [key: string, entry: Entry][] {
    const { prefix } = this;
    return (attempt(Object.keys) ?? []).flatMap((name) => {
      const entry = name.startsWith(prefix) && attempt((storage) => JSON.parse(storage[name]));
      return entry ? [[name.slice(prefix.length), entry]] : [];
    });
  }
}
