import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { reportOn } from '../../src/cli/inspect.js';
import { readRecords, RecordError } from '../../src/records/index.js';

export const samplePath = (name: string) =>
  fileURLToPath(new URL(`../fixtures/records/${name}`, import.meta.url));

export const sample = (name: string) => readFileSync(samplePath(name));

export const EXPECTED: Record<string, Record<string, unknown>> = JSON.parse(
  sample('expected.json').toString(),
);

export const readOne = (source) => readRecords(source)[0];

/** What `kokyu inspect --json` says of a file. */
export function inspected(source) {
  const records = readRecords(source);
  return JSON.parse(JSON.stringify(reportOn(records, records[0])));
}

export const repairsOf = (source) => readOne(source).repairs.map(({ code }) => code);

/** The code of the `RecordError` that `work` throws. */
export function refusal(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof RecordError) return error.code;
    throw error;
  }
  return 'not refused';
}

/** Text as Latin-1, with arrays of bytes between. */
export const bytes = (...parts: (string | number[])[]) =>
  Buffer.concat(parts.map((part) => Buffer.from(part as string, 'latin1')));

export const hex = (digits: string) => [...Buffer.from(digits, 'hex')];
