import { Random } from '../../core/random.js';
import type { EngineClient } from '../../engine/engine-client.js';
import type { Analysis } from '../../engine/types.js';
import { RecordError } from '../../records/errors.js';
import { transcriptAt } from '../../records/transcript.js';
import { GameReview, keyOf } from '../../review/game-review.js';
import { analyzeWith } from '../../review/mistake.js';
import { playOutOwnership } from '../../review/ownership.js';
import type { Cursor } from '../../records/edit/cursor.js';
import { engine } from '../shell/engine.js';

/** The position on the board is searched for this long, and then the processor rests. */
const LOOK = { timeMs: 4000, intervalMs: 400, deadAgreed: true };
/** While the graph is drawn, which must not wait. */
const GLANCE = { ...LOOK, visits: 32 };
const PLAY_OUT_VISITS = 40;

interface Look {
  readonly key: string;
  readonly abort: AbortController;
  analysis?: Analysis;
  ownership?: Analysis['ownership'];
}

/** Runs the review of the whole game, and beside it a search of the position on the board. */
export class Analyst {
  isOn = false;
  hasFailed = false;
  showsOwnership = false;
  /** Absent for a board that cannot be played on. */
  review?: GameReview;

  private running?: AbortController;
  private look?: Look;

  constructor(
    private readonly cursor: Cursor,
    private readonly onChange: () => void,
  ) {
    this.noticeEdit();
  }

  /** Of the position on the board. */
  get analysis(): Analysis | undefined {
    return this.look?.analysis;
  }

  get ownership(): Analysis['ownership'] | undefined {
    return this.showsOwnership ? (this.look?.ownership ?? this.analysis?.ownership) : undefined;
  }

  start(): void {
    if (this.isOn || !this.review) return;
    this.isOn = true;
    this.hasFailed = false;
    this.runReview();
    this.follow();
  }

  stop(): void {
    this.isOn = false;
    this.running?.abort();
    this.look?.abort.abort();
    this.look = undefined;
  }

  /** Begins again if the edit changed the main line. */
  noticeEdit(): void {
    const old = this.review;
    try {
      const fresh = new GameReview(this.cursor.record, old);
      const isSame =
        old?.line.length === fresh.line.length &&
        old.line.every((node, depth) => node === fresh.line[depth]) &&
        keyOf(old.transcript) === keyOf(fresh.transcript);
      if (isSame) return;
      this.review = fresh;
      if (this.isOn) this.runReview();
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.review = undefined;
      this.stop();
    }
  }

  /** Turns to the position that the cursor is at. */
  follow(): void {
    if (!this.isOn) return;
    const { record, path } = this.cursor;
    const transcript = transcriptAt(record, path);
    const limits = this.review?.stage === 'graph' ? GLANCE : LOOK;
    const playsOut = this.showsOwnership && transcript.options.game !== 'go';
    const key = JSON.stringify([keyOf(transcript), limits, playsOut]);
    if (this.look?.key === key) return;
    this.look?.abort.abort();
    const look: Look = (this.look = { key, abort: new AbortController() });
    const { signal } = look.abort;
    this.guard(signal, async (engineClient) => {
      for await (look.analysis of engineClient.analyze(transcript, { ...limits, signal }))
        this.onChange();
    });
    if (!playsOut) return;
    this.guard(signal, async (engineClient) => {
      const search = analyzeWith(engineClient, { visits: PLAY_OUT_VISITS, signal });
      for await (look.ownership of playOutOwnership(search, transcript, new Random(1)))
        this.onChange();
    });
  }

  private runReview(): void {
    const { review } = this;
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    const onProgress = (): void => {
      if (review?.stage === 'suspects') this.follow();
      this.onChange();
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
        this.onChange();
      });
  }
}
