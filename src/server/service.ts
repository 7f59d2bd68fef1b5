import { Hono } from 'hono';
import { Games } from './games.js';
import type { HttpParts } from './http.js';
import type { Limits } from './limits.js';
import type { Log } from './log.js';
import { Refusal } from './refusal.js';
import type { Env } from './request.js';
import { Rooms } from './rooms.js';
import { gameRoutes } from './routes.js';
import { NoDriverError } from './store/database.js';
import { openDatabase } from './store/open.js';
import { Store } from './store/store.js';
import { Streams } from './streams.js';
import { expireGames, repeat } from './upkeep.js';
import { BEAT_MS, Uptime } from './uptime.js';

export interface ServiceOptions extends Limits {
  readonly db: string;
  readonly trustProxy?: boolean;
  readonly log: Log;
}

interface ServiceParts extends ServiceOptions, Pick<HttpParts, 'report'> {
  networkUrl(): string | undefined;
}

/** Online play: all of the server but HTTP itself and the app's files. */
export interface GameService extends Pick<HttpParts, 'routes' | 'checkHealth'> {
  /** A sentence for the operator, if there can be no online play. */
  readonly whyNoGames?: string;
  /** Does the recurring work until `signal` is aborted. */
  keepUp(signal: AbortSignal): Promise<unknown>;
  endStreams(): void;
  close(): Promise<void>;
}

const EXPIRY_MS = 10 * 60_000;

async function withDatabase(parts: ServiceParts): Promise<GameService> {
  const { log, report } = parts;
  const database = await openDatabase(parts.db);
  const store = new Store(database.db);
  const uptime = new Uptime(store);
  const rooms = new Rooms(store, uptime, report);
  const streams = new Streams(parts);
  try {
    await database.listen(rooms);
  } catch (error) {
    await database.close();
    throw error;
  }
  return {
    routes: gameRoutes({ ...parts, rooms, streams, games: new Games(store, rooms, parts) }),
    checkHealth: () => store.ping(),
    keepUp(signal) {
      const every = (ms: number, work: () => Promise<void>): Promise<void> =>
        repeat(ms, signal, () => work().catch(report));
      return Promise.all([
        every(BEAT_MS, () => uptime.beat().finally(() => rooms.tick(Date.now()))),
        every(EXPIRY_MS, async () => {
          const games = await expireGames(store, rooms, parts.keepDays, signal);
          if (games > 0) log('info', 'expired', { games });
        }),
      ]);
    },
    endStreams: () => streams.close(),
    async close() {
      await rooms.drain();
      await database.close();
    },
  };
}

/** The rest of the app needs no server, so it is still worth serving. */
function withoutDatabase({ message }: NoDriverError, log: Log): GameService {
  log('warn', 'no-database', { cause: message });
  const refuse = (): never => {
    throw new Refusal(503, 'no-database', 'This server has no database, so it holds no games.');
  };
  return {
    whyNoGames: `Online play is off: ${message}. Use --db postgres://… to have it.`,
    routes: new Hono<Env>().all('*', refuse),
    checkHealth: refuse,
    keepUp: async () => {},
    endStreams() {},
    async close() {},
  };
}

export async function openGameService(parts: ServiceParts): Promise<GameService> {
  try {
    return await withDatabase(parts);
  } catch (error) {
    if (error instanceof NoDriverError) return withoutDatabase(error, parts.log);
    throw error;
  }
}
