import { MAX_BYTES } from '../records/limits.js';
import { RecordError } from '../records/errors.js';
import { readRecords } from '../records/read.js';
import type { GameRecord } from '../records/tree.js';
import { fileError, inputName, readInput, refuseToReplace, type FilePath } from './files.js';

const MOST_WARNINGS = 100;

/** Every game in a file, or in standard input for `-`. */
export async function loadRecords(path: FilePath): Promise<GameRecord[]> {
  const bytes = await readInput(path, MAX_BYTES);
  try {
    return readRecords(bytes);
  } catch (error) {
    throw error instanceof RecordError ? fileError(inputName(path), error) : error;
  }
}

/** SGF may replace the file that it came from only if it holds all of that file's games and parts. */
export function refuseToLoseParts(
  records: readonly GameRecord[],
  input: FilePath,
  output?: FilePath,
): void {
  const isPartial = records.some(({ repairs }) =>
    repairs.some(({ code }) => code === 'game-skipped' || code === 'part-skipped'),
  );
  if (isPartial) refuseToReplace(input, output, 'the parts that cannot be read would be lost');
}

/** A game by its number, counted from 1. */
export function pickRecord(records: readonly GameRecord[], number = 1): GameRecord {
  if (number <= records.length) return records[number - 1];
  throw new Error(`there is no game ${number}: the file has ${records.length}`);
}

/** The warnings of a whole file. In a collection, each names its game. */
export function listWarnings(records: readonly GameRecord[]): string[] {
  const all = records.flatMap(({ warnings }, index) =>
    warnings.map((warning) => (records.length > 1 ? `Game ${index + 1}: ${warning}` : warning)),
  );
  if (all.length <= MOST_WARNINGS) return all;
  // The end of the list is where a cut-off file says so.
  const skipped = `Further warnings not listed: ${all.length - MOST_WARNINGS}.`;
  return [...all.slice(0, MOST_WARNINGS / 2), skipped, ...all.slice(-MOST_WARNINGS / 2)];
}

export function printWarnings(records: readonly GameRecord[]): void {
  for (const warning of listWarnings(records)) console.error(`warning: ${warning}`);
}

/** One game of a file, after printing its warnings to standard error. */
export async function loadRecord(path: string, number?: number): Promise<GameRecord> {
  const record = pickRecord(await loadRecords(path), number);
  printWarnings([record]);
  return record;
}
