import { causeOf } from '../log.js';
import { NoDriverError, type Database } from './database.js';
import { migrate } from './migrations.js';
import { openSqlite } from './sqlite.js';

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** The location as it may be shown: a URL can hold a password before its host or in its query. */
export function databaseName(location: string): string {
  return location.includes('://') ? location.replace(/\/\/.*@/s, '//').split('?')[0] : location;
}

/** Only the driver in use is loaded. */
async function connect(location: string): Promise<Database> {
  if (isPostgres(location)) return (await import('./postgres.js')).openPostgres(location);
  if (location.includes('://')) throw new Error('expected a file or a postgres:// URL');
  return openSqlite(location);
}

/** Opens an SQLite file or a PostgreSQL URL, with its tables up to date. */
export async function openDatabase(location: string): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await connect(location);
    await migrate(database);
    return database;
  } catch (cause) {
    if (cause instanceof NoDriverError) throw cause;
    await database?.close();
    throw new Error(`Cannot use the database ${databaseName(location)}: ${causeOf(cause)}`);
  }
}
