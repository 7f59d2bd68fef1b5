import { parseRecords } from '../../../records/parse.js';
import { isPlainlyProblem } from '../../puzzles/sets/problem-file.js';
import { go } from '../../shell/router.js';
import { openLibrary } from './backup.js';
import type { NewRecord } from './entry.js';
import { Importer, type ImportState } from './importer.js';
import { openNewRecord } from './opening.js';
import type { Batch } from './reader.js';
import { addRecords } from './records.js';
import type { Source } from './sources.js';

/** The progress of a quick import is not worth leaving the screen for. */
const SHOW_AFTER_MS = 300;
/** No problem's file is longer, and reading one that is would be felt. */
const LONGEST_PROBLEM = 200_000;

const isProblem = ({ sgf }: NewRecord): boolean =>
  sgf.length < LONGEST_PROBLEM && isPlainlyProblem(parseRecords(sgf)[0]);

/** A problem goes to the trainer, since the editor would show its answer. */
async function openAlone(record: NewRecord): Promise<void> {
  if (!isProblem(record)) return openNewRecord(record);
  const { solveRecords } = await import('../../puzzles/sets/opening.js');
  await solveRecords(parseRecords(record.sgf), record.description.fileName.replace(/\.\w+$/, ''));
}

/** Adds files to the kept records. One record alone opens at once. */
class RecordImporter extends Importer {
  /** The files of the last import, if they look like problems. */
  problemFiles?: readonly Source[];

  protected async take(batches: AsyncIterable<Batch>, sources: readonly Source[]): Promise<void> {
    let state: ImportState = { share: 0, added: 0, known: 0, refusals: [] };
    let usedAt = Date.now();
    const showing = setTimeout(() => go('/open'), SHOW_AFTER_MS);
    this.problemFiles = undefined;
    await openLibrary();
    for await (const { records, refusals, share, isLast } of batches) {
      const isFirst = state.share === 0;
      clearTimeout(showing);
      if (isFirst && isLast && records.length === 1 && refusals.length === 0) {
        this.show(undefined);
        return openAlone(records[0]);
      }
      if (isFirst) go('/open');
      if (isFirst && records.some(isProblem)) this.problemFiles = sources;
      // The list has the newest first, and so the files of one import in their own order.
      const added = await addRecords(records, () => (usedAt -= 0.001));
      state = {
        share,
        added: state.added + added,
        known: state.known + records.length - added,
        refusals: [...state.refusals, ...refusals],
      };
      this.show(state);
    }
  }
}

export const recordImporter = new RecordImporter();
