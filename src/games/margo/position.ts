import { colorOf, EMPTY, otherSide, WHITE, type Color, type Side } from '../../core/color.js';
import type { IllegalReason } from '../../core/errors.js';
import { History, withTurn } from '../../core/history.js';
import { NO_MOVE, PASS, winnerByLead, type Position } from '../../core/position.js';
import { isPass } from '../notation.js';
import type { FilledMargoOptions } from './options.js';
import { Pyramid } from './pyramid.js';
import { Stack } from './stack.js';

/** A move is a column, numbered as its lowest spot. */
export class MargoPosition implements Position {
  readonly game = 'margo';
  readonly pyramid: Pyramid;
  readonly stack: Stack;
  readonly moveLimit: number;
  turn: Side = WHITE;
  lastMove = NO_MOVE;
  /** Where the last ball went, or 0. */
  lastSpot = 0;
  /** Under `firstCapture`, the side that has made it. */
  firstCaptor: Side | typeof EMPTY = EMPTY;

  private readonly history = new History();
  /** Where a capture is tried out. */
  private trial: Stack | null = null;

  /** An empty board. Set it up, then call `rememberBoard`. */
  constructor(readonly options: FilledMargoOptions) {
    this.pyramid = Pyramid.of(options.size);
    this.stack = new Stack(this.pyramid);
    this.moveLimit = this.pyramid.columnLimit;
  }

  get hashLow(): number {
    return this.stack.hashLow;
  }

  get hashHigh(): number {
    return this.stack.hashHigh;
  }

  isOver(): boolean {
    if (this.firstCaptor !== EMPTY) return true;
    for (let spot = 1; spot < this.pyramid.spotLimit; spot++) {
      if (this.stack.isOpen(spot) && this.whyIllegalAt(spot) === null) return false;
    }
    return true;
  }

  whyIllegal(move: number): IllegalReason | null {
    if (move === PASS) return 'must-play';
    const spot = this.stack.lowestEmpty(move);
    if (this.stack.isOpen(spot)) return this.whyIllegalAt(spot);
    return spot === move ? 'unsupported' : 'occupied';
  }

  listMoves(into: Int32Array): number {
    if (this.firstCaptor !== EMPTY) return 0;
    const { columnOf, spotLimit } = this.pyramid;
    let count = 0;
    for (let spot = 1; spot < spotLimit; spot++) {
      if (this.stack.isOpen(spot) && this.whyIllegalAt(spot) === null) {
        into[count++] = columnOf[spot];
      }
    }
    return count;
  }

  playAssumingLegal(move: number): void {
    const { stack, turn } = this;
    const spot = stack.lowestEmpty(move);
    const buried = this.pyramid.covered[spot];
    stack.put(spot, turn);
    if (buried !== 0) stack.survivors[buried] = 1;
    if (this.smothersEnemy(spot, 'any') && stack.sweep(otherSide(turn), spot) > 0) {
      if (this.options.rules === 'browne') this.sweepInTurn(stack, spot);
      if (this.options.firstCapture) this.firstCaptor = turn;
      stack.releaseSurvivors();
    }
    this.lastMove = move;
    this.lastSpot = spot;
    this.turn = otherSide(turn);
    this.rememberBoard();
  }

  rememberBoard(): void {
    this.history.add(withTurn(this.hashLow, this.turn), this.hashHigh);
  }

  /** What bars the side to move from the open `spot`. */
  whyIllegalAt(spot: number): 'suicide' | 'ko' | null {
    const { stack, turn } = this;
    // Most moves capture nothing, and can be judged with the ball merely pencilled in.
    stack.balls[spot] = turn;
    const captures = this.hindersEnemy(spot) && this.smothersEnemy(spot, 'removable');
    const free = captures || stack.groupFinder.hasFreedom(spot);
    stack.balls[spot] = EMPTY;
    if (captures) return this.whyCaptureIllegal(spot);
    if (!free) return 'suicide';
    const { keys } = this.pyramid;
    const key = 2 * (2 * spot + turn);
    return this.whyRepeats(stack.hashLow ^ keys[key], stack.hashHigh ^ keys[key + 1]);
  }

  lead(): number {
    return this.stack.blackCount - this.stack.whiteCount;
  }

  winner(): Color | null {
    return this.firstCaptor === EMPTY ? winnerByLead(this.lead()) : colorOf(this.firstCaptor);
  }

  clone(): this {
    const copy = new MargoPosition(this.options) as this;
    copy.copyFrom(this);
    copy.history.detach();
    return copy;
  }

  copyFrom(source: this): void {
    this.stack.copyFrom(source.stack);
    this.history.borrow(source.history);
    this.turn = source.turn;
    this.lastMove = source.lastMove;
    this.lastSpot = source.lastSpot;
    this.firstCaptor = source.firstCaptor;
  }

  parseMove(text: string): number | IllegalReason {
    return isPass(text) ? PASS : this.pyramid.parseColumn(text);
  }

  formatMove(move: number): string {
    return move === PASS ? 'pass' : this.pyramid.names[move];
  }

  /**
   * Whether the ball at `spot` touches an enemy group without freedom; with `removable`, one that
   * a sweep would take a ball from. No other group need be looked at: between moves every ball
   * without freedom carries another, and a ball blocks, cuts or buries only through what it touches.
   */
  private smothersEnemy(spot: number, wanted: 'any' | 'removable'): boolean {
    const { stack, pyramid } = this;
    const enemy = otherSide(this.turn);
    const touching = spot < pyramid.holeLimit ? pyramid.beside : pyramid.below;
    const began = stack.groupFinder.now();
    for (let at = 4 * spot; at < 4 * spot + 4; at++) {
      const ball = touching[at];
      if (stack.balls[ball] !== enemy || stack.groupFinder.metSince(ball, began)) continue;
      if (stack.groupFinder.hasFreedom(ball)) continue;
      if (wanted === 'any') return true;
      for (let index = 0; index < stack.groupFinder.foundCount; index++) {
        if (!stack.carries(stack.groupFinder.found[index])) return true;
      }
    }
    return false;
  }

  /** Whether the ball at `spot` fills a hole, buries an enemy ball or cuts between two. */
  private hindersEnemy(spot: number): boolean {
    const { balls } = this.stack;
    const { beside, covered, holeLimit, underpass } = this.pyramid;
    const enemy = otherSide(this.turn);
    if (spot < holeLimit || balls[covered[spot]] === enemy) return true;
    for (let at = 4 * spot; at < 4 * spot + 4; at++) {
      const under = balls[underpass[2 * at]] & balls[underpass[2 * at + 1]];
      if (under === enemy && balls[beside[at]] === this.turn) return true;
    }
    return false;
  }

  private whyCaptureIllegal(spot: number): 'suicide' | 'ko' | null {
    const trial = (this.trial ??= new Stack(this.pyramid));
    trial.beginTrial(this.stack);
    trial.put(spot, this.turn);
    trial.sweep(otherSide(this.turn), spot);
    // The capture may have unpinned balls of the mover that have no freedom.
    if (this.options.rules === 'browne') this.sweepInTurn(trial, spot);
    else if (trial.sweep(this.turn, spot) > 0) return 'suicide';
    return trial.groupFinder.hasFreedom(spot)
      ? this.whyRepeats(trial.hashLow, trial.hashHigh)
      : 'suicide';
  }

  private sweepInTurn(stack: Stack, placed: number): void {
    let side = this.turn;
    while (stack.sweep(side, placed) > 0) side = otherSide(side);
  }

  private whyRepeats(hashLow: number, hashHigh: number): 'ko' | null {
    return this.history.has(withTurn(hashLow, otherSide(this.turn)), hashHigh) ? 'ko' : null;
  }
}
