import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { UsageError } from './failure.js';

const STANDARD_STREAM = '-';
const MEGABYTE = 1_000_000;

/** A name found in a folder is kept as bytes, since it need not be UTF-8. */
export type FilePath = string | Buffer;

/** Runs a function of `node:path` on bytes: in Latin-1, each byte is one character. */
export function editPath(edit: (...paths: string[]) => string, ...paths: FilePath[]): Buffer {
  return Buffer.from(edit(...paths.map((path) => Buffer.from(path).toString('latin1'))), 'latin1');
}

/** The same for two paths exactly when they lead to one file, through whatever links. */
export function identityOf({ dev, ino }: fs.BigIntStats): string {
  return `${dev} ${ino}`;
}

/** `undefined` if there is nothing there, or it cannot be reached. */
export function statOf(path: FilePath): fs.BigIntStats | undefined {
  try {
    return fs.statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** A file argument as messages call it. */
export function inputName(path: FilePath): string {
  return path === STANDARD_STREAM ? 'standard input' : String(path);
}

/** An error that names the file, and the cause in plain words. */
export function fileError(name: string, cause: unknown): Error {
  const { code, errno = 0, message } = cause as NodeJS.ErrnoException;
  const words = code === 'EISDIR' ? 'is a directory' : getSystemErrorMap().get(errno)?.[1];
  return new Error(`${name}: ${words ?? message}`, { cause });
}

/** The bytes of a file, or of standard input for `-`. Gives up as soon as there are too many. */
export async function readInput(path: FilePath, maxBytes: number): Promise<Uint8Array> {
  const checkSize = (size: number): void => {
    if (size > maxBytes) throw new Error(`the file is larger than ${maxBytes / MEGABYTE} MB`);
  };
  try {
    if (path !== STANDARD_STREAM) checkSize(fs.statSync(path).size);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === STANDARD_STREAM
      ? process.stdin
      : fs.createReadStream(path)) {
      chunks.push(chunk);
      checkSize((size += chunk.length));
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError(inputName(path), error);
  }
}

/** Throws if writing `output` would replace `input`. `loss` says what would go with it. */
export function refuseToReplace(input: FilePath, output: FilePath | undefined, loss: string): void {
  const target = output === undefined || output === STANDARD_STREAM ? undefined : statOf(output);
  if (!target?.isFile()) return;
  const source = input === STANDARD_STREAM ? fs.fstatSync(0, { bigint: true }) : statOf(input);
  if (source && identityOf(source) === identityOf(target)) {
    throw new UsageError(`${output} is the file that is read: ${loss}. Choose another --output.`);
  }
}

function naming(path: FilePath, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw fileError(String(path), error);
  }
}

/** Writes `text` beside the regular file at `path`, and gives both names to `finish`. */
function withCopy(
  path: FilePath,
  text: string,
  finish: (copy: Buffer, file: FilePath) => void,
): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const file = old ? fs.realpathSync.native(path, 'buffer') : path;
  const copy = editPath((name) => join(dirname(name), `.kokyu-${randomUUID()}.tmp`), file);
  try {
    fs.writeFileSync(copy, text, { flag: 'wx', mode: old?.mode, flush: true });
    if (old) fs.chmodSync(copy, old.mode);
    if (old && process.getuid?.() === 0) fs.chownSync(copy, old.uid, old.gid);
    finish(copy, file);
  } finally {
    fs.rmSync(copy, { force: true });
  }
}

/** A device or a pipe cannot be replaced, and has nothing to lose. */
function isStream(path: FilePath): boolean {
  const stats = statOf(path);
  if (stats?.isDirectory() || /[\\/]$/.test(String(path))) throw new Error('is a directory');
  return stats !== undefined && !stats.isFile();
}

/** Throws now what `writeOutput` would throw after long work, short of a full disk. */
export function checkOutput(path: FilePath = STANDARD_STREAM): void {
  if (path === STANDARD_STREAM) return;
  naming(path, () => isStream(path) || withCopy(path, '', () => {}));
}

/** Writes a command's result to a file, whole or not at all; for `-` or no path, to standard output. */
export function writeOutput(text: string, path: FilePath = STANDARD_STREAM): void {
  if (path !== STANDARD_STREAM) {
    naming(path, () =>
      isStream(path) ? fs.writeFileSync(path, text) : withCopy(path, text, fs.renameSync),
    );
  } else if (fs.fstatSync(1).isFile()) {
    // Into a file, `process.stdout` takes a write that was cut short for a whole one.
    naming('standard output', () => fs.writeFileSync(1, text));
  } else {
    process.stdout.write(text);
  }
}

/** Adds to the end of a file, whole or not at all. */
export function appendOutput(text: string, path: string): void {
  const size = Number(statOf(path)?.size ?? 0);
  naming(path, () => {
    try {
      fs.appendFileSync(path, text);
    } catch (error) {
      if (Number(statOf(path)?.size) > size) fs.truncateSync(path, size);
      throw error;
    }
  });
}
