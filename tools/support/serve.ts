import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export interface ServeOptions {
  /** By default a temporary file, removed by `stop`. */
  db?: string;
  port?: number;
  flags?: string[];
  /** A command that is to run Node, with its arguments. */
  wrapper?: string[];
}

/** Starts the built `kokyu serve` on a free port. `url` has no slash at its end. */
export async function serve({ db, port = 0, flags = [], wrapper = [] }: ServeOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'kokyu-serve-'));
  const words = ['serve', '--port', String(port), '--db', db ?? join(folder, 'games.db'), ...flags];
  const [command, ...rest] = [...wrapper, process.execPath, CLI, ...words];
  const child = spawn(command, rest, { stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const abandon = () => child.kill('SIGKILL');
  process.once('exit', abandon);
  const exited = once(child, 'close').then(([status]): number | null => {
    process.off('exit', abandon);
    rmSync(folder, { recursive: true, force: true });
    return status;
  });

  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const printed = /(http:\S+)\n/.exec(output.stdout);
      if (printed) resolve(printed[1]);
    });
    void exited.then(() => reject(new Error(`kokyu serve ended: ${output.stderr}`)));
  });

  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid as number,
    output,
    /** Resolves to the exit status. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
