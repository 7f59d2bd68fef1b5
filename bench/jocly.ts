import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

interface JoclyMove {
  readonly pos: string;
}

interface JoclyLevel {
  readonly label: string;
  readonly maxNodes?: number;
  readonly maxDuration?: number;
}

interface JoclyMatch {
  getPossibleMoves(): Promise<JoclyMove[]>;
  applyMove(move: JoclyMove): Promise<unknown>;
  getFinished(): Promise<{ finished: boolean }>;
  machineSearch(options: { level: JoclyLevel }): Promise<{ move: JoclyMove }>;
}

export interface Jocly {
  createMatch(game: string): Promise<JoclyMatch>;
  getGameConfig(game: string): Promise<{ model: { levels: JoclyLevel[] } }>;
}

/** Jocly is under the AGPL, so it is installed apart from the project's dependencies. */
export function loadJocly(): Jocly {
  const folder = fileURLToPath(new URL('../.cache/jocly', import.meta.url));
  const installed = `${folder}/node_modules/jocly`;
  if (!existsSync(installed)) {
    mkdirSync(folder, { recursive: true });
    const words = ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', 'jocly@0.9.13'];
    execFileSync('npm', words, { stdio: ['ignore', 2, 2] });
  }
  return createRequire(import.meta.url)(installed);
}
