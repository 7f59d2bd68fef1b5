import { sql } from 'kysely';
import type { Database } from './database.js';

type Migration = Record<Database['dialect'], readonly string[]>;

const firstTables = (clustered: string): string[] => [
  `create table kokyu_games (
    id text primary key,
    settings text not null,
    created_at bigint not null,
    invite_hash text not null,
    host_hash text not null,
    guest_hash text
  )`,
  'create index kokyu_games_by_age on kokyu_games (created_at)',
  `create table kokyu_events (
    game text not null references kokyu_games (id) on delete cascade,
    version integer not null,
    at bigint not null,
    event text not null,
    primary key (game, version)
  ) ${clustered}`,
  'create table kokyu_pulse (at bigint not null)',
  'insert into kokyu_pulse values (0)',
  'create table kokyu_outages (started_at bigint primary key, ended_at bigint not null)',
];

/** The notice is part of the write, so no crash can come between the two. */
const notifying = (name: string, when: string, payload: string): string[] => [
  `create function ${name}() returns trigger language plpgsql as
    $$ begin perform pg_notify('kokyu', ${payload}); return null; end $$`,
  `create trigger ${name} after ${when} for each row execute function ${name}()`,
];

/** Version n is the nth of these. Never change one: add another, and a sample to test/fixtures. */
export const MIGRATIONS: readonly Migration[] = [
  {
    sqlite: firstTables('without rowid'),
    postgres: [
      ...firstTables(''),
      ...notifying('kokyu_event_added', 'insert on kokyu_events', "new.game || ' ' || new.version"),
      ...notifying('kokyu_game_joined', 'update on kokyu_games', 'new.id'),
    ],
  },
];

/** "kokyu" in ASCII. */
const MIGRATION_LOCK = 0x6b6f6b7975;

/**
 * Brings the tables up to date, wholly or not at all, even when two processes start together.
 * Kysely's migrator promises neither on SQLite.
 */
export function migrate({ db, dialect }: Database, migrations = MIGRATIONS): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const run = (statement: string) => sql.raw(statement).execute(transaction);
    if (dialect === 'postgres') await run(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await run('create table if not exists kokyu_schema (version integer primary key)');
    const done = await transaction.selectFrom('kokyu_schema').select('version').execute();
    if (done.length > migrations.length) {
      throw new Error(`its version is ${done.length}, which needs a newer kokyu`);
    }
    for (let version = done.length + 1; version <= migrations.length; version++) {
      for (const statement of migrations[version - 1][dialect]) await run(statement);
      await transaction.insertInto('kokyu_schema').values({ version }).execute();
    }
  });
}
