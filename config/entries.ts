import { existsSync } from 'node:fs';

/** Drops the entry points that are not written yet. */
export function present(entries: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path)));
}
