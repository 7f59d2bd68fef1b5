import { mkdirSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { createEngineClient } from '../engine/node/client.js';
import type { EngineClient } from '../engine/engine-client.js';
import { RecordError } from '../records/errors.js';
import { writeSgf } from '../records/sgf/write.js';
import { mainLine, type GameRecord } from '../records/tree.js';
import { annotate } from '../review/annotate.js';
import { PHRASES } from '../review/explain.js';
import { GameReview, MOST_MOVES } from '../review/game-review.js';
import { reportFailure } from './failure.js';
import {
  checkOutput,
  editPath,
  fileError,
  inputName,
  refuseToReplace,
  statOf,
  writeOutput,
  type FilePath,
} from './files.js';
import { listRecords } from './record-folder.js';
import { loadRecords, printWarnings, refuseToLoseParts } from './record-input.js';
import { printable } from '../core/errors.js';

interface Flags {
  readonly output?: string;
  readonly visits?: number;
  readonly model?: string;
  readonly threads: number;
  readonly seed: number;
  readonly lang: keyof typeof PHRASES;
}

interface Reviewer {
  readonly engineClient: EngineClient;
  readonly flags: Flags;
  /** Aborted, with the signal's name, by Ctrl+C or a request to end. */
  readonly stop: AbortController;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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

async function reviewGame(record: GameRecord, label: string, reviewer: Reviewer): Promise<void> {
  const { engineClient, flags, stop } = reviewer;
  const analysis = new GameReview(record);
  const { plies, line, transcript } = analysis;
  if (mainLine(record.root).length > line.length) {
    console.error(`warning: Only the first ${MOST_MOVES} moves are reviewed.`);
  }
  const show = progressOf(label, plies.length);
  await analysis.run(engineClient, {
    visits: flags.visits,
    signal: stop.signal,
    onProgress: () => show(analysis.searchedMoves),
  });
  const { game } = transcript.options;
  annotate(line, analysis, { phrases: PHRASES[flags.lang], game, name: (move) => move });
  console.error(`${label}: moves ${plies.length}, mistakes marked ${analysis.mistakes.length}`);
}

/** Gives how many games it got through. One that cannot be analysed is reported, and kept as it was. */
async function reviewGames(
  records: GameRecord[],
  name: string,
  reviewer: Reviewer,
): Promise<number> {
  for (const [index, record] of records.entries()) {
    const label = name + (records.length > 1 ? `, game ${index + 1}` : '');
    try {
      await reviewGame(record, label, reviewer);
    } catch (error) {
      if (reviewer.stop.signal.aborted) return index;
      if (!(error instanceof RecordError)) throw error;
      reportFailure(fileError(label, error));
    }
  }
  return records.length;
}

/** After a stop, the games that were not reached are written as they were, so none is lost. */
async function reviewFile(
  records: GameRecord[],
  input: FilePath,
  output: FilePath | undefined,
  reviewer: Reviewer,
): Promise<void> {
  const name = printable(inputName(input));
  printWarnings(records);
  refuseToLoseParts(records, input, output);
  const onSignal = (signal: string): void => reviewer.stop.abort(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  try {
    const done = await reviewGames(records, name, reviewer);
    if (done > 0) writeOutput(writeSgf(records), output);
    if (done < records.length) {
      const kept = done > 0 ? 'the others are written as they were' : 'nothing is written';
      console.error(`${name}: stopped with ${done} of ${records.length} games reviewed; ${kept}`);
    }
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
  }
}

/** One bad file does not stop the rest. */
async function reviewFolder(folder: string, reviewer: Reviewer): Promise<void> {
  const { flags, stop } = reviewer;
  const entries = listRecords(folder, flags.output === '-' ? undefined : flags.output);
  for (const { output } of entries) {
    if (!output) continue;
    const parent = editPath(dirname, output);
    try {
      mkdirSync(parent, { recursive: true });
    } catch (error) {
      throw fileError(String(parent), error);
    }
    checkOutput(output);
  }
  for (const [index, { input, output }] of entries.entries()) {
    if (stop.signal.aborted) return;
    console.error(`File ${index + 1} of ${entries.length}`);
    const records = await loadRecords(input).catch(reportFailure);
    if (records) await reviewFile(records, input, output, reviewer);
  }
}

export async function review(path: string, flags: Flags): Promise<void> {
  const { model, threads, seed, output } = flags;
  const isFolder = statOf(path)?.isDirectory();
  if (model) refuseToReplace(model, output, 'a record would replace the network');
  if (!isFolder) checkOutput(output);
  const engineClient = await createEngineClient({ model, threads, seed });
  const reviewer = { engineClient, flags, stop: new AbortController() };
  try {
    if (isFolder) await reviewFolder(path, reviewer);
    else await reviewFile(await loadRecords(path), path, output, reviewer);
  } finally {
    await engineClient.close();
  }
  const { aborted, reason } = reviewer.stop.signal;
  if (aborted) process.exitCode = 128 + constants.signals[reason as NodeJS.Signals];
}
