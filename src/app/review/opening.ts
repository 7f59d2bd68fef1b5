import { RecordError } from '../../records/errors.js';
import { MAX_BYTES, MAX_MEGABYTES } from '../../records/limits.js';
import { readRecordsInBrowser } from '../../records/read-in-browser.js';
import type { GameRecord } from '../../records/tree.js';
import { RECORD_WORDS } from '../../ui/index.js';
import { language } from '../shell/appearance.js';
import { go } from '../shell/router.js';
import { saveRecord, type SaveOptions } from './saved-records.js';
import { reviewWords } from './words/words.js';

export interface Refusal {
  /** Empty for pasted text. */
  readonly fileName: string;
  readonly say: () => string;
}

/** What came of the files that were opened last. "Open a record" shows it. */
export const opened = Object.assign(new EventTarget(), {
  isReading: false,
  records: [] as readonly GameRecord[],
  refusals: [] as readonly Refusal[],
});

function update(change: Partial<typeof opened>): void {
  Object.assign(opened, change).dispatchEvent(new Event('change'));
}

/** Shows any record in the review screen. With a `player`, its analysis starts at once. */
export function openRecord(record: GameRecord, options: SaveOptions = {}): void {
  go(`/review/${options.player ? 'analyse' : 'record'}/${saveRecord(record, options)}`);
}

async function read(source: File | string): Promise<GameRecord[]> {
  if (typeof source === 'string') return readRecordsInBrowser(source);
  if (source.size > MAX_BYTES) throw new RecordError('too-large', MAX_MEGABYTES);
  return readRecordsInBrowser(await source.arrayBuffer());
}

function refusalOf(source: File | string, error: unknown): Refusal {
  return {
    fileName: typeof source === 'string' ? '' : source.name,
    say: () =>
      error instanceof RecordError
        ? RECORD_WORDS[language()].errors[error.code](error.detail)
        : reviewWords().open.unreadable,
  };
}

/** One game opens at once. Several are listed, and so is whatever could not be read. */
export async function openSources(sources: readonly (File | string)[]): Promise<void> {
  update({ isReading: true, refusals: [] });
  const games: GameRecord[][] = [];
  const refusals: Refusal[] = [];
  for (const source of sources) {
    await read(source).then(
      (records) => games.push(records),
      (error: unknown) => refusals.push(refusalOf(source, error)),
    );
  }
  const records = games.flat();
  const isSingle = records.length === 1 && refusals.length === 0;
  update({ isReading: false, records: isSingle ? [] : records, refusals });
  if (isSingle) openRecord(records[0]);
  else go('/open');
}
