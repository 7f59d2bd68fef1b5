import { parseRecords } from '../../../records/parse.js';
import { Importer } from '../../review/library/importer.js';
import type { Batch, Refusal } from '../../review/library/reader.js';
import type { Source } from '../../review/library/sources.js';
import { go } from '../../shell/router.js';
import { puzzleWords } from '../current-words.js';
import { SetBuilder } from './set-builder.js';
import { saveSet } from './stored.js';

const SHOW_EVERY_MS = 200;

/** The folder, zip or file that they came from. */
function nameOf(sources: readonly Source[], event?: string): string {
  const [{ name }] = sources;
  const folder = name.includes('/') ? name.split('/')[0] : '';
  const file = sources.length === 1 && (event ?? name.replace(/\.\w+$/, ''));
  return folder || file || puzzleWords().sets.unnamed;
}

/** Makes files into a set of problems. */
class SetImporter extends Importer {
  /** The set that was made last. */
  setId?: string;

  protected async take(
    batches: AsyncIterable<Batch>,
    sources: readonly Source[],
    signal: AbortSignal,
  ): Promise<void> {
    const builder = new SetBuilder();
    const refusals: Refusal[] = [];
    let share = 0;
    let shownAt = 0;
    const show = (): void => {
      this.show({ share, added: builder.problems.length, known: 0, refusals });
      shownAt = performance.now();
    };
    this.setId = undefined;
    if (location.hash === '#/open') go('/puzzles');
    for await (const batch of batches) {
      refusals.push(...batch.refusals);
      for (const { sgf, description } of batch.records) {
        if (signal.aborted) break;
        const code = await builder.add(parseRecords(sgf)[0]);
        if (code) refusals.push({ fileName: description.fileName, code });
        if (performance.now() - shownAt > SHOW_EVERY_MS) show();
        // What is left is named once, and not read.
        if (code === 'set-full') this.stop();
      }
      ({ share } = batch);
    }
    show();
    if (builder.problems.length === 0) return;
    this.setId = saveSet(nameOf(sources, builder.event), builder.problems);
    if (location.hash.startsWith('#/puzzles')) go(`/sets/${this.setId}`);
  }
}

export const setImporter = new SetImporter();
