import { accessSync, closeSync, constants, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Database, Tables } from './database.js';

const IN_MEMORY = ':memory:';
const BUSY_MS = 5000;
const POLL_MS = 200;

/** The driver would report any trouble here as "unable to open database file". */
function writableFile(path: string): string {
  const file = resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  accessSync(dirname(file), constants.W_OK);
  try {
    closeSync(openSync(file, 'wx', 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (statSync(file).isDirectory()) throw new Error('it is a folder');
    accessSync(file, constants.R_OK | constants.W_OK);
  }
  return file;
}

/** Prepares each statement once, since the driver is slow both to prepare and to free them. */
function reusingStatements(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => connection.close(),
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(text) {
      // A transaction that takes the write lock only later fails instead of waiting for it.
      const statement =
        statements.get(text) ?? connection.prepare(text === 'begin' ? 'begin immediate' : text);
      statements.set(text, statement as SqliteStatement);
      return statement as SqliteStatement;
    },
  };
}

/** SQLite sends no notices, but it counts the writes of other connections. */
function pollForWrites(connection: Libsql.Database, written: () => void): NodeJS.Timeout {
  const counter = connection.prepare('pragma data_version').raw();
  let seen = String(counter.get());
  return setInterval(() => {
    try {
      const count = String(counter.get());
      if (count !== seen) written();
      seen = count;
    } catch {
      // The next query meets the same fault, and reports it.
    }
  }, POLL_MS);
}

export function connectSqlite(path: string): Libsql.Database {
  const connection = new Libsql(path === IN_MEMORY ? path : writableFile(path));
  connection.exec(`pragma busy_timeout = ${BUSY_MS}`);
  connection.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
  return connection;
}

export function openSqlite(path: string): Database {
  const connection = connectSqlite(path);
  const dialect = new SqliteDialect({ database: reusingStatements(connection) });
  const db = new Kysely<Tables>({ dialect });
  let poll: NodeJS.Timeout | undefined;
  return {
    dialect: 'sqlite',
    db,
    async listen(listener) {
      poll = pollForWrites(connection, () => listener.anyMayHaveChanged());
    },
    async close() {
      clearInterval(poll);
      try {
        // The driver never really closes, so this is what leaves the whole database in one file.
        connection.exec('pragma wal_checkpoint(truncate)');
      } catch {
        // The disk may be full. The next start reads the log instead.
      }
      await db.destroy();
    },
  };
}
