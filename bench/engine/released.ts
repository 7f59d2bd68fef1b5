import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { GtpPlayer, type Player } from '../../src/arena/players.js';
import { MOVE_TIMEOUT_MS } from './match.js';

const PROJECT = join(import.meta.dirname, '../..');

/** An earlier kokyu, built once from this checkout's history. Its time is on the clock. */
export function releasedPlayer(commit: string, game: string, budgetMs: number): Player {
  const folder = join(PROJECT, '.cache', commit);
  const program = join(folder, 'dist/cli.js');
  if (!existsSync(program)) {
    mkdirSync(folder, { recursive: true });
    const input = execFileSync('git', ['archive', commit], { cwd: PROJECT, maxBuffer: 2 ** 28 });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    execFileSync('npm', ['ci'], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  const flags = `--game ${game} --time ${budgetMs / 1000} --no-resign --override-version ${commit}`;
  return new GtpPlayer(`"${process.execPath}" "${program}" gtp ${flags}`, MOVE_TIMEOUT_MS);
}
