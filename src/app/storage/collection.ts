import * as v from 'valibot';
import { store } from './store.js';

/**
 * Stored values of one kind, under `name/id`. Each carries its `version`; when a format changes,
 * its schema takes every old version too and transforms it. A value that the schema refuses, such
 * as one from a newer kokyu, is passed over and left as it is.
 */
export class Collection<T extends { readonly version: number }> {
  private readonly parsed = new WeakMap<object, T | undefined>();

  constructor(
    protected readonly name: string,
    protected readonly schema: v.GenericSchema<unknown, T>,
  ) {}

  /** The same object until the value changes. */
  get(id: string): T | undefined {
    return this.parse(store.get(this.keyOf(id)));
  }

  entries(): [id: string, value: T][] {
    const prefix = this.keyOf('');
    return store.keys(prefix).flatMap((key): [string, T][] => {
      const id = key.slice(prefix.length);
      const value = this.get(id);
      return value ? [[id, value]] : [];
    });
  }

  /** For a new value. To change one, use `update`, since another tab may have changed it too. */
  set(id: string, value: T): void {
    store.update(this.keyOf(id), () => value);
  }

  /** `change` may be called more than once, and gives back its argument to change nothing. */
  update(id: string, change: (stored: T | undefined) => T | undefined): void {
    store.update(this.keyOf(id), (stored) => {
      const known = this.parse(stored);
      const next = change(known);
      return next === known ? stored : next;
    });
  }

  delete(id: string): void {
    store.update(this.keyOf(id), () => undefined);
  }

  subscribe(listener: (id: string) => void): () => void {
    const prefix = this.keyOf('');
    return store.subscribe((key) => key.startsWith(prefix) && listener(key.slice(prefix.length)));
  }

  private parse(stored: unknown): T | undefined {
    if (typeof stored !== 'object' || stored === null) return undefined;
    if (!this.parsed.has(stored)) {
      const result = v.safeParse(this.schema, stored);
      this.parsed.set(stored, result.success ? result.output : undefined);
    }
    return this.parsed.get(stored);
  }

  protected keyOf(id: string): string {
    return `${this.name}/${id}`;
  }
}

/** Without `crypto.randomUUID`, which a page served over plain HTTP does not have. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
