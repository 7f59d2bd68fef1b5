import { createReadStream, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

const STANDARD_STREAM = '-';
const MEGABYTE = 1_000_000;

/** A file argument as messages call it. */
export function inputName(path: string): string {
  return path === STANDARD_STREAM ? 'standard input' : path;
}

/** An error that names the file, and the cause in plain words. */
export function fileError(name: string, cause: unknown): Error {
  const { code, errno = 0, message } = cause as NodeJS.ErrnoException;
  const words = code === 'EISDIR' ? 'is a directory' : getSystemErrorMap().get(errno)?.[1];
  return new Error(`${name}: ${words ?? message}`, { cause });
}

/** The bytes of a file, or of standard input for `-`. Gives up as soon as there are too many. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  const checkSize = (size: number): void => {
    if (size > maxBytes) throw new Error(`the file is larger than ${maxBytes / MEGABYTE} MB`);
  };
  try {
    if (path !== STANDARD_STREAM) checkSize(statSync(path).size);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === STANDARD_STREAM ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      checkSize((size += chunk.length));
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError(inputName(path), error);
  }
}

/** Writes a command's result to a file, or to standard output for `-` or no path. */
export function writeOutput(text: string, path = STANDARD_STREAM): void {
  if (path === STANDARD_STREAM) {
    process.stdout.write(text);
    return;
  }
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw fileError(path, error);
  }
}
