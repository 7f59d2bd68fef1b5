import type { Language } from '../../core/language.js';
import { RecordError } from '../../records/errors.js';
import { MAX_BYTES, MAX_MEGABYTES, readUpTo } from '../../records/limits.js';
import { readRecordsInBrowser } from '../../records/read-in-browser.js';
import { RECORD_WORDS } from '../../ui/index.js';
import type { SourceListener } from '../source.js';
import { ProblemSource } from './problem.js';
import type { RecordSource } from './record-source.js';
import { ReplaySource } from './replay.js';
import type { RecordRequest } from './request.js';

/** A function says why there is no record. */
export type Loaded = RecordSource | ((language: Language) => string);

async function fetchBytes(address: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const bytes = response.body ? await readUpTo(response.body, MAX_BYTES) : new Uint8Array();
  if (!bytes) throw new RecordError('too-large', MAX_MEGABYTES);
  return bytes;
}

/** Of a collection, the first game. */
export async function openRecord(
  { address, text = '', isProblem }: RecordRequest,
  listener: SourceListener,
  signal: AbortSignal,
): Promise<Loaded> {
  try {
    const [record] = await readRecordsInBrowser(address ? await fetchBytes(address, signal) : text);
    const source = new (isProblem ? ProblemSource : ReplaySource)(record, listener);
    source.openAt();
    return source;
  } catch (error) {
    return (language) => {
      const { errors, unreachable } = RECORD_WORDS[language];
      if (error instanceof RecordError) return errors[error.code](error.detail);
      const { message } = error as Error;
      return address ? unreachable(address.slice(0, 200), message) : message;
    };
  }
}
