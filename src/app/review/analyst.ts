import type { EngineClient } from '../../engine/engine-client.js';
import type { Analysis } from '../../engine/types.js';
import type { Cursor } from '../../records/edit/cursor.js';
import { RecordError } from '../../records/errors.js';
import { transcriptAt } from '../../records/transcript.js';
import { GameReview, keyOf, type SavedReview } from '../../review/game-review.js';
import { engine } from '../shell/engine.js';

/** The position on the board is searched for this long, and then the processor rests. */
const LOOK = { timeMs: 4000, intervalMs: 400, deadAgreed: true };
/** While the graph is drawn, which must not wait. */
const GLANCE = { ...LOOK, visits: 32 };

interface Look {
  readonly key: string;
  readonly abort: AbortController;
  analysis?: Analysis;
}

/** Runs the review of the whole game, and beside it a search of the position on the board. */
export class Analyst {
  /** The position on the board is searched, and the review goes on if it has not ended. */
  isOn = false;
  hasFailed = false;
  /** Absent for a board that cannot be played on. */
  review?: GameReview;

  private running?: AbortController;
  private look?: Look;

  constructor(
    private readonly cursor: Cursor,
    private readonly onChange: (what: 'review' | 'position') => void,
    saved?: SavedReview,
  ) {
    this.prepareReview(saved);
  }

  /** Of the position on the board. */
  get analysis(): Analysis | undefined {
    return this.look?.analysis;
  }

  /** Whether every move has been searched. */
  get isDone(): boolean {
    return this.review?.stage === 'done' && this.review.plies.length > 0;
  }

  get isReviewing(): boolean {
    return this.isOn && this.review?.stage !== 'done';
  }

  start(): void {
    if (this.isOn || !this.review) return;
    this.isOn = true;
    this.hasFailed = false;
    this.runReview();
    this.follow();
  }

  startAfresh(): void {
    this.stop();
    this.review = undefined;
    this.prepareReview();
    this.start();
  }

  stop(): void {
    this.isOn = false;
    this.running?.abort();
    this.look?.abort.abort();
    this.look = undefined;
  }

  /** What was found stays for as long as the main line is the same. */
  noticeEdit(): void {
    const old = this.review;
    this.prepareReview(old?.save());
    if (this.review === old) return;
    if (!this.review) this.stop();
    else if (this.isOn) this.runReview();
    this.onChange('review');
  }

  /** Turns to the position that the cursor is at. */
  follow(): void {
    if (!this.isOn) return;
    const { record, path } = this.cursor;
    const transcript = transcriptAt(record, path);
    const limits = this.review?.stage === 'graph' ? GLANCE : LOOK;
    const key = JSON.stringify([keyOf(transcript), limits]);
    if (this.look?.key === key) return;
    this.look?.abort.abort();
    const look: Look = (this.look = { key, abort: new AbortController() });
    const { signal } = look.abort;
    this.guard(signal, async (engineClient) => {
      for await (look.analysis of engineClient.analyze(transcript, { ...limits, signal }))
        this.onChange('position');
    });
  }

  private prepareReview(saved?: SavedReview): void {
    const old = this.review;
    try {
      const fresh = new GameReview(this.cursor.record, saved);
      const isSame =
        old?.line.length === fresh.line.length &&
        old.line.every((node, depth) => node === fresh.line[depth]) &&
        keyOf(old.transcript) === keyOf(fresh.transcript);
      if (!isSame) this.review = fresh;
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.review = undefined;
    }
  }

  private runReview(): void {
    const { review } = this;
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    const onProgress = (): void => {
      if (review?.stage === 'suspects') this.follow();
      this.onChange('review');
    };
    this.guard(signal, async (engineClient) => review?.run(engineClient, { signal, onProgress }));
  }

  private guard(signal: AbortSignal, work: (engineClient: EngineClient) => Promise<void>): void {
    engine
      .get()
      .then(work)
      .catch((error: unknown) => {
        if (signal.aborted) return;
        console.error(error);
        this.stop();
        this.hasFailed = true;
        this.onChange('position');
      });
  }
}
