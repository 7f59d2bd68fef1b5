import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { causeOf } from '../log.js';
import { isPostgres } from './open.js';
import { connectSqlite } from './sqlite.js';

/** Copies an SQLite database, as of one moment, while servers go on using it. */
export function backUp(location: string, target: string): void {
  if (isPostgres(location)) throw new Error('Back up a PostgreSQL database with pg_dump.');
  if (!existsSync(location)) throw new Error(`There is no database at ${location}.`);
  if (existsSync(target)) throw new Error(`${target} exists already. Choose a new name.`);
  // A copy that is cut short must not pass for a backup.
  const partial = resolve(`${target}.${process.pid}.partial`);
  try {
    // As private as the database. SQLite fills an empty file and leaves its mode alone.
    writeFileSync(partial, '', { flag: 'wx', mode: 0o600 });
    const connection = connectSqlite(location);
    connection.prepare('vacuum into ?').run([partial]);
    connection.close();
    renameSync(partial, target);
  } catch (cause) {
    rmSync(partial, { force: true });
    throw new Error(`Cannot copy ${location} to ${target}: ${causeOf(cause)}`, { cause });
  }
}
