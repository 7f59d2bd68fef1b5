import { mkdirSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { printable } from '../core/errors.js';
import { createEngineClient } from '../engine/node/client.js';
import { RecordError } from '../records/errors.js';
import { writeSgf } from '../records/sgf/write.js';
import { mainLine, moveOf, type GameRecord } from '../records/tree.js';
import { Reviewer } from '../review/reviewer.js';
import type { ReviewOptions, ReviewProgress } from '../review/types.js';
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

interface Flags extends Pick<ReviewOptions, 'visits' | 'lang' | 'threads' | 'seed'> {
  readonly output?: string;
  readonly model?: string;
}

interface Job {
  readonly reviewer: Reviewer;
  readonly flags: Flags;
  /** Aborted, with the signal's name, by Ctrl+C or a request to end. */
  readonly stop: AbortController;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A terminal gets one line that is rewritten; a log gets a line for each tenth. */
function progressOf(label: string): (progress: ReviewProgress) => void {
  let shown = -1;
  return ({ done, total }) => {
    const step = process.stderr.isTTY ? done : Math.floor((10 * done) / Math.max(1, total));
    if (step === shown || done === total) return;
    shown = step;
    process.stderr.write(`${label}: move ${done} of ${total}${process.stderr.isTTY ? '\r' : '\n'}`);
  };
}

async function reviewGame(original: GameRecord, label: string, job: Job): Promise<GameRecord> {
  const { visits, lang } = job.flags;
  const options = { visits, lang, signal: job.stop.signal, onProgress: progressOf(label) };
  const { record, moves } = await job.reviewer.review(original, options);
  const marked = moves.filter(({ grade }) => grade).length;
  console.error(`${label}: moves ${moves.length}, mistakes marked ${marked}`);
  if (mainLine(record.root).filter(moveOf).length > moves.length) {
    console.error(`warning: Only the first ${moves.length} moves are reviewed.`);
  }
  return record;
}

/**
 * Replaces each game with its review, and gives how many it got through. One that cannot be analysed
 * is reported, and kept as it was.
 */
async function reviewGames(records: GameRecord[], name: string, job: Job): Promise<number> {
  for (const [index, record] of records.entries()) {
    const label = name + (records.length > 1 ? `, game ${index + 1}` : '');
    try {
      records[index] = await reviewGame(record, label, job);
    } catch (error) {
      if (job.stop.signal.aborted) return index;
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
  job: Job,
): Promise<void> {
  const name = printable(inputName(input));
  printWarnings(records);
  refuseToLoseParts(records, input, output);
  const onSignal = (signal: string): void => job.stop.abort(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  try {
    const done = await reviewGames(records, name, job);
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
async function reviewFolder(folder: string, job: Job): Promise<void> {
  const { flags, stop } = job;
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
    if (records) await reviewFile(records, input, output, job);
  }
}

export async function review(path: string, flags: Flags): Promise<void> {
  const { model, threads, seed, output } = flags;
  const isFolder = statOf(path)?.isDirectory();
  if (model) refuseToReplace(model, output, 'a record would replace the network');
  if (!isFolder) checkOutput(output);
  const reviewer = new Reviewer(createEngineClient, { model, threads, seed });
  const job = { reviewer, flags, stop: new AbortController() };
  try {
    await reviewer.prepare();
    if (isFolder) await reviewFolder(path, job);
    else await reviewFile(await loadRecords(path), path, output, job);
  } finally {
    await reviewer.close();
  }
  const { aborted, reason } = job.stop.signal;
  if (aborted) process.exitCode = 128 + constants.signals[reason as NodeJS.Signals];
}
