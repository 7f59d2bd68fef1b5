import type { GoPosition } from '../../../games/go/position.js';
import type { Evaluator } from '../../evaluator.js';
import type { Outcome } from '../../types.js';
import { AreaFinder } from './areas.js';
import { fightIn, type Area } from './fight.js';
import { glanceAtOwnership } from './framed-search.js';
import { Guess } from './guess.js';
import type { Weights } from './move-policy.js';
import type { ProofTable } from './proof-table.js';
import { FightReader } from './reader.js';
import { Reading } from './reading.js';
import { findStakes, type Stakes } from './stakes.js';
import { runUntil, type Clock, type Task } from './task.js';

/**
 * Where each stage ends, as shares of the time: the network's first look, a try at a quick proof,
 * the network's longer look, and proofs again. What is left finds the line and the other moves.
 */
const STAGES = { glance: 0.04, quickProof: 0.15, thought: 0.5, proof: 0.96 };
/** A walled-in fight needs the network only to order its moves. */
const THOUGHT_WHEN_WALLED = 0.3;
/** With less of the network's search than this, a move is no stand-in for its favourite. */
const LEAST_SHARE = 0.03;

/** `Solution`, with points in place of their names. */
export interface Answer {
  readonly group: readonly number[];
  readonly outcome: Outcome;
  readonly proved: boolean;
  readonly moves: readonly number[];
  readonly line: readonly number[];
}

export interface Means {
  readonly evaluator: Evaluator<GoPosition>;
  readonly weights: Weights;
  readonly table: ProofTable;
  readonly clock: Clock;
}

/** A fight that has been read to its end. */
interface Settled {
  readonly targets: readonly number[];
  readonly area: Area;
  readonly reader: FightReader;
  readonly reading: Reading;
}

/** What becomes of the chain at `stone`, or without one, of the stones at stake. */
export function* solve(
  position: GoPosition,
  stone: number | undefined,
  means: Means,
): Task<Answer> {
  const finder = new AreaFinder(position);
  if (stone !== undefined && finder.isSafe(stone)) {
    const group = position.board.stonesOf(stone);
    return { group, outcome: 'alive', proved: true, moves: [], line: [] };
  }
  const ownership = glanceAtOwnership(position, means.evaluator);
  const stakes = findStakes(finder, ownership, stone);
  if (!stakes) return { group: [], outcome: 'unknown', proved: false, moves: [], line: [] };
  yield;
  const guess = new Guess(position, means.evaluator, ownership, stakes);
  return yield* new Inquiry(position, finder, stakes, guess, means).run();
}

/** Shares the time between the network, which suggests moves, and the proofs that test them. */
class Inquiry {
  private readonly thinking: Task<void>;
  private hasThought = false;
  /** The reading that time ran out on. It may have ruled moves out. */
  private unsettled?: Reading;

  constructor(
    private readonly position: GoPosition,
    private readonly finder: AreaFinder,
    private readonly stakes: Stakes,
    private readonly guess: Guess,
    private readonly means: Means,
  ) {
    this.thinking = guess.think();
  }

  *run(): Task<Answer> {
    yield* runUntil(this.thinking, this.means.clock, STAGES.glance);
    let idle: Settled | undefined;
    for (const targets of this.stakes.targets) {
      const settled = yield* this.readWidening(targets);
      if (!settled || !(yield* this.isCredible(settled))) break;
      if (this.stakes.isNamed || hasMoves(settled)) return yield* this.answerFrom(settled);
      idle ??= settled;
    }
    yield* runUntil(this.thinking, this.means.clock, 1);
    const guessed = this.guessedAnswer();
    // A problem has something at stake, so the search goes on elsewhere if this group is settled.
    return idle && !this.guess.hangsOnMove(guessed.group) ? yield* this.answerFrom(idle) : guessed;
  }

  /** In the widest area that there is time for. */
  private *readWidening(targets: readonly number[]): Task<Settled | undefined> {
    let settled: Settled | undefined;
    for (const area of this.finder.areasFor(targets)) {
      const wider = yield* this.read(targets, area);
      if (!wider) break;
      const losesProblem = !this.stakes.isNamed && settled && hasMoves(settled) && !hasMoves(wider);
      if (area.isWalled || !losesProblem) settled = wider;
    }
    if (settled) this.unsettled = undefined;
    return settled;
  }

  private *read(targets: readonly number[], area: Area): Task<Settled | undefined> {
    const { position, guess } = this;
    const { weights, table, clock } = this.means;
    const reader = new FightReader(fightIn(position, targets, area), weights, table);
    for (;;) {
      const reading = new Reading(reader, position, guess.favourites);
      const end = this.hasThought ? STAGES.proof : STAGES.quickProof;
      if (yield* runUntil(reading.settle(), clock, end)) return { targets, area, reader, reading };
      this.unsettled = reading;
      if (this.hasThought) return undefined;
      yield* this.think(area.isWalled ? THOUGHT_WHEN_WALLED : STAGES.thought);
    }
  }

  private *think(until: number): Task<void> {
    this.hasThought = true;
    yield* runUntil(this.thinking, this.means.clock, until);
  }

  /** An open area leaves out escapes, and takes the stones round it for safe. The network need not. */
  private *isCredible({ targets, area, reading }: Settled): Task<boolean> {
    const { guess } = this;
    const agrees = (): boolean =>
      reading.moves.length > 0
        ? reading.moves.includes(guess.favourites[0])
        : guess.outcomeOf(targets[0]) === reading.outcome;
    if (area.isWalled || (agrees() && reading.moves.length < 2)) return true;
    yield* this.think(STAGES.thought);
    return agrees() || !guess.doubts(area, this.finder.chainsRound(area.points));
  }

  private *answerFrom({ targets, area, reader, reading }: Settled): Task<Answer> {
    reading.prefer(this.guess.favourites);
    yield* runUntil(reading.complete(), this.means.clock, 1);
    const { outcome, moves, line } = reading;
    return {
      group: targets.flatMap((stone) => this.position.board.stonesOf(stone)),
      outcome,
      proved: area.isWalled && reader.isExact,
      moves,
      line: line[0] === moves[0] ? line : moves.slice(0, 1),
    };
  }

  private guessedAnswer(): Answer {
    const { guess, stakes, unsettled } = this;
    const swinging = stakes.isNamed ? [] : guess.swingingStones();
    const group = swinging.length > 0 ? swinging : stakes.stones;
    const open = guess.favourites.filter(
      (move) => guess.shareOf(move) >= LEAST_SHARE && !unsettled?.rulesOut(move),
    );
    // An area favours the attacker, so attacks that fail in it have really failed.
    const isAttack = this.position.board.cells[group[0]] !== this.position.turn;
    if (stakes.isNamed && isAttack && unsettled && open.length === 0) {
      const { outcome, moves } = unsettled;
      return { group, outcome, proved: false, moves, line: moves.slice(0, 1) };
    }
    const moves = guess.bestOf(open.length > 0 ? open : guess.favourites);
    const isRead = unsettled?.moves.includes(moves[0]) && group.includes(unsettled.target);
    const outcome = unsettled && isRead ? unsettled.outcome : guess.outcomeOf(group[0]);
    const isIdle = stakes.isNamed && !isRead && !guess.hangsOnMove(group);
    if (isIdle || moves.length === 0) return { group, outcome, proved: false, moves: [], line: [] };
    return { group, outcome, proved: false, moves, line: guess.lineAfter(moves[0]) };
  }
}

function hasMoves({ reading }: Settled): boolean {
  return reading.moves.length > 0;
}
