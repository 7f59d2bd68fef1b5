import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface Program {
  /** Names it may have on PATH. */
  names: string[];
  /** The environment variable that overrides the search. */
  setting: string;
  aptPackage: string;
  /** What to tell the users of macOS and Windows. */
  elsewhere: { darwin: string; win32: string };
  /** Where to look besides PATH. */
  folders?: () => string[];
}

function locate({ names, folders }: Program) {
  const searched = [...(process.env.PATH ?? '').split(delimiter), ...(folders?.() ?? [])];
  const files = names.map((name) => (process.platform === 'win32' ? `${name}.exe` : name));
  return searched.flatMap((folder) => files.map((file) => join(folder, file))).find(existsSync);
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
    if (process.platform === 'linux' && !locate(program)) installWithApt(program.aptPackage);
  } catch (error) {
    cause = error;
  }
  const path = locate(program);
  if (path) return path;
  const advice: Partial<Record<NodeJS.Platform, string>> = {
    ...program.elsewhere,
    linux: `Run "sudo apt-get install ${program.aptPackage}" (on Debian or Ubuntu)`,
  };
  throw new Error(
    `The tests need ${program.names[0]}. ${advice[process.platform] ?? 'Install it'}, or set ${program.setting} to its path.`,
    { cause },
  );
}

export const chromiumPath = () =>
  findOrInstall({
    names: ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome', 'chrome'],
    setting: 'KOKYU_CHROMIUM',
    aptPackage: 'chromium',
    elsewhere: {
      darwin: 'Run "brew install --cask google-chrome"',
      win32: 'Run "winget install Google.Chrome"',
    },
    folders: () => [
      '/Applications/Google Chrome.app/Contents/MacOS',
      ...[process.env.ProgramFiles, process.env.LOCALAPPDATA].flatMap((folder) =>
        folder ? join(folder, 'Google', 'Chrome', 'Application') : [],
      ),
    ],
  });

export const gnuGoPath = () =>
  findOrInstall({
    names: ['gnugo'],
    setting: 'KOKYU_GNUGO',
    aptPackage: 'gnugo',
    elsewhere: {
      darwin: 'Run "brew install gnu-go"',
      win32: 'Put gnugo.exe, of GNU Go 3.8, in a folder on PATH',
    },
    folders: () => ['/usr/games'],
  });
