import { PhaseError } from '../../core/errors.js';
import type { Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import type { Transcript } from '../../games/transcript.js';
import { knowledgeOf } from '../games.js';
import type { Option } from '../knowledge.js';
import { habitsOf, type Habits } from '../levels.js';
import { analysisOf, optionsOf } from '../search/report.js';
import type { Search } from '../search/search.js';
import { ROOT } from '../search/tree.js';
import type { Choice, Estimate, Request } from '../engine-client.js';
import type { Analysis, Level } from '../types.js';
import { choiceOf, narrow } from './choice.js';
import { Crew, judgeLeaves, type Batch, type Helper } from './parallel-search.js';
import { Desks, type Desk } from './search-pool.js';
import { Job, type Budget, type Pause } from './job.js';
import { Line } from './line.js';

/** The most that a move takes when the caller sets no limit. */
const USUAL_TIME_MS = 2000;
const VISITS_AFTER_PROOF = 500;
const WARM_UP_VISITS = 16;
/** For an estimate, unless the evaluator knows who owns what and so has looked at the whole board. */
const ESTIMATE_VISITS = 48;

export interface Settings {
  readonly level: Level;
  readonly seed?: number;
  readonly model?: Uint8Array;
}

/** A request as it crosses to a worker. */
export type Order = Omit<Request, 'signal' | 'finish'>;

interface Task {
  desk?: Desk;
  job?: Job;
  scratch?: Position;
  /** Whether the answer is wanted at once. */
  hurried?: boolean;
}

/** All that a worker does. Each request has an `id`, by which it is continued, hurried or dropped. */
export class Service implements Helper {
  private readonly desks: Desks;
  private readonly random: Random;
  private readonly tasks = new Map<number, Task>();

  constructor(
    private readonly settings: Settings,
    private readonly pause: Pause,
    private readonly helpers: readonly Helper[] = [],
  ) {
    this.desks = new Desks(settings.model);
    this.random = new Random(settings.seed ?? Math.floor(Math.random() * 2 ** 53));
  }

  /** Loads the game's evaluator, and runs the search long enough for it to be compiled. */
  async prepare(transcript: Transcript): Promise<void> {
    const line = new Line(transcript);
    const desk = await this.desks.take(line);
    const { search } = desk;
    search.plant(line.position);
    if (search.tree.width(ROOT) > 0) {
      for (let visit = 0; visit < WARM_UP_VISITS; visit++) search.visit();
      choiceOf(search, null, {});
    }
    desk.searched = null;
    this.desks.giveBack(desk);
  }

  async choose(id: number, transcript: Transcript, order: Order): Promise<Choice> {
    const start = performance.now();
    try {
      const line = new Line(transcript);
      if (line.position.isOver()) throw new PhaseError('Cannot choose a move: the game is over.');
      const habits = habitsOf(order.level ?? this.settings.level, knowledgeOf(line.position));
      const task = await this.open(id, line);
      const noticed = this.plant(task.desk, line, order, habits);
      const { search } = task.desk;
      const isForced = search.tree.width(ROOT) === 1;
      await this.start(id, task, line, {
        deadline: start + (order.timeMs ?? (order.visits ? Infinity : USUAL_TIME_MS)),
        visits: Math.min(
          order.visits ?? Infinity,
          habits?.visits ?? Infinity,
          isForced ? 2 : Infinity,
        ),
        visitsAfterProof: VISITS_AFTER_PROOF,
      }).run();
      return choiceOf(this.searchOf(id), noticed, order);
    } finally {
      this.drop(id);
    }
  }

  /** Sets up an analysis, which `report` then drives. */
  async beginAnalysis(id: number, transcript: Transcript, order: Order): Promise<void> {
    const deadline = performance.now() + (order.timeMs ?? Infinity);
    const line = new Line(transcript);
    const task = await this.open(id, line);
    this.plant(task.desk, line, order, null);
    const visits = order.visits ?? Infinity;
    this.start(id, task, line, { deadline, visits, visitsAfterProof: Infinity });
  }

  async report(id: number, afterMs: number): Promise<{ analysis: Analysis; isLast: boolean }> {
    const { job } = this.taskOf(id);
    const search = this.searchOf(id);
    // A report should name a move, however little time there is.
    if (search.tree.width(ROOT) > 0 && search.tree.opened(ROOT) === 0) search.visit();
    await job.run(performance.now() + afterMs);
    return { analysis: this.peek(id), isLast: job.isDone };
  }

  peek(id: number): Analysis {
    return analysisOf(this.searchOf(id));
  }

  async estimate(id: number, transcript: Transcript, visits?: number): Promise<Estimate> {
    try {
      const line = new Line(transcript);
      const { isSteady, hasOwnership } = await this.desks.evaluatorFor(line);
      const order = { visits: visits ?? (isSteady && hasOwnership ? 1 : ESTIMATE_VISITS) };
      await this.beginAnalysis(id, transcript, order);
      await this.taskOf(id).job.run();
      const { winRate, scoreLead } = this.peek(id);
      return { winRate, scoreLead };
    } finally {
      this.drop(id);
    }
  }

  async deadStones(transcript: Transcript): Promise<string[]> {
    const line = new Line(transcript);
    const { position } = line;
    const knowledge = knowledgeOf(position);
    if (!knowledge.deadStones) return [];
    const evaluator = await this.desks.evaluatorFor(line);
    // The same board must always get the same proposal.
    const points = knowledge.deadStones(position, evaluator, new Random(position.hashLow));
    return points.map((point) => position.formatMove(point));
  }

  async assist(id: number, transcript: Transcript, seed: number): Promise<void> {
    const line = new Line(transcript);
    const task = await this.open(id, line);
    task.desk.search.root = line.position;
    task.desk.search.judge.begin(seed);
    task.scratch = line.position.clone();
  }

  async judgeLeaves(id: number, lines: number[][]): Promise<Batch> {
    const { desk, scratch } = this.taskOf(id);
    return judgeLeaves(desk.search.judge, desk.search.root, scratch, lines);
  }

  hurry(id: number): void {
    const task = this.tasks.get(id);
    if (task) task.hurried = true;
    task?.job?.stop();
  }

  drop(id: number): void {
    const task = this.tasks.get(id);
    this.tasks.delete(id);
    task?.job?.dismiss();
    if (task?.desk) this.desks.giveBack(task.desk);
  }

  /** A dropped request must not touch its desk again: another may be using it. */
  private taskOf(id: number): Required<Task> {
    const task = this.tasks.get(id);
    if (!task?.desk) throw new Error('The request was dropped.');
    return task as Required<Task>;
  }

  private searchOf(id: number): Search {
    return this.taskOf(id).desk.search;
  }

  private async open(id: number, line: Line): Promise<Required<Task>> {
    const task: Task = {};
    this.tasks.set(id, task);
    task.desk = await this.desks.take(line);
    return this.taskOf(id);
  }

  /** Roots the search in `line`. For a level, returns the moves in the order that it notices them. */
  private plant(desk: Desk, line: Line, order: Order, habits: Habits | null): Option[] | null {
    const { search, searched } = desk;
    const { position } = line;
    const { seed } = this.settings;
    // With a seed and visits the answer must not depend on what was asked before.
    const repeats = seed !== undefined && order.visits !== undefined;
    if (repeats) search.judge.forget();
    search.judge.begin(repeats ? seed + (position.hashLow >>> 0) * 2 ** 20 : this.random.int32());

    // Inherited visits would make a level, or a limit on visits, mean something else.
    const since = habits || order.visits ? null : searched && line.movesSince(searched);
    if (!since || !search.advance(position, since)) search.plant(position);
    const moves = optionsOf(search).map(({ move }) => move);
    const allowed = line.allowedMoves(moves, order);
    if (allowed) search.plant(position, allowed);
    desk.searched = allowed || habits ? null : line;
    return habits && narrow(search, habits);
  }

  private start(id: number, task: Required<Task>, line: Line, budget: Budget): Job {
    const { search } = task.desk;
    const crew = new Crew(id, search, budget.visits > 2 ? this.helpers : [], line.transcript);
    task.job = new Job(search, crew, budget, this.pause);
    if (task.hurried) task.job.stop();
    return task.job;
  }
}
