import { OptionError } from '../../core/errors.js';
import type { BoardHost } from '../host.js';
import type { Words } from '../words/en.js';

/** A record that could not be shown. Its message is for the page's reader. */
export class SourceError extends Error {
  override readonly name = 'SourceError';
}

/** What loading a record came to: the parts of a host that show it, or why there are none. */
export type Loaded = Partial<BoardHost> | (() => string);

export interface SourceListener {
  words(): Words;
  redraw(): void;
  /** An attempt at a problem has come to its end. */
  answered(right: boolean): void;
}

/** The record that `src` names. This is all of replaying that a page without one has to load. */
export class RecordSource {
  private loaded?: Loaded;
  private hasFailed = false;
  private readonly abort = new AbortController();

  constructor(
    readonly address: string,
    readonly isProblem: boolean,
    listener: SourceListener,
  ) {
    void import('./replay.js')
      .then(({ loadReplay }) => loadReplay(this, listener, this.abort.signal))
      .then(
        (loaded) => (this.loaded = loaded),
        () => (this.hasFailed = true),
      )
      .then(listener.redraw);
  }

  /** `undefined` while it loads. Throws if it cannot be shown. */
  get parts(): Partial<BoardHost> | undefined {
    if (this.hasFailed) throw new OptionError('src', 'the record reader could not be loaded');
    if (typeof this.loaded === 'function') throw new SourceError(this.loaded());
    return this.loaded;
  }

  close(): void {
    this.abort.abort();
  }
}
