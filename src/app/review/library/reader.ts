import { RecordError, type RecordErrorCode } from '../../../records/errors.js';
import { readRecordsInBrowser } from '../../../records/read-in-browser.js';
import { newRecord, type NewRecord } from './entry.js';
import { membersOf, type Member, type Source } from './sources.js';

/** A file that could not be read. Without a code, it could not even be opened or unpacked. */
export interface Refusal {
  readonly fileName: string;
  readonly code?: RecordErrorCode | 'no-problem' | 'no-solution' | 'set-full';
  readonly detail?: string;
}

/** What has been read since the last batch. */
export interface Batch {
  readonly records: NewRecord[];
  readonly refusals: Refusal[];
  /** How much of all the sources is read, from 0 to 1. */
  share: number;
  isLast: boolean;
}

/** Few enough to be stored between two frames. */
const BATCH = 50;
/** Reading a small file is nearly all waiting, so some are read at once. */
const FILES_AT_ONCE = 16;

interface Step {
  readonly outcome: NewRecord | Refusal;
  /** Of one source, from 0 to 1. */
  readonly share: number;
}

function refusalOf(fileName: string, error: unknown): Refusal {
  return error instanceof RecordError
    ? { fileName, code: error.code, detail: error.detail }
    : { fileName };
}

async function* readMember({ name, read }: Member, share: number): AsyncGenerator<Step, void> {
  try {
    const records = await readRecordsInBrowser(await read());
    for (const [index, record] of records.entries()) {
      const fileName = records.length > 1 ? `${name} #${index + 1}`.trim() : name;
      yield { outcome: newRecord(record, fileName), share: share / records.length };
    }
  } catch (error) {
    yield { outcome: refusalOf(name, error), share };
  }
}

async function* readSources(sources: readonly Source[]): AsyncGenerator<Step, void> {
  for (let first = 0; first < sources.length; first += FILES_AT_ONCE) {
    const some = sources.slice(first, first + FILES_AT_ONCE);
    for (const [index, opened] of (await Promise.allSettled(some.map(membersOf))).entries()) {
      if (opened.status === 'rejected') {
        yield { outcome: refusalOf(some[index].name, opened.reason), share: 1 };
        continue;
      }
      for (const member of opened.value) yield* readMember(member, 1 / opened.value.length);
    }
  }
}

/** Reads files into records, a batch at a time. It runs in a worker, since one file may take seconds. */
export class Reader {
  private steps = readSources([]);
  private sources = 0;
  private done = 0;

  begin(sources: readonly Source[]): void {
    this.steps = readSources(sources);
    this.sources = sources.length;
  }

  async next(): Promise<Batch> {
    const batch: Batch = { records: [], refusals: [], share: 0, isLast: false };
    while (!batch.isLast && batch.records.length + batch.refusals.length < BATCH) {
      const { value: step } = await this.steps.next();
      if (!step) batch.isLast = true;
      else if ('sgf' in step.outcome) batch.records.push(step.outcome);
      else batch.refusals.push(step.outcome);
      this.done += step?.share ?? 0;
    }
    return { ...batch, share: this.done / this.sources };
  }
}
