import { readdirSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { reportFailure, UsageError } from './failure.js';
import { editPath, fileError, identityOf, statOf } from './files.js';

const RECORD_NAME = /\.(sgf|gib|ngf|ugf|ugi)(\.txt)?$/i;

/** A record in a folder, and where its SGF goes if there is an output folder. */
export interface FolderEntry {
  readonly input: Buffer;
  readonly output?: Buffer;
}

/**
 * The records under `folder`, by their paths from there. Links are followed, but no folder is
 * entered twice, nor any whose identity is in `seen` from the start.
 */
function* recordsUnder(root: string, folder: Buffer, seen: Set<string>): Generator<Buffer> {
  const path = editPath(join, root, folder);
  let names: Buffer[] = [];
  try {
    names = readdirSync(path, 'buffer').sort(Buffer.compare);
  } catch (error) {
    reportFailure(fileError(String(path), error));
  }
  for (const name of names) {
    const stats = statOf(editPath(join, path, name));
    const found = editPath(join, folder, name);
    if (stats?.isDirectory()) {
      if (seen.has(identityOf(stats))) continue;
      seen.add(identityOf(stats));
      yield* recordsUnder(root, found, seen);
    } else if (RECORD_NAME.test(String(name)) && (stats?.isFile() ?? true)) {
      // A broken link is listed too, so that it is reported.
      yield found;
    }
  }
}

/** A name for each file that no other has, even on a disk that ignores letter case. */
function outputNames(names: readonly Buffer[]): Map<Buffer, Buffer> {
  const isSgf = (name: Buffer): boolean => /\.sgf$/i.test(String(name));
  const keyOf = (name: Buffer): string => String(name).normalize().toLowerCase();
  const taken = new Set<string>();
  const outputs = new Map<Buffer, Buffer>();
  // SGF files choose first, and so keep their names.
  for (const name of [...names.filter(isSgf), ...names.filter((each) => !isSgf(each))]) {
    let output = isSgf(name) ? name : editPath((it) => `${it}.sgf`, name);
    for (let number = 2; taken.has(keyOf(output)); number++) {
      output = editPath((it) => `${it.replace(/\.sgf$/i, '')}-${number}.sgf`, name);
    }
    taken.add(keyOf(output));
    outputs.set(name, output);
  }
  return outputs;
}

/** The records in a folder and below it, leaving out those of an earlier run into `output`. */
export function listRecords(folder: string, output?: string): FolderEntry[] {
  const withSep = (path: string): string => join(realpathSync.native(path), sep);
  if (output && statOf(output) && withSep(folder).startsWith(withSep(output))) {
    throw new UsageError('--output must not be or contain the folder that is reviewed');
  }
  const known = [folder, output].flatMap((path) => (path && statOf(path)) || []);
  const names = [...recordsUnder(folder, Buffer.alloc(0), new Set(known.map(identityOf)))];
  if (names.length === 0) throw new Error(`${folder}: no SGF, GIB, NGF or UGF file is in it`);
  const outputs = outputNames(names);
  return names.map((name) => ({
    input: editPath(join, folder, name),
    output: output ? editPath(join, output, outputs.get(name) ?? name) : undefined,
  }));
}
