import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { addressesOf, type Addresses } from './addresses.js';
import { setSecurityHeaders } from './headers.js';
import { listen } from './listen.js';
import { serveFiles } from './static.js';

export interface ServerOptions {
  readonly host: string;
  readonly port?: number;
  readonly appFolder: string;
}

export interface RunningServer extends Addresses {
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const answer = getRequestListener(new Hono().get('*', serveFiles(options.appFolder)).fetch);
  const server = createServer((request, response) => {
    setSecurityHeaders(response);
    void answer(request, response);
  });
  const addresses = addressesOf(await listen(server, options.host, options.port));
  return { ...addresses, stop: () => new Promise((resolve) => server.close(() => resolve())) };
}
