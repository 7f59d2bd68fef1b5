import type { Language } from '../../core/language.js';
import { RecordError } from '../../records/errors.js';
import { MAX_BYTES, MAX_MEGABYTES, readUpTo } from '../../records/limits.js';
import { readRecordsInBrowser } from '../../records/read-in-browser.js';
import { RECORD_WORDS } from '../../ui/index.js';
import type { Source, SourceListener } from '../source.js';
import { ProblemSource } from './problem.js';
import { ReplaySource } from './replay.js';

async function fetchBytes(address: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const bytes = response.body ? await readUpTo(response.body, MAX_BYTES) : new Uint8Array();
  if (!bytes) throw new RecordError('too-large', MAX_MEGABYTES);
  return bytes;
}

/** The record, or a function that says why there is none. Of a collection, the first game. */
export async function openRecord(
  address: string,
  isProblem: boolean,
  listener: SourceListener,
  signal: AbortSignal,
): Promise<Source | ((language: Language) => string)> {
  try {
    const [record] = await readRecordsInBrowser(await fetchBytes(address, signal));
    return new (isProblem ? ProblemSource : ReplaySource)(record, listener);
  } catch (error) {
    return (language) => {
      const { errors, unreachable } = RECORD_WORDS[language];
      if (error instanceof RecordError) return errors[error.code](error.detail);
      return unreachable(address.slice(0, 200), (error as Error).message);
    };
  }
}
