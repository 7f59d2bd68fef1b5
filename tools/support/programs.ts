import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface Program {
  /** Names it may have on PATH. */
  names: string[];
  /** The environment variable that overrides the search. */
  setting: string;
  aptPackage: string;
  /** Where to look besides PATH. */
  folders?: () => string[];
}

function locate({ names, folders }: Program) {
  const searched = [...(process.env.PATH ?? '').split(delimiter), ...(folders?.() ?? [])];
  return searched.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

function installWithApt(aptPackage: string) {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  if (spawnSync(apt[0], [...apt.slice(1), '--version']).status !== 0) return;
  console.error(`Installing ${aptPackage}…`);
  // Two test files may ask at once, and apt runs one at a time.
  const run = (...words: string[]) =>
    execFileSync('flock', [import.meta.filename, ...apt, ...words], { stdio: 'pipe' });
  run('update');
  run('install', '-y', '--no-install-recommends', aptPackage);
}

/** The path of a program that the tests need: from its setting, from PATH, or newly installed. */
export function findOrInstall(program: Program): string {
  const chosen = process.env[program.setting];
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`${program.setting} names ${chosen}: no such file.`);
    return chosen;
  }
  let cause;
  try {
    if (!locate(program)) installWithApt(program.aptPackage);
  } catch (error) {
    cause = error;
  }
  const path = locate(program);
  if (path) return path;
  throw new Error(
    `The tests need ${program.names[0]}. Run "sudo apt-get install ${program.aptPackage}", or set ${program.setting} to its path.`,
    { cause },
  );
}

export const chromiumPath = () =>
  findOrInstall({
    names: ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'],
    setting: 'KOKYU_CHROMIUM',
    aptPackage: 'chromium',
    folders: () => ['/Applications/Google Chrome.app/Contents/MacOS'],
  });

export const gnuGoPath = () =>
  findOrInstall({
    names: ['gnugo'],
    setting: 'KOKYU_GNUGO',
    aptPackage: 'gnugo',
    folders: () => ['/usr/games'],
  });
