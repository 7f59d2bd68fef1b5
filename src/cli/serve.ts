import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import type { Addresses } from '../server/addresses.js';
import { startServer } from '../server/server.js';

export interface ServeFlags {
  readonly port?: number;
  readonly host: string;
  readonly db?: string;
}

/** Beside the built command line. */
const APP_FOLDER = fileURLToPath(new URL('app', import.meta.url));

function announce({ url, networkUrls }: Addresses): void {
  const lines = [`kokyu is ready at ${url}`];
  for (const other of networkUrls) lines.push(`On this network: ${other}`);
  if (networkUrls.length > 0) lines.push(renderUnicodeCompact(networkUrls[0], { border: 2 }));
  console.log(lines.join('\n'));
}

export async function serve(flags: ServeFlags): Promise<void> {
  const server = await startServer({ ...flags, appFolder: APP_FOLDER });
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => void server.stop());
  announce(server);
}
