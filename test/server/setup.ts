import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { LIMITS } from '../../src/server/limits.js';
import { startServer } from '../../src/server/server.js';
import { startPostgres } from '../../tools/support/postgres.js';
import { serve, type ServeOptions } from '../../tools/support/serve.js';
import { temporaryFolder } from '../support/folder.js';

export const DIALECTS = ['sqlite', 'postgres'] as const;

/** Waits for what another process or a timer will bring about, however slow the machine. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

export { temporaryFolder };

export const temporaryDatabase = () => join(temporaryFolder(), 'games.db');

/** Gives a test file its PostgreSQL, and empty databases of either kind. */
export function useDatabases() {
  const databases = {
    postgres: undefined,
    fresh: async (dialect) =>
      dialect === 'sqlite' ? temporaryDatabase() : databases.postgres.newDatabase(),
  };
  beforeAll(async () => void (databases.postgres = await startPostgres()));
  afterAll(() => databases.postgres?.remove());
  return databases;
}

/** A server inside the test's process. The test fails if it meets a fault of its own. */
export async function serveHere(options = {}) {
  const logs = [];
  const server = await startServer({
    ...Object.fromEntries(Object.entries(LIMITS).map(([name, { usual }]) => [name, usual])),
    host: '127.0.0.1',
    port: 0,
    db: ':memory:',
    appFolder: temporaryFolder(),
    log: (level, event, fields) => logs.push({ level, event, ...fields }),
    ...options,
  });
  let stopped;
  const stop = () => (stopped ??= server.stop());
  onTestFinished(async () => {
    await stop();
    expect(logs.filter(({ event }) => event === 'fault')).toEqual([]);
  });
  return { url: server.url, logs, stop };
}

/** The built command, in a process of its own that ends with the test. */
export async function serveApart(options?: ServeOptions) {
  const server = await serve(options);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}
