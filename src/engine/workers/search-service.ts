import { PhaseError } from '../../core/errors.js';
import type { Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import type { GoPosition } from '../../games/go/position.js';
import type { Transcript } from '../../games/transcript.js';
import { knowledgeOf } from '../games.js';
import { loadWeights } from '../go/life/move-policy.js';
import { quickOutcome } from '../go/life/quick-outcome.js';
import type { RootMove } from '../knowledge.js';
import { settingsOfLevel, type LevelSettings } from '../levels.js';
import { levelForRank } from '../ranks.js';
import { ResignationRule } from '../resignation.js';
import { analysisOf, rootMovesOf } from '../search/report.js';
import type { TreeSearch } from '../search/tree-search.js';
import { ROOT } from '../search/tree.js';
import type { Choice, Details, Estimate, Report, Request } from '../engine-client.js';
import type { Level, Outcome, Solution } from '../types.js';
import { chooseMove, isConclusive, narrowToLevel } from './choice.js';
import { ParallelSearch, evaluateLeaves, type Batch, type Helper } from './parallel-search.js';
import { SearchPool, type ReusableSearch } from './search-pool.js';
import { SearchJob, type Budget, type Pause } from './search-job.js';
import { thinkAndChoose } from './pass-check.js';
import { RootPosition } from './root-position.js';
import { SolveJob } from './solve-job.js';

/** The most that a move takes when the caller sets no limit. */
const USUAL_TIME_MS = 2000;
const VISITS_AFTER_PROOF = 500;
const WARM_UP_VISITS = 16;
/** A large network takes longer than this for one visit, and gains nothing from more. */
const WARM_UP_MS = 200;
/** For an estimate, unless the evaluator knows who owns what and so has looked at the whole board. */
const ESTIMATE_VISITS = 48;

export interface Settings {
  readonly level: Level;
  /** A rank, which in Go decides the level. */
  readonly kyu?: number;
  readonly seed?: number;
  readonly model?: Uint8Array;
}

/** A request as it crosses to a worker. */
export type WorkerRequest = Omit<Request, 'signal' | 'finish'>;

interface Task {
  readonly details: Details;
  reusable?: ReusableSearch;
  job?: SearchJob;
  scratch?: Position;
  /** Whether the answer is wanted at once. */
  mustFinish?: boolean;
}

/** How a search plays. */
interface Style {
  readonly levelSettings: LevelSettings | null;
  readonly handicap: number;
}

/** Analysis looks for the best moves, whoever is playing. */
const ANALYST: Style = { levelSettings: null, handicap: 0 };

/** Returns the milliseconds that a visit took. */
function warmUp(search: TreeSearch): number {
  const start = performance.now();
  let visits = 0;
  do search.visit();
  while (++visits < WARM_UP_VISITS && performance.now() - start < WARM_UP_MS);
  // A browser's clock is too coarse to see a short time, and a running mean never leaves 0.
  return Math.max(1, performance.now() - start) / visits;
}

/** All that a worker does. Each request has an `id`, by which it is continued, finished or dropped. */
export class SearchService implements Helper {
  private readonly searches: SearchPool;
  private readonly random: Random;
  private readonly resignation = new ResignationRule();
  private readonly tasks = new Map<number, Task>();
  private readonly solving = new Map<number, SolveJob>();

  constructor(
    private readonly settings: Settings,
    private readonly pause: Pause,
    private readonly helpers: readonly Helper[] = [],
  ) {
    this.searches = new SearchPool(settings.model);
    this.random = new Random(settings.seed ?? Math.floor(Math.random() * 2 ** 53));
  }

  async load(transcript: Transcript): Promise<void> {
    await this.searches.evaluatorFor(new RootPosition(transcript));
  }

  /** Loads the game's evaluator, runs the search long enough for it to be compiled, and times it. */
  async prepare(transcript: Transcript): Promise<void> {
    const root = new RootPosition(transcript);
    const reusable = await this.searches.take(root);
    const { search } = reusable;
    search.leaves.forget();
    search.setRoot(root.position);
    if (search.tree.width(ROOT) > 0) {
      this.searches.speedOn(root.position).visitMs = warmUp(search);
      chooseMove(search, null, {});
      analysisOf(search);
    }
    reusable.searched = null;
    this.searches.release(reusable);
  }

  async choose(id: number, transcript: Transcript, request: WorkerRequest): Promise<Choice> {
    const start = performance.now();
    try {
      const root = new RootPosition(transcript);
      if (root.position.isOver()) throw new PhaseError('Cannot choose a move: the game is over.');
      const knowledge = knowledgeOf(root.position);
      const { kyu, level: usualLevel } = this.settings;
      const level = request.level ?? levelForRank(kyu, transcript.options) ?? usualLevel;
      const levelSettings = settingsOfLevel(level, knowledge);
      const task = await this.open(id, root, request);
      const { search } = task.reusable;
      const handicap = knowledge.handicap?.(root.position) ?? 0;
      const noticed = this.setRoot(task.reusable, root, request, { levelSettings, handicap });
      const isForced = search.tree.width(ROOT) === 1;
      const job = this.start(id, task, root, {
        deadline: start + (request.timeMs ?? (request.visits ? Infinity : USUAL_TIME_MS)),
        visits: Math.min(
          request.visits ?? Infinity,
          levelSettings?.visits ?? Infinity,
          isForced ? 2 : Infinity,
        ),
        visitsAfterProof: VISITS_AFTER_PROOF,
      });
      const report = await thinkAndChoose(
        job,
        () => this.searchOf(id),
        () => this.peek(id),
        () => chooseMove(search, noticed, request),
      );
      // With its best moves ruled out, any game may look lost.
      const figures = isConclusive(search) && !request.allow && !request.avoid ? report : null;
      const hopeless = this.resignation.recordTurn(transcript, root.position, knowledge, figures);
      return { ...report, hopeless };
    } finally {
      this.drop(id);
    }
  }

  /** Sets up an analysis, which `report` then drives. */
  async beginAnalysis(id: number, transcript: Transcript, request: WorkerRequest): Promise<void> {
    const deadline = performance.now() + (request.timeMs ?? Infinity);
    const root = new RootPosition(transcript);
    const task = await this.open(id, root, request);
    this.setRoot(task.reusable, root, request, ANALYST);
    const visits = request.visits ?? Infinity;
    this.start(id, task, root, { deadline, visits, visitsAfterProof: Infinity });
  }

  async report(id: number, afterMs: number): Promise<{ analysis: Report; isLast: boolean }> {
    const { job } = this.taskOf(id);
    const search = this.searchOf(id);
    // A report should name a move, however little time there is.
    if (search.tree.width(ROOT) > 0 && search.tree.opened(ROOT) === 0) search.visit();
    await job.run(performance.now() + afterMs);
    return { analysis: this.peek(id), isLast: job.isDone };
  }

  peek(id: number): Report {
    return analysisOf(this.searchOf(id), this.taskOf(id).details);
  }

  async estimate(id: number, transcript: Transcript, visits?: number): Promise<Estimate> {
    try {
      const root = new RootPosition(transcript);
      const { isSteady, hasOwnership } = await this.searches.evaluatorFor(root);
      const request = { visits: visits ?? (isSteady && hasOwnership ? 1 : ESTIMATE_VISITS) };
      await this.beginAnalysis(id, transcript, request);
      await this.taskOf(id).job.run();
      const { winRate, scoreLead } = this.peek(id);
      return { winRate, scoreLead };
    } finally {
      this.drop(id);
    }
  }

  async deadStones(transcript: Transcript): Promise<string[]> {
    const root = new RootPosition(transcript);
    const { position } = root;
    const knowledge = knowledgeOf(position);
    if (!knowledge.deadStones) return [];
    const evaluator = await this.searches.evaluatorFor(root);
    // The same board must always get the same proposal.
    const points = await knowledge.deadStones(position, evaluator, new Random(position.hashLow));
    return points.map((point) => position.formatMove(point));
  }

  async solve(
    id: number,
    transcript: Transcript,
    timeMs: number,
    stone?: number,
  ): Promise<Solution> {
    const job = new SolveJob(timeMs, this.pause);
    this.solving.set(id, job);
    const root = new RootPosition(transcript);
    const position = root.position as GoPosition;
    position.passes = 0;
    return job.run(position, await this.searches.evaluatorFor(root), stone);
  }

  async readOut(transcript: Transcript, stone: number): Promise<Outcome> {
    const { position } = new RootPosition(transcript);
    return quickOutcome(position as GoPosition, stone, await loadWeights());
  }

  async beginHelping(
    id: number,
    transcript: Transcript,
    seed: number,
    ownershipByMove: boolean,
  ): Promise<void> {
    const root = new RootPosition(transcript);
    const task = await this.open(id, root, {});
    task.reusable.search.root = root.position;
    task.reusable.search.leaves.begin(seed, ownershipByMove);
    task.scratch = root.position.clone();
  }

  async evaluateLeaves(id: number, lines: number[][]): Promise<Batch> {
    const { reusable, scratch } = this.taskOf(id);
    return evaluateLeaves(reusable.search.leaves, reusable.search.root, scratch, lines);
  }

  finishNow(id: number): void {
    const task = this.tasks.get(id);
    if (task) task.mustFinish = true;
    task?.job?.stop();
  }

  drop(id: number): void {
    const task = this.tasks.get(id);
    this.tasks.delete(id);
    this.solving.get(id)?.cancel();
    this.solving.delete(id);
    task?.job?.cancel();
    if (task?.reusable) this.searches.release(task.reusable);
  }

  /** A dropped request must not touch its search again: another may be using it. */
  private taskOf(id: number): Required<Task> {
    const task = this.tasks.get(id);
    if (!task?.reusable) throw new Error('The request was dropped.');
    return task as Required<Task>;
  }

  private searchOf(id: number): TreeSearch {
    return this.taskOf(id).reusable.search;
  }

  private async open(id: number, root: RootPosition, details: Details): Promise<Required<Task>> {
    const task: Task = { details };
    this.tasks.set(id, task);
    task.reusable = await this.searches.take(root);
    return this.taskOf(id);
  }

  /** Roots the search in `root`. For a level, returns the moves in the order that it notices them. */
  private setRoot(
    reusable: ReusableSearch,
    root: RootPosition,
    request: WorkerRequest,
    { levelSettings, handicap }: Style,
  ): RootMove[] | null {
    const { search, searched } = reusable;
    const { position } = root;
    const { seed } = this.settings;
    search.aim.handicap = handicap;
    // With a seed and visits the answer must not depend on what was asked before.
    const repeats = seed !== undefined && request.visits !== undefined;
    // Neither the cache nor the tree keeps ownership, so a move known to them would have none.
    const { detailedOwnership } = request;
    if (repeats || detailedOwnership) search.leaves.forget();
    search.leaves.begin(
      repeats ? seed + (position.hashLow >>> 0) * 2 ** 20 : this.random.int32(),
      detailedOwnership,
    );

    // Inherited visits would make a level, or a limit on visits, mean something else.
    const startsAfresh = levelSettings || request.visits || detailedOwnership;
    const since = startsAfresh ? null : searched && root.movesSince(searched);
    if (!since || !search.advance(position, since)) this.setRootTimed(search, position);
    const moves = rootMovesOf(search).map(({ move }) => move);
    const allowed = root.allowedMoves(moves, request);
    if (allowed) search.setRoot(position, allowed);
    reusable.searched = allowed || levelSettings ? null : root;
    return levelSettings && narrowToLevel(search, levelSettings);
  }

  /** A time taken while the device slept would rule out every visit, and so never be corrected. */
  private setRootTimed(search: TreeSearch, position: Position): void {
    const [start, runsBefore] = [performance.now(), search.leaves.evaluatorRuns];
    search.setRoot(position);
    if (search.leaves.evaluatorRuns === runsBefore) return;
    const speed = this.searches.speedOn(position);
    speed.visitMs = Math.min(speed.visitMs, Math.max(1, performance.now() - start));
  }

  private start(id: number, task: Required<Task>, root: RootPosition, budget: Budget): SearchJob {
    const { search } = task.reusable;
    const parallel = new ParallelSearch(
      id,
      search,
      budget.visits > 2 ? this.helpers : [],
      root.transcript,
    );
    const speed = this.searches.speedOn(root.position);
    task.job = new SearchJob(search, parallel, budget, speed, this.pause);
    if (task.mustFinish) task.job.stop();
    return task.job;
  }
}
