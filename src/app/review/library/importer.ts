import { wrap } from 'comlink';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { store } from '../../storage/store.js';
import type { Batch, Reader, Refusal } from './reader.js';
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

/** Reads files for some purpose, one import after another. It goes on whatever screen is open. */
export abstract class Importer extends EventTarget {
  state?: ImportState;
  private queue = Promise.resolve();
  private stopping = new AbortController();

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

  /** For a screen that shows the import. */
  redrawing(screen: ReactiveControllerHost): ReactiveController {
    const redraw = (): void => screen.requestUpdate();
    return {
      hostConnected: () => this.addEventListener('change', redraw),
      hostDisconnected: () => this.removeEventListener('change', redraw),
    };
  }

  /** Uses the batches as they come, and says how it is going with `show`. */
  protected abstract take(
    batches: AsyncIterable<Batch>,
    sources: readonly Source[],
    signal: AbortSignal,
  ): Promise<void>;

  protected show(state: ImportState | undefined): void {
    this.state = state;
    this.dispatchEvent(new Event('change'));
  }

  private async run(sources: readonly Source[], signal: AbortSignal): Promise<void> {
    const failures: Refusal[] = [];
    this.show({ share: 0, added: 0, known: 0, refusals: [] });
    await this.take(batchesOf(sources, signal), sources, signal).catch((error: unknown) => {
      if (error instanceof DOMException) store.fail(error);
      else failures.push({ fileName: '' });
    });
    const { state } = this;
    this.show(state && { ...state, share: undefined, refusals: [...state.refusals, ...failures] });
  }
}
