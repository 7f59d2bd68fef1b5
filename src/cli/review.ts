import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { createEngineClient } from '../engine/node/client.js';
import type { EngineClient } from '../engine/engine-client.js';
import { RecordError } from '../records/errors.js';
import { writeSgf } from '../records/sgf/write.js';
import { mainLine, type GameRecord } from '../records/tree.js';
import { annotate } from '../review/annotate.js';
import { PHRASES } from '../review/explain.js';
import { GameReview, MOST_MOVES } from '../review/game-review.js';
import { reportFailure, UsageError } from './failure.js';
import { fileError, inputName, writeOutput } from './files.js';
import { loadRecords, printWarnings } from './record-input.js';
import { printable } from '../core/errors.js';

interface Flags {
  readonly output?: string;
  readonly visits?: number;
  readonly model?: string;
  readonly threads: number;
  readonly seed: number;
  readonly lang: keyof typeof PHRASES;
}

const RECORD_NAME = /\.(sgf|gib|ngf|ugf|ugi)(\.txt)?$/i;

/** A terminal gets one line that is rewritten; a log gets a line for each tenth. */
function progressOf(label: string, total: number): (done: number) => void {
  let shown = -1;
  return (done) => {
    const step = process.stderr.isTTY ? done : Math.floor((10 * done) / Math.max(1, total));
    if (step === shown || done === total) return;
    shown = step;
    process.stderr.write(`${label}: move ${done} of ${total}${process.stderr.isTTY ? '\r' : '\n'}`);
  };
}

async function reviewGame(
  record: GameRecord,
  label: string,
  engineClient: EngineClient,
  flags: Flags,
) {
  const analysis = new GameReview(record);
  const { plies, line, transcript } = analysis;
  if (mainLine(record.root).length > line.length) {
    console.error(`warning: Only the first ${MOST_MOVES} moves are reviewed.`);
  }
  const show = progressOf(label, plies.length);
  await analysis.run(engineClient, {
    visits: flags.visits,
    onProgress: () => show(analysis.searchedMoves),
  });
  const { game } = transcript.options;
  annotate(line, analysis, { phrases: PHRASES[flags.lang], game, name: (move) => move });
  console.error(`${label}: moves ${plies.length}, mistakes marked ${analysis.mistakes.length}`);
}

/** A game that cannot be analysed is reported, and is kept as it was. */
async function reviewFile(path: string, engineClient: EngineClient, flags: Flags): Promise<string> {
  const records = await loadRecords(path);
  printWarnings(records);
  for (const [index, record] of records.entries()) {
    const label = printable(inputName(path)) + (records.length > 1 ? `, game ${index + 1}` : '');
    await reviewGame(record, label, engineClient, flags).catch((error: unknown) => {
      if (!(error instanceof RecordError)) throw error;
      reportFailure(fileError(label, error));
    });
  }
  return writeSgf(records);
}

/** The records in a folder and below it, leaving out those of an earlier run into `output`. */
function listRecords(folder: string, output?: string): string[] {
  const isOutput = (name: string): boolean =>
    output !== undefined && resolve(folder, name).startsWith(resolve(output) + sep);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const found = names.filter((name) => RECORD_NAME.test(name) && !isOutput(name)).sort();
  if (found.length === 0) throw new Error(`${folder}: no SGF, GIB, NGF or UGF file is in it`);
  return found;
}

/** One bad file does not stop the rest. */
async function reviewFolder(
  folder: string,
  engineClient: EngineClient,
  flags: Flags,
): Promise<void> {
  const output = flags.output === '-' ? undefined : flags.output;
  if (output && (resolve(folder) + sep).startsWith(resolve(output) + sep)) {
    throw new UsageError('--output must not be or contain the folder that is reviewed');
  }
  const names = listRecords(folder, output);
  for (const [index, name] of names.entries()) {
    console.error(`File ${index + 1} of ${names.length}`);
    // The old ending stays in the name, so that x.gib and x.sgf cannot collide.
    const target = output && join(output, /\.sgf$/i.test(name) ? name : `${name}.sgf`);
    if (target) mkdirSync(dirname(target), { recursive: true });
    await reviewFile(join(folder, name), engineClient, flags).then(
      (sgf) => writeOutput(sgf, target),
      reportFailure,
    );
  }
}

export async function review(path: string, flags: Flags): Promise<void> {
  const { model, threads, seed } = flags;
  const engineClient = await createEngineClient({ model, threads, seed });
  try {
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
    if (isFolder) await reviewFolder(path, engineClient, flags);
    else writeOutput(await reviewFile(path, engineClient, flags), flags.output);
  } finally {
    await engineClient.close();
  }
}
