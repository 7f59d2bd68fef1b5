import { OptionError } from '../../core/errors.js';
import type { Language } from '../../core/language.js';
import type { Source, SourceListener } from '../source.js';
import type { Loaded } from './open-record.js';
import type { RecordRequest } from './request.js';

/** A record that could not be shown. Its message is for the page's reader. */
export class SourceError extends Error {
  override readonly name = 'SourceError';
}

/** Loads the page's record. This is all of replaying that a page without one has to load. */
export class RecordLoader {
  private loaded?: Loaded;
  private hasFailed = false;
  /** `undefined` for the record's usual place, and `null` when it is to be opened again. */
  private openedAt?: number | null;
  private readonly abort = new AbortController();

  constructor(
    readonly request: RecordRequest,
    listener: SourceListener,
  ) {
    void import('./open-record.js')
      .then(({ openRecord }) => openRecord(request, listener, this.abort.signal))
      .then(
        (loaded) => (this.loaded = loaded),
        () => (this.hasFailed = true),
      )
      .then(listener.changed);
  }

  /** `undefined` while it loads. Throws if it cannot be shown. */
  source(language: Language, move?: number): Source | undefined {
    const { loaded } = this;
    if (this.hasFailed) throw new OptionError('src', 'the record reader could not be loaded');
    if (typeof loaded === 'function') throw new SourceError(loaded(language));
    if (loaded && move !== this.openedAt) {
      loaded.openAt(move);
      this.openedAt = move;
    }
    return loaded;
  }

  reopen(): void {
    this.openedAt = null;
  }

  close(): void {
    this.abort.abort();
    if (typeof this.loaded === 'object') this.loaded.close?.();
  }
}
