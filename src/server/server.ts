import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { addressesOf, type Addresses } from './addresses.js';
import { Games } from './games.js';
import { createHttpServer } from './http.js';
import type { Limits } from './limits.js';
import { gracefulCloser, listen } from './listen.js';
import type { Log } from './log.js';
import { Rooms } from './rooms.js';
import { databaseName, openDatabase } from './store/open.js';
import { Store } from './store/store.js';
import { Streams } from './streams.js';
import { expireGames, faultReporter, repeat } from './upkeep.js';
import { BEAT_MS, Uptime } from './uptime.js';

export interface ServerOptions extends Limits {
  readonly host: string;
  readonly port?: number;
  readonly db: string;
  readonly appFolder: string;
  readonly trustProxy?: boolean;
  readonly logRequests?: boolean;
  readonly log: Log;
}

export interface RunningServer extends Addresses {
  /** Answers the requests under way, ends every stream and closes the database. */
  stop(): Promise<void>;
}

const EXPIRY_MS = 10 * 60_000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { log } = options;
  const report = faultReporter(log);
  const database = await openDatabase(options.db);
  const store = new Store(database.db);
  const uptime = new Uptime(store);
  const rooms = new Rooms(store, uptime, report);
  const streams = new Streams(options);
  const server: Server = createHttpServer({
    ...options,
    store,
    rooms,
    streams,
    games: new Games(store, rooms, options),
    report,
    requestLog: options.logRequests ? log : undefined,
    networkUrl: () => addresses.networkUrls[0],
  });
  const closeHttp = gracefulCloser(server, () => streams.close());
  try {
    await database.listen(rooms);
    await listen(server, options.host, options.port);
  } catch (error) {
    await database.close();
    throw error;
  }

  const stopping = new AbortController();
  const every = (ms: number, work: () => Promise<void>): Promise<void> =>
    repeat(ms, stopping.signal, () => work().catch(report));
  const chores = [
    every(BEAT_MS, () => uptime.beat().finally(() => rooms.tick(Date.now()))),
    every(EXPIRY_MS, async () => {
      const games = await expireGames(store, rooms, options.keepDays, stopping.signal);
      if (games > 0) log('info', 'expired', { games });
    }),
  ];
  const addresses = addressesOf(server.address() as AddressInfo);
  log('info', 'started', { url: addresses.url, database: databaseName(options.db) });

  return {
    ...addresses,
    async stop() {
      stopping.abort();
      await Promise.all([closeHttp(), ...chores]);
      await rooms.drain();
      await database.close();
      log('info', 'stopped');
    },
  };
}
