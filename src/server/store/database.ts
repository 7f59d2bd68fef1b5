import type { Kysely } from 'kysely';

/** Times are in ms since 1970. `settings` and `event` are JSON. */
export interface Tables {
  kokyu_schema: { version: number };
  kokyu_games: {
    id: string;
    settings: string;
    created_at: number;
    invite_hash: string;
    host_hash: string;
    guest_hash: string | null;
  };
  kokyu_events: { game: string; version: number; at: number; event: string };
  /** One row: when any process last reached the database. */
  kokyu_pulse: { at: number };
  kokyu_outages: { started_at: number; ended_at: number };
}

/** Hears of what other processes have written. */
export interface ChangeListener {
  /** `version` is missing where the game's own row changed. */
  gameChanged(id: string, version?: number): void;
  anyMayHaveChanged(): void;
}

export interface Database {
  readonly dialect: 'sqlite' | 'postgres';
  readonly db: Kysely<Tables>;
  listen(listener: ChangeListener): Promise<void>;
  close(): Promise<void>;
}

/** This platform cannot run SQLite, whatever the file. */
export class NoDriverError extends Error {
  override readonly name = 'NoDriverError';
}
