import type { AddressInfo } from 'node:net';
import { addressesOf, type Addresses } from './addresses.js';
import { createHttpServer } from './http.js';
import { gracefulCloser, listen } from './listen.js';
import { openGameService, type GameService, type ServiceOptions } from './service.js';
import { databaseName } from './store/open.js';
import { faultReporter } from './upkeep.js';

export interface ServerOptions extends ServiceOptions {
  readonly host: string;
  readonly port?: number;
  readonly appFolder: string;
  readonly logRequests?: boolean;
}

export interface RunningServer extends Addresses, Pick<GameService, 'whyNoGames'> {
  /** Answers the requests under way, ends every stream and closes the database. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { log, appFolder } = options;
  const report = faultReporter(log);
  const networkUrl = (): string | undefined => addresses.networkUrls[0];
  const service = await openGameService({ ...options, report, networkUrl });
  const requestLog = options.logRequests ? log : undefined;
  const server = createHttpServer({ ...service, appFolder, report, requestLog });
  const closeHttp = gracefulCloser(server, service.endStreams);
  try {
    await listen(server, options.host, options.port);
  } catch (error) {
    await service.close();
    throw error;
  }

  const stopping = new AbortController();
  const upkeep = service.keepUp(stopping.signal);
  const addresses = addressesOf(server.address() as AddressInfo);
  const { whyNoGames } = service;
  const database = whyNoGames ? undefined : databaseName(options.db);
  log('info', 'started', { url: addresses.url, database });

  return {
    ...addresses,
    whyNoGames,
    async stop() {
      stopping.abort();
      await Promise.all([closeHttp(), upkeep]);
      await service.close();
      log('info', 'stopped');
    },
  };
}
