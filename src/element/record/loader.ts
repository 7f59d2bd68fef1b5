import { OptionError } from '../../core/errors.js';
import type { Language } from '../../core/language.js';
import type { Source, SourceListener } from '../source.js';

/** A record that could not be shown. Its message is for the page's reader. */
export class SourceError extends Error {
  override readonly name = 'SourceError';
}

/** Loads the record that `src` names. This is all of replaying that a page without one has to load. */
export class RecordLoader {
  /** A function says why there is no record. */
  private loaded?: Source | ((language: Language) => string);
  private hasFailed = false;
  private readonly abort = new AbortController();

  constructor(
    readonly address: string,
    readonly isProblem: boolean,
    listener: SourceListener,
  ) {
    void import('./open-record.js')
      .then(({ openRecord }) => openRecord(address, isProblem, listener, this.abort.signal))
      .then(
        (loaded) => (this.loaded = loaded),
        () => (this.hasFailed = true),
      )
      .then(listener.changed);
  }

  /** `undefined` while it loads. Throws if it cannot be shown. */
  source(language: Language): Source | undefined {
    if (this.hasFailed) throw new OptionError('src', 'the record reader could not be loaded');
    if (typeof this.loaded === 'function') throw new SourceError(this.loaded(language));
    return this.loaded;
  }

  close(): void {
    this.abort.abort();
  }
}
