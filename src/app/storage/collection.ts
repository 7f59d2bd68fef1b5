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
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, T>,
  ) {}

  /** The same object until the value changes. */
  get(id: string): T | undefined {
    const stored = store.get(this.keyOf(id));
    if (typeof stored !== 'object' || stored === null) return undefined;
    if (!this.parsed.has(stored)) {
      const result = v.safeParse(this.schema, stored);
      this.parsed.set(stored, result.success ? result.output : undefined);
    }
    return this.parsed.get(stored);
  }

  entries(): [id: string, value: T][] {
    return store.keys(this.keyOf('')).flatMap((key): [string, T][] => {
      const id = key.slice(this.keyOf('').length);
      const value = this.get(id);
      return value ? [[id, value]] : [];
    });
  }

  set(id: string, value: T): void {
    store.set(this.keyOf(id), value);
  }

  delete(id: string): void {
    store.set(this.keyOf(id), undefined);
  }

  private keyOf(id: string): string {
    return `${this.name}/${id}`;
  }
}

/** Without `crypto.randomUUID`, which a page served over plain HTTP does not have. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
