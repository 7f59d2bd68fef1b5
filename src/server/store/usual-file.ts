import { accessSync, constants, lstatSync, mkdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, type Log } from '../log.js';

const FILE_NAME = 'games.db';

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA;
  return join(
    homedir(),
    process.platform === 'darwin' ? 'Library/Application Support' : '.local/share',
  );
}

function fileIn(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  return join(folder, FILE_NAME);
}

function temporaryFile(): string {
  const user = process.getuid?.() ?? 0;
  const folder = join(tmpdir(), `kokyu-${user}`);
  const file = fileIn(folder);
  if (lstatSync(folder).uid !== user) throw new Error(`${folder} belongs to another user`);
  return file;
}

/** The database without `--db`: in the user's data folder, whatever the working folder is. */
export function usualDatabaseFile(log: Log): string {
  try {
    return fileIn(join(dataFolder(), 'kokyu'));
  } catch (error) {
    const advice = 'Games are kept in the temporary folder. Choose a lasting place with --db.';
    log('warn', 'no-data-folder', { cause: causeOf(error), advice });
  }
  try {
    return temporaryFile();
  } catch (cause) {
    throw new Error(`There is nowhere to keep games (${causeOf(cause)}). Choose a file with --db.`);
  }
}
