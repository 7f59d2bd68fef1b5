import { BLACK, EMPTY, otherSide, WHITE, type Side } from '../../../core/color.js';
import { PASS } from '../../../core/position.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { Evaluator } from '../../evaluator.js';
import { signOf } from '../../sides.js';
import type { Outcome } from '../../types.js';
import type { Area } from './fight.js';
import { Frame } from './frame.js';
import { FramedSearch } from './framed-search.js';
import type { Stakes } from './stakes.js';
import type { Task } from './task.js';

/** Of every so many visits, one goes to what happens after a pass. */
const VISITS_A_PASS = 8;
const VISITS_A_SLICE = 4;
/** Ownership nearer to 0 than this is neither life nor death. */
const CLEAR = 0.15;
/** A stone's fate hangs on the next move if its ownership swings by this much. */
const SWING = 0.6;
/** A move counts as equal to the best with this share of its visits, and a value this near. */
const RIVAL = { share: 0.25, value: 0.1 };
const LONGEST_LINE = 11;

/** The network's view of a local fight, with each side moving first. Points are the real board's. */
export class Guess {
  private readonly first: FramedSearch;
  private readonly second: FramedSearch;

  /** `ownership` is of the whole board. */
  constructor(
    private readonly position: GoPosition,
    evaluator: Evaluator<GoPosition>,
    ownership: Float32Array,
    private readonly stakes: Stakes,
  ) {
    const frame = new Frame(position, stakes.focus, ownership);
    const searchFor = (turn: Side, even: number): FramedSearch =>
      new FramedSearch(frame, evaluator, turn, stakes, even);
    const halfway = (even: number): number =>
      (searchFor(BLACK, even).lead + searchFor(WHITE, even).lead) / 2;
    // A network plays best in a close game, and judges the lead best near one.
    const even = halfway(halfway(0));
    this.first = searchFor(position.turn, even);
    this.second = searchFor(otherSide(position.turn), even);
  }

  /** Every legal move in the frame, the best first. */
  get favourites(): number[] {
    const moves = this.first.moves.map(({ move }) => move);
    return moves.filter((move) => this.position.whyIllegal(move) === null);
  }

  *think(): Task<void> {
    for (let visits = 1; ; visits++) {
      (visits % VISITS_A_PASS === 0 ? this.second : this.first).visit();
      if (visits % VISITS_A_SLICE === 0) yield;
    }
  }

  /** The part of the search that went to `move`. */
  shareOf(move: number): number {
    return this.first.visitsOf(move) / this.first.visits;
  }

  /** The best of `allowed`, and those that seem as good. */
  bestOf(allowed: readonly number[]): number[] {
    const moves = this.first.moves.filter(({ move }) => move !== PASS && allowed.includes(move));
    const [best] = moves;
    return moves
      .filter((each) => each === best || each.visits > RIVAL.share * best.visits)
      .filter(({ value }) => value >= best.value - RIVAL.value)
      .map(({ move }) => move);
  }

  lineAfter(move: number): number[] {
    const line = this.first.lineAfter(move).slice(0, LONGEST_LINE);
    return line.includes(PASS) ? line.slice(0, line.indexOf(PASS)) : line;
  }

  outcomeOf(stone: number): Outcome {
    if (this.first.expectsKo()) return 'ko';
    const prospect = this.prospectsOf(this.first)(stone);
    return Math.abs(prospect) < CLEAR ? 'unknown' : prospect > 0 ? 'alive' : 'dead';
  }

  hangsOnMove(stones: readonly number[]): boolean {
    const swingOf = this.swings();
    return stones.some((stone) => swingOf(stone) > SWING);
  }

  /** The chain whose fate hangs most on the next move, and those of its colour that share it. */
  swingingStones(): number[] {
    const { board } = this.position;
    const swingOf = this.swings();
    const weight = (stone: number): number => swingOf(stone) * Math.sqrt(board.groupSize(stone));
    const swinging = [...new Set(this.stakes.focus)].filter((point) => swingOf(point) > SWING);
    swinging.sort((a, b) => weight(b) - weight(a));
    return swinging.filter((stone) => board.cells[stone] === board.cells[swinging[0]]);
  }

  /** Whether one of the `walls` round an area may fall, or its fringe go to the other side. */
  doubts({ fringe }: Area, walls: readonly number[]): boolean {
    return [this.first, this.second].some((search) => {
      const ownershipAt = search.ownership();
      const held = [...fringe].map(([point, side]) => signOf(side) * ownershipAt(point));
      const prospectOf = this.prospectsOf(search);
      return (
        held.reduce((sum, each) => sum + each, 0) < 0 || walls.some((at) => prospectOf(at) < 0)
      );
    });
  }

  private swings(): (stone: number) => number {
    const [first, second] = [this.prospectsOf(this.first), this.prospectsOf(this.second)];
    return (stone) => Math.abs(first(stone) - second(stone));
  }

  /** For each stone, from −1 (dead) to 1 (alive). */
  private prospectsOf(search: FramedSearch): (stone: number) => number {
    const { cells } = this.position.board;
    const ownershipAt = search.ownership();
    return (stone) =>
      cells[stone] === EMPTY ? 0 : signOf(cells[stone] as Side) * ownershipAt(stone);
  }
}
