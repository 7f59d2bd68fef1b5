import type { Editor } from '../../records/edit/editor.js';
import { writeSgf } from '../../records/sgf/write.js';
import type { GameReview } from '../../review/game-review.js';
import { reportOn } from '../../review/report.js';
import { go } from '../shell/router.js';
import { newId } from '../storage/collection.js';
import { store } from '../storage/store.js';
import { summaryOf, type Entry } from './library/entry.js';
import type { KeptAnalysis } from './library/kept.js';
import { amendEntry, loadEntry, saveAnalysis, saveEdit, savePlace } from './library/records.js';

/** Writing out a record this long takes long enough to be felt, so it waits for a pause. */
const LARGE_SGF = 100_000;
const PAUSE_MS = 1000;

const report = (saving: Promise<unknown>): void =>
  void saving.catch((error: unknown) => store.fail(error));

/** Stores what is done with one record, as it is done. */
export class Keeper {
  private readonly writer = newId();
  private readonly waiting = new Map<'edit' | 'analysis', () => void>();
  private timer?: ReturnType<typeof setTimeout>;
  private isLarge = false;
  private place = '';

  constructor(
    readonly entry: Entry,
    private readonly editor: Editor,
  ) {}

  /** Whether another tab has edited the record since it was opened. */
  async isOutdated(): Promise<boolean> {
    const stored = await loadEntry(this.entry.id).catch(() => undefined);
    return (
      !!stored && stored.fingerprint !== this.entry.fingerprint && stored.writer !== this.writer
    );
  }

  amend(changes: Partial<Entry>): void {
    report(amendEntry(this.entry.id, changes));
  }

  keepEdit(): void {
    if (!this.isLarge) return this.saveEdit();
    clearTimeout(this.timer);
    this.timer = undefined;
    this.later('edit', () => this.saveEdit());
  }

  keepPlace(isEditing: boolean): void {
    const place = { version: 1, ...this.editor.bookmark, isEditing } as const;
    const text = JSON.stringify(place);
    if (text !== this.place) report(savePlace(this.entry.id, place));
    this.place = text;
  }

  keepAnalysis(review: GameReview, rest: Pick<KeptAnalysis, 'model' | 'collected'>): void {
    const isDone = review.stage === 'done';
    this.later('analysis', () => {
      const reports = { black: reportOn(review, 'black'), white: reportOn(review, 'white') };
      const analysis = { version: 1, review: review.save(), ...rest } as const;
      report(saveAnalysis(this.entry.id, analysis, isDone ? reports : undefined));
    });
    if (isDone) this.flush();
  }

  /** Saves whatever still waits to be. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const save of this.waiting.values()) save();
    this.waiting.clear();
  }

  private later(what: 'edit' | 'analysis', save: () => void): void {
    this.waiting.set(what, save);
    this.timer ??= setTimeout(() => this.flush(), PAUSE_MS);
  }

  private saveEdit(): void {
    const { id, fileName, fingerprint: base } = this.entry;
    const { record } = this.editor;
    const sgf = writeSgf([record]);
    this.isLarge = sgf.length > LARGE_SGF;
    const edit = { sgf, fileName, base, writer: this.writer, summary: summaryOf(record) };
    const follow = (savedAs: string): void => {
      if (savedAs !== id && location.hash.startsWith('#/review/'))
        go(`/review/record/${savedAs}`, { replace: true });
    };
    report(saveEdit(id, edit).then(follow));
  }
}
