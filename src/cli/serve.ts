import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import { logToStandardError as log } from '../server/log.js';
import { startServer, type RunningServer, type ServerOptions } from '../server/server.js';
import { backUp } from '../server/store/backup.js';
import { usualDatabaseFile } from '../server/store/usual-file.js';

export type ServeFlags = Omit<ServerOptions, 'db' | 'appFolder' | 'log'> & { readonly db?: string };

/** Beside the built command line. */
const APP_FOLDER = fileURLToPath(new URL('app', import.meta.url));

function announce({ url, networkUrls, whyNoGames }: RunningServer): void {
  const lines = [`kokyu is ready at ${url}`];
  if (whyNoGames) lines.push(whyNoGames);
  for (const other of networkUrls) lines.push(`On this network: ${other}`);
  if (networkUrls.length > 0) lines.push(renderUnicodeCompact(networkUrls[0], { border: 2 }));
  console.log(lines.join('\n'));
}

export async function serve(flags: ServeFlags): Promise<void> {
  // Left alone, V8 collects the whole heap every few seconds under load, and moves wait for it.
  setFlagsFromString('--heap-growing-percent=150');
  // Node would print a library's warning as plain text, in the middle of the log.
  process.removeAllListeners('warning');
  process.on('warning', ({ message }) => log('warn', 'warning', { cause: message }));
  // The handlers stay, because npm passes on a Ctrl+C that has already reached us.
  const asked = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const db = flags.db || usualDatabaseFile(log);
  const server = await startServer({ ...flags, db, appFolder: APP_FOLDER, log });
  announce(server);
  await asked;
  await server.stop();
}

export function backup(file: string, db?: string): void {
  backUp(db || usualDatabaseFile(log), file);
}
