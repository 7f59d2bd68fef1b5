// A write to IndexedDB can be cut short by a reload. So each goes first, and at once, to this
// journal in `localStorage`, and is struck from it when the database has it.
const PREFIX = 'kokyu.pending.';

export interface Entry {
  /** `undefined` stands for a removal. */
  readonly value?: unknown;
  /** It changes a stored value, and so must not bring back one that has been erased since. */
  readonly isChange?: boolean;
}

/** Runs something on `localStorage`, whose very name may throw. `undefined` if it did. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const journal = {
  isUsable: (): boolean => attempt(() => true) ?? false,

  /** False if it could not be noted. */
  note: (key: string, entry: Entry): boolean =>
    attempt((storage) => (storage.setItem(PREFIX + key, JSON.stringify(entry)), true)) ?? false,

  strike: (key: string): void => attempt((storage) => storage.removeItem(PREFIX + key)),

  entries: (): [key: string, entry: Entry][] =>
    (attempt(Object.keys) ?? []).flatMap((name) => {
      const entry = name.startsWith(PREFIX) && attempt((storage) => JSON.parse(storage[name]));
      return entry ? [[name.slice(PREFIX.length), entry]] : [];
    }),
};
