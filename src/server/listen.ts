import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from 'node:http';

const USUAL_PORT = 5959;
/** A browser keeps saved games by port, so a few fixed ones come before any free one. */
const FALLBACK_PORTS = [USUAL_PORT, USUAL_PORT + 1, USUAL_PORT + 2, USUAL_PORT + 3, 0];
/** Every stream reconnects at once after a restart. */
const BACKLOG = 4096;
const GRACE_MS = 3000;

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
    case 'EACCES':
      return `This user may not open port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this computer. Use --host 0.0.0.0 for all of them.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}

/** Listens on `port`, or without one on the usual port or a free one. */
export async function listen(server: Server, host: string, port?: number): Promise<void> {
  const ports = port === undefined ? FALLBACK_PORTS : [port];
  for (let attempt = 0; ; attempt++) {
    try {
      await once(server.listen(ports[attempt], host, BACKLOG), 'listening');
      return;
    } catch (caught) {
      const error = caught as NodeJS.ErrnoException;
      if (error.code === 'EADDRINUSE' && attempt + 1 < ports.length) continue;
      throw new Error(explain(error, host, ports[attempt]), { cause: error });
    }
  }
}

/** Gives the function that closes `server` once its answers are sent, or have had time enough. */
export function gracefulCloser(server: Server, endStreams: () => void): () => Promise<void> {
  let unanswered = 0;
  server.on('request', (_, response) => {
    unanswered++;
    response.once('close', () => unanswered--);
  });
  return async () => {
    const closed = once(server.close(), 'close');
    const deadline = performance.now() + GRACE_MS;
    while (unanswered > 0 && performance.now() < deadline) {
      endStreams();
      await sleep(10);
    }
    server.closeAllConnections();
    await closed;
  };
}
