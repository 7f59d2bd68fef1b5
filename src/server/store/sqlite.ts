import { accessSync, closeSync, constants, mkdirSync, openSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, SelectQueryNode, SqliteDialect, SqliteDriver } from 'kysely';
import type {
  CompiledQuery,
  DatabaseConnection,
  QueryResult,
  SqliteDatabase,
  SqliteStatement,
} from 'kysely';
import type Libsql from 'libsql';
import { causeOf } from '../log.js';
import { NoDriverError, type Database, type Tables } from './database.js';

const IN_MEMORY = ':memory:';
const BUSY_MS = 5000;
const LONGEST_PAUSE_MS = 25;
const POLL_MS = 200;
/** Each begins a transaction, and takes its lock at once. */
const WRITE_LOCK = 'begin immediate';
const READ_LOCK = 'begin; pragma schema_version';

/** With `require`, because on Node 20 a failed import of this package ends the process even if caught. */
function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch (cause) {
    const [reason] = causeOf(cause).split('\n');
    const platform = `${process.platform}-${process.arch}`;
    const message = `SQLite's driver, libsql, cannot be loaded on ${platform} (${reason})`;
    throw new NoDriverError(message, { cause });
  }
}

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
      const statement = statements.get(text) ?? connection.prepare(text);
      statements.set(text, statement as SqliteStatement);
      return statement as SqliteStatement;
    },
  };
}

/**
 * Waits for another program's lock on a timer. SQLite's own waiting would stop the whole process,
 * and a query that waits hands the one connection on, so that reads still get through.
 *
 * Only `exec` ever meets a lock. libsql leaves a prepared statement running when it meets one, and
 * until it is run again the connection reads an old state of the file and commits nothing.
 */
class WaitingDriver extends SqliteDriver {
  constructor(private readonly connection: Libsql.Database) {
    super({ database: reusingStatements(connection) });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const plain = await super.acquireConnection();
    return {
      executeQuery: (query) =>
        this.connection.inTransaction ? plain.executeQuery(query) : this.runAlone(plain, query),
      streamQuery: (...query) => plain.streamQuery(...query),
    };
  }

  override beginTransaction(): Promise<void> {
    return this.waitFor(WRITE_LOCK);
  }

  private async runAlone<Row>(
    plain: DatabaseConnection,
    query: CompiledQuery,
  ): Promise<QueryResult<Row>> {
    await this.waitFor(SelectQueryNode.is(query.query) ? READ_LOCK : WRITE_LOCK);
    try {
      const result = await plain.executeQuery<Row>(query);
      this.connection.exec('commit');
      return result;
    } finally {
      this.leaveTransaction();
    }
  }

  private async waitFor(lock: string): Promise<void> {
    const deadline = performance.now() + BUSY_MS;
    for (let pauseMs = 1; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      try {
        this.connection.exec(lock);
        return;
      } catch (error) {
        this.leaveTransaction();
        const isLocked = (error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY');
        if (!isLocked || performance.now() > deadline) throw error;
      }
      await this.releaseConnection();
      await sleep(pauseMs);
      await super.acquireConnection();
    }
  }

  private leaveTransaction(): void {
    if (this.connection.inTransaction) this.connection.exec('rollback');
  }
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
  const Connection = loadLibsql();
  const connection = new Connection(path === IN_MEMORY ? path : writableFile(path));
  connection.exec(`pragma busy_timeout = ${BUSY_MS}`);
  connection.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
  return connection;
}

export function openSqlite(path: string): Database {
  const connection = connectSqlite(path);
  connection.exec('pragma busy_timeout = 0');
  const dialect = new SqliteDialect({ database: connection as SqliteDatabase });
  dialect.createDriver = () => new WaitingDriver(connection);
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
