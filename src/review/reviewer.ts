import { badOption } from '../core/errors.js';
import { checkChoice, checkKeys, checkObject, isWholeNumber } from '../core/options.js';
import type { CreateEngineClient, EngineClient } from '../engine/engine-client.js';
import { checkEngineOptions, checkLimits } from '../engine/workers/checks.js';
import { checkRecord, type RecordOrGame } from '../records/arguments.js';
import { copyTree, type GameRecord } from '../records/tree.js';
import { annotate } from './annotate.js';
import { PHRASES } from './explain.js';
import { GameReview, type Ply } from './game-review.js';
import { reviewedMoves } from './reviewed-moves.js';
import type { Review, ReviewOptions } from './types.js';

type EngineSettings = Pick<ReviewOptions, 'model' | 'threads' | 'seed'>;

/** Neighbouring moves share a position, so a worker takes a few in a row and searches it once. */
const MOVES_IN_A_BATCH = 4;

function* batchesOf(plies: readonly Ply[]): Generator<readonly Ply[]> {
  for (let at = 0; at < plies.length; at += MOVES_IN_A_BATCH) {
    yield plies.slice(at, at + MOVES_IN_A_BATCH);
  }
}

/**
 * Reviews records, one after another. Each thread has an engine of its own and takes other moves,
 * since threads that shared one search would not give the same answer twice.
 */
export class Reviewer {
  private readonly threads: number;
  private readonly startEngine: () => Promise<EngineClient>;
  /** Each is started when a game first has work for it. */
  private readonly engines: Promise<EngineClient>[] = [];

  constructor(
    createEngineClient: CreateEngineClient,
    { model, threads, seed = 1 }: EngineSettings,
  ) {
    this.threads = checkEngineOptions({ model, threads, seed }).threads;
    this.startEngine = () => createEngineClient({ model, seed });
  }

  /** Rejects for a `model` that cannot be used. */
  async prepare(): Promise<void> {
    await this.engine(0);
  }

  async review(original: GameRecord, options: ReviewOptions): Promise<Review> {
    const { visits, lang = 'en', signal, onProgress } = options;
    const { root, warnings = [], repairs = [] } = original;
    const record = { root: copyTree(root), warnings: [...warnings], repairs: [...repairs] };
    const review = new GameReview(record);
    const { plies, line, transcript } = review;
    const report = (): void => onProgress?.({ done: review.searchedMoves, total: plies.length });
    report();
    const batches = batchesOf(plies);
    const work = async (thread: number): Promise<void> => {
      for (const only of batches) {
        await review.run(await this.engine(thread), { visits, signal, only, onProgress: report });
      }
    };
    await Promise.all(Array.from({ length: this.threads }, (_, thread) => work(thread)));
    signal?.throwIfAborted();
    const { game } = transcript.options;
    const voice = { phrases: PHRASES[lang], game, name: (move: string) => move };
    annotate(line, review, voice);
    return { record, moves: reviewedMoves(review, voice) };
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.engines.map(async (engine) => (await engine).close()));
  }

  private engine(thread: number): Promise<EngineClient> {
    return (this.engines[thread] ??= this.startEngine());
  }
}

function checkOptions(options: ReviewOptions): void {
  const names = ['visits', 'lang', 'onProgress', 'signal', 'model', 'threads', 'seed'];
  checkKeys('reviewRecord', checkObject('options', options), names);
  const { visits, lang = 'en', signal, onProgress } = options;
  if (visits !== undefined && !isWholeNumber(visits, 2, Infinity)) {
    throw badOption('visits', visits, 'a whole number, 2 or more');
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw badOption('onProgress', onProgress, 'a function');
  }
  checkChoice('lang', lang, Object.keys(PHRASES));
  checkLimits({ signal });
}

/** `reviewRecord`, given the engine of Node or of a browser. */
export async function reviewWith(
  createEngineClient: CreateEngineClient,
  original: RecordOrGame,
  options: ReviewOptions,
): Promise<Review> {
  const record = checkRecord(original);
  checkOptions(options);
  const reviewer = new Reviewer(createEngineClient, options);
  options.signal?.throwIfAborted();
  try {
    return await reviewer.review(record, options);
  } finally {
    await reviewer.close();
  }
}
