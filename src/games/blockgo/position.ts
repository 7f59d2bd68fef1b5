import { BLACK, otherSide, WHITE, type Color, type Side } from '../../core/color.js';
import type { IllegalReason } from '../../core/errors.js';
import { History, withTurn } from '../../core/history.js';
import { NO_MOVE, PASS, winnerByLead, type Position } from '../../core/position.js';
import { isPass } from '../notation.js';
import type { FilledBlockGoOptions } from './options.js';
import { Placements, type Orientation } from './placements.js';
import { BlockLayout } from './layout.js';

const ONE_MOVE = new Int32Array(1);

/** A move is one of `placements`, or `PASS`. */
export class BlockGoPosition implements Position {
  readonly game = 'blockgo';
  readonly placements: Placements;
  readonly layout: BlockLayout;
  readonly moveLimit: number;
  turn: Side = BLACK;
  /** Passes in a row. */
  passes = 0;
  lastMove = NO_MOVE;

  private readonly history = new History();
  /** Where a move is tried out. */
  private trial: BlockLayout | null = null;

  /** An empty board. Set it up, then call `rememberBoard`. */
  constructor(readonly options: FilledBlockGoOptions) {
    this.placements = Placements.of(options.size, options.blocks);
    this.layout = new BlockLayout(this.placements, options.blocks);
    this.moveLimit = this.placements.names.length;
  }

  get hashLow(): number {
    return this.layout.hashLow;
  }

  get hashHigh(): number {
    return this.layout.hashHigh;
  }

  hasEmptyCase(side: Side): boolean {
    return this.layout.pointsLeft(side) === 0;
  }

  isOver(): boolean {
    return this.passes >= 2 || this.hasEmptyCase(BLACK) || this.hasEmptyCase(WHITE);
  }

  whyIllegal(move: number): IllegalReason | null {
    if (move === PASS) {
      return this.options.freePass || this.listPlacements(ONE_MOVE) === 0 ? null : 'must-play';
    }
    const { pile } = this.placements.orientationOf[move];
    if (this.layout.blocksLeft(this.turn, pile) === 0) return 'no-block';
    return this.layout.overlaps(move) ? 'occupied' : this.whyIllegalOnEmptySquares(move);
  }

  listMoves(into: Int32Array): number {
    if (this.isOver()) return 0;
    let count = this.listPlacements(into);
    if (count === 0 || this.options.freePass) into[count++] = PASS;
    return count;
  }

  playAssumingLegal(move: number): void {
    if (move !== PASS) this.layout.layAndCapture(move, this.turn);
    this.passes = move === PASS ? this.passes + 1 : 0;
    this.lastMove = move;
    this.turn = otherSide(this.turn);
    this.rememberBoard();
  }

  rememberBoard(): void {
    this.history.add(withTurn(this.hashLow, this.turn), this.hashHigh);
  }

  /** A bit for each x at which a block lying this way fits with its lower left square in row `y`. */
  fitsInRow({ width, height }: Orientation, y: number): number {
    const { emptyRows } = this.layout;
    let empty = emptyRows[y];
    for (let row = 1; row < height; row++) empty &= emptyRows[y + row];
    let fits = empty;
    for (let column = 1; column < width; column++) fits &= empty >> column;
    return fits;
  }

  /** The lower score wins, so Black leads by what White has left over. */
  lead(): number {
    return this.layout.pointsLeft(WHITE) - this.layout.pointsLeft(BLACK) - this.options.komi;
  }

  winner(): Color | null {
    const blackIsOut = this.hasEmptyCase(BLACK);
    if (blackIsOut === this.hasEmptyCase(WHITE)) return winnerByLead(this.lead());
    return blackIsOut ? 'black' : 'white';
  }

  clone(): this {
    const copy = new BlockGoPosition(this.options) as this;
    copy.copyFrom(this);
    copy.history.detach();
    return copy;
  }

  copyFrom(source: this): void {
    this.layout.copyFrom(source.layout);
    this.history.borrow(source.history);
    this.turn = source.turn;
    this.passes = source.passes;
    this.lastMove = source.lastMove;
  }

  parseMove(text: string): number | IllegalReason {
    return isPass(text) ? PASS : this.placements.parse(text);
  }

  formatMove(move: number): string {
    return this.placements.names[move];
  }

  private whyIllegalOnEmptySquares(move: number): IllegalReason | null {
    // Unlike Go, boo is judged before captures, so a single eye is enough to live.
    if (!this.layout.wouldBreathe(move, this.turn)) return 'suicide';
    return this.wouldRepeat(move) ? 'ko' : null;
  }

  private wouldRepeat(move: number): boolean {
    // An earlier board can return only if this very block stood there and was captured.
    if ((this.layout.capturedFrom[move] & this.turn) === 0) return false;
    const trial = (this.trial ??= new BlockLayout(this.placements, this.options.blocks));
    trial.copyFrom(this.layout);
    trial.layAndCapture(move, this.turn);
    return this.history.has(withTurn(trial.hashLow, otherSide(this.turn)), trial.hashHigh);
  }

  /** Stops when `into` is full. */
  private listPlacements(into: Int32Array): number {
    let count = 0;
    for (const way of this.placements.orientations) {
      if (this.layout.blocksLeft(this.turn, way.pile) === 0) continue;
      for (let y = 0; y + way.height <= this.options.size; y++) {
        for (let fits = this.fitsInRow(way, y); fits !== 0; fits &= fits - 1) {
          const move = way.firstMove + y * way.across + 31 - Math.clz32(fits & -fits);
          if (this.whyIllegalOnEmptySquares(move) !== null) continue;
          into[count++] = move;
          if (count === into.length) return count;
        }
      }
    }
    return count;
  }
}
