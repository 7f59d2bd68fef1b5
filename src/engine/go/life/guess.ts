import { BLACK, EMPTY, otherSide, WHITE, type Side } from '../../../core/color.js';
import { PASS } from '../../../core/position.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { Evaluator } from '../../evaluator.js';
import { signOf } from '../../sides.js';
import type { Outcome } from '../../types.js';
import { Frame } from './frame.js';
import { FramedSearch } from './framed-search.js';
import type { Task } from './task.js';

/** Of every so many visits, one goes to what happens after a pass. */
const VISITS_A_PASS = 8;
const VISITS_A_SLICE = 4;
/** Ownership nearer to 0 than this is neither life nor death. */
const CLEAR = 0.3;
/** A move counts as equal to the best with this share of its visits, and a value this near. */
const RIVAL = { share: 0.25, value: 0.1 };
const LONGEST_LINE = 11;

/** The network's view of a local fight: the side to move plays for `stones`, and for points. */
export class Guess {
  private readonly frame: Frame;
  private readonly first: FramedSearch;
  private readonly second: FramedSearch;

  /** It looks at `focus` and its surroundings. `ownership` is of the whole board. */
  constructor(
    private readonly position: GoPosition,
    evaluator: Evaluator<GoPosition>,
    ownership: Float32Array,
    focus: readonly number[],
    stones: readonly number[],
  ) {
    const frame = (this.frame = new Frame(position, focus, ownership));
    const inFrame = stones.map((stone) => frame.fromReal(stone));
    const searchFor = (turn: Side, even: number): FramedSearch =>
      new FramedSearch(frame, evaluator, turn, inFrame, even);
    const halfway = (even: number): number =>
      (searchFor(BLACK, even).lead + searchFor(WHITE, even).lead) / 2;
    // A network plays best in a close game, and judges the lead best near one.
    const even = halfway(halfway(0));
    this.first = searchFor(position.turn, even);
    this.second = searchFor(otherSide(position.turn), even);
  }

  /** Every legal move in the frame, the best first. */
  get favourites(): number[] {
    return this.first.moves.map(({ move }) => move).filter((move) => this.isLegal(move));
  }

  /** The part of the search that went to `move`. */
  shareOf(move: number): number {
    const { moves } = this.first;
    const total = moves.reduce((sum, { visits }) => sum + visits, 1);
    return (moves.find((each) => each.move === move)?.visits ?? 0) / total;
  }

  /** The best of the moves that `isOpen`, and those that seem as good. */
  bestMoves(isOpen: (move: number) => boolean): number[] {
    const moves = this.first.moves.filter(({ move }) => this.isLegal(move) && isOpen(move));
    const isRival = ({ visits, value }: (typeof moves)[0]): boolean =>
      visits >= RIVAL.share * moves[0].visits && value >= moves[0].value - RIVAL.value;
    return moves.filter(isRival).map(({ move }) => move).filter((move) => move !== PASS);
  }

  lineAfter(move: number): number[] {
    const line = this.first.lineAfter(this.frame.fromReal(move)).slice(0, LONGEST_LINE);
    return line.includes(PASS) ? line.slice(0, line.indexOf(PASS)) : line;
  }

  outcomeOf(stone: number): Outcome {
    const held = this.prospectOf(stone, this.first);
    return Math.abs(held) < CLEAR ? 'unknown' : held > 0 ? 'alive' : 'dead';
  }

  /** How much the stone's fate hangs on who moves first, from 0 to 2. */
  swingOf(stone: number): number {
    return Math.abs(this.prospectOf(stone, this.first) - this.prospectOf(stone, this.second));
  }

  *think(): Task<void> {
    for (let visits = 1; ; visits++) {
      (visits % VISITS_A_PASS === 0 ? this.second : this.first).visit();
      if (visits % VISITS_A_SLICE === 0) yield;
    }
  }

  private prospectOf(stone: number, search: FramedSearch): number {
    const [point, side] = [this.frame.fromReal(stone), this.position.board.cells[stone]];
    return point === 0 || side === EMPTY ? 0 : signOf(side as Side) * search.ownership[point];
  }

  private isLegal(move: number): boolean {
    return this.position.whyIllegal(move) === null;
  }
}
