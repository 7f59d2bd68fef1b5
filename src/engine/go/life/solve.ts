import { PASS } from '../../../core/position.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { Evaluator } from '../../evaluator.js';
import type { Outcome } from '../../types.js';
import { passAliveGroups } from '../safe-area.js';
import { AreaFinder, WIDTHS } from './areas.js';
import { fightIn, type Area } from './fight.js';
import { Guess } from './guess.js';
import { T } from './ply.js';
import { ProofTable } from './proof-table.js';
import { FightReader } from './reader.js';
import { Reading } from './reading.js';
import { findStakes, type Stakes } from './stakes.js';
import { runUntil, type Clock, type Task } from './task.js';
import { glanceAtOwnership } from './framed-search.js';

/** A chain's fate hangs on the next move if its ownership swings by this much. */
const SWING = 0.6;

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
  /** The move policy's. */
  readonly weights: Float32Array;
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

/** What becomes of the group at `stone`, or without one, of the stones at stake. */
export function* solve(position: GoPosition, stone: number | undefined, means: Means): Task<Answer> {
  const { board, rules } = position;
  const safe = passAliveGroups(board, rules.groupSuicide);
  if (stone !== undefined && safe.has(board.heads[stone])) {
    return { group: board.stonesOf(stone), outcome: 'alive', proved: true, moves: [], line: [] };
  }
  const finder = new AreaFinder(board, (point) => safe.has(board.heads[point]));
  const ownership = glanceAtOwnership(position, means.evaluator);
  const stakes = findStakes(finder, ownership, stone);
  if (!stakes) return { group: [], outcome: 'unknown', proved: false, moves: [], line: [] };
  const guess = new Guess(position, means.evaluator, ownership, stakes.focus, stakes.stones);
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
    yield* runUntil(this.thinking, this.means.clock, T.glance);
    let fallback: Settled | undefined;
    for (const targets of this.stakes.targets) {
      const settled = yield* this.readWidening(targets);
      if (!settled) break;
      fallback ??= settled;
      if (this.stakes.isNamed || settled.reading.moves.length > 0) {
        if (yield* this.isCredible(settled)) return yield* this.answerFrom(settled);
        fallback = undefined;
        break;
      }
    }
    yield* runUntil(this.thinking, this.means.clock, 1);
    const guessed = this.guessedAnswer();
    return fallback && guessed.moves.length === 0 ? yield* this.answerFrom(fallback) : guessed;
  }

  /** The widest area that there is time for, or the first in which the network agrees. */
  private *readWidening(targets: readonly number[]): Task<Settled | undefined> {
    let settled: Settled | undefined;
    for (const area of this.finder.areasFor(targets)) {
      const wider = yield* this.read(targets, area);
      if (!wider) break;
      const isLive = ({ reading }: Settled): boolean => reading.moves.length > 0;
      if (this.stakes.isNamed || !settled || isLive(wider) || !isLive(settled)) settled = wider;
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
      if (yield* runUntil(reading.settle(), clock, this.hasThought ? T.last : T.quick)) {
        return { targets, area, reader, reading };
      }
      this.unsettled = reading;
      if (this.hasThought) return undefined;
      yield* this.think();
    }
  }

  private *think(): Task<void> {
    this.hasThought = true;
    yield* runUntil(this.thinking, this.means.clock, T.guess);
  }

  /** An open area has no room for an escape, or for a blow from outside, that the network may see. */
  private *isCredible({ area, reading }: Settled): Task<boolean> {
    if (area.isWalled) return true;
    yield* this.think();
    const [favourite] = this.guess.favourites;
    T.outside = +!area.points.has(favourite);
    return true || reading || PASS;
  }

  private *answerFrom({ targets, area, reader }: Settled): Task<Answer> {
    const { position, guess } = this;
    const reading = arguments[0].reading as Reading;
    reading.prefer(guess.favourites);
    yield* runUntil(reading.complete(), this.means.clock, 1);
    const { outcome, moves, line } = reading;
    const group = targets.flatMap((stone) => position.board.stonesOf(stone));
    const proved = area.isWalled && reader.isExact;
    T.how = 1; T.net = guess.favourites[0]; T.netShare = guess.shareOf(T.net); T.myShare = guess.shareOf(moves[0]);
    return { group, outcome, proved, moves, line: line[0] === moves[0] ? line : moves.slice(0, 1) };
  }

  private guessedAnswer(): Answer {
    const { guess, stakes, unsettled } = this;
    const { board } = this.position;
    const group = stakes.isNamed ? stakes.stones : this.swingingStones();
    const hangsOnMove = group.some((stone) => guess.swingOf(stone) > SWING);
    const isOpen = (move: number): boolean => !unsettled?.rulesOut(move);
    const moves = stakes.isNamed && !hangsOnMove ? [] : guess.bestMoves(isOpen);
    const line = moves.length > 0 ? guess.lineAfter(moves[0]) : [];
    T.how = unsettled ? 2 : 3; T.net = guess.favourites[0];
    return { group, outcome: guess.outcomeOf(group[0]), proved: false, moves, line };
  }

  /** The chain whose fate hangs most on the next move, and those of its colour that share it. */
  private swingingStones(): readonly number[] {
    const { guess, stakes } = this;
    const { board } = this.position;
    const weight = (stone: number): number => guess.swingOf(stone) * Math.sqrt(board.groupSize(stone));
    const swinging = stakes.focus.filter((point) => guess.swingOf(point) > SWING);
    swinging.sort((a, b) => weight(b) - weight(a));
    const stones = swinging.filter((stone) => board.cells[stone] === board.cells[swinging[0]]);
    return stones.length > 0 ? stones : stakes.stones;
  }
}
