// A write to IndexedDB can be cut short by a reload. So each goes first, and at once, to this
// journal in `localStorage`, and is struck from it when the database has it.
const PREFIX = 'kokyu.pending.';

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

  /** `undefined` stands for a removal. False if it could not be noted. */
  note: (key: string, value: unknown): boolean =>
    attempt((storage) => (storage.setItem(PREFIX + key, JSON.stringify({ value })), true)) ?? false,

  strike: (key: string): void => attempt((storage) => storage.removeItem(PREFIX + key)),

  entries: (): [key: string, value: unknown][] =>
    (attempt(Object.keys) ?? []).flatMap((name) => {
      const entry = name.startsWith(PREFIX) && attempt((storage) => JSON.parse(storage[name]));
      return entry ? [[name.slice(PREFIX.length), entry.value]] : [];
    }),
};
