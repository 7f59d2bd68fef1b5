import { wrap } from 'comlink';
import { go } from '../../shell/router.js';
import { store } from '../../storage/store.js';
import { openLibrary } from './backup.js';
import { openNewRecord } from './opening.js';
import type { Batch, Reader, Refusal } from './reader.js';
import { addRecords } from './records.js';
import type { Source } from './sources.js';

/** How an import is going, or how it went. */
export interface ImportState {
  /** From 0 to 1. Absent once it has ended. */
  readonly share?: number;
  readonly added: number;
  /** Those that were here already. */
  readonly known: number;
  readonly refusals: readonly Refusal[];
}

/** The progress of a quick import is not worth leaving the screen for. */
const SHOW_AFTER_MS = 300;

async function* batchesOf(sources: readonly Source[], signal: AbortSignal): AsyncGenerator<Batch> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const ended = new Promise<undefined>((resolve, reject) => {
    worker.addEventListener('error', reject);
    signal.addEventListener('abort', () => resolve(undefined));
  });
  const reader = wrap<Reader>(worker);
  try {
    void reader.begin(sources);
    for (let next = reader.next(); ;) {
      const batch = await Promise.race([ended, next]);
      if (!batch) return;
      // The next batch is read while this one is stored.
      if (!batch.isLast) next = reader.next();
      yield batch;
      if (batch.isLast) return;
    }
  } finally {
    worker.terminate();
  }
}

/** Adds files to the kept records. It goes on whatever screen is open, and fires `change`. */
class Importer extends EventTarget {
  state?: ImportState;
  private queue = Promise.resolve();
  private stopping = new AbortController();

  /** One record alone opens at once. Otherwise the list shows what came of them. */
  add(sources: readonly Source[]): void {
    const { signal } = this.stopping;
    const byName = new Intl.Collator('en', { numeric: true });
    const inOrder = sources.toSorted((a, b) => byName.compare(a.name, b.name));
    this.queue = this.queue.then(() => (signal.aborted ? undefined : this.run(inOrder, signal)));
  }

  /** What has been added stays. */
  stop(): void {
    this.stopping.abort();
    this.stopping = new AbortController();
  }

  dismiss(): void {
    if (this.state?.share === undefined) this.state = undefined;
  }

  private async run(sources: readonly Source[], signal: AbortSignal): Promise<void> {
    let state: ImportState = { share: 0, added: 0, known: 0, refusals: [] };
    let usedAt = Date.now();
    const showing = setTimeout(() => go('/open'), SHOW_AFTER_MS);
    this.show(state);
    try {
      await openLibrary();
      for await (const { records, refusals, share, isLast } of batchesOf(sources, signal)) {
        const isFirst = state.share === 0;
        if (isFirst) clearTimeout(showing);
        if (isFirst && isLast && records.length === 1 && refusals.length === 0) {
          this.show(undefined);
          return await openNewRecord(records[0]);
        }
        state = { ...state, share, refusals: [...state.refusals, ...refusals] };
        if (isFirst) go('/open');
        // The list has the newest first, and so files of one import in their own order.
        const added = await addRecords(records, () => (usedAt -= 0.001));
        state = {
          ...state,
          added: state.added + added,
          known: state.known + records.length - added,
        };
        this.show(state);
      }
    } catch (error) {
      if (error instanceof DOMException) store.fail(error);
      else state = { ...state, refusals: [...state.refusals, { fileName: '' }] };
    }
    this.show({ ...state, share: undefined });
  }

  private show(state: ImportState | undefined): void {
    this.state = state;
    this.dispatchEvent(new Event('change'));
  }
}

export const importer = new Importer();
