import { BLACK, EMPTY, otherSide, WHITE, type Color, type Side } from '../../core/color.js';
import type { IllegalReason } from '../../core/errors.js';
import { History, withTurn } from '../../core/history.js';
import { NO_MOVE, PASS, winnerByLead, type Position } from '../../core/position.js';
import { GridBoard } from '../grid/board.js';
import type { Grid } from '../grid/grid.js';
import { isPass } from '../notation.js';
import { countPosition } from './count.js';
import type { RuleSet } from './rule-sets.js';

/** How many moves back `moveAgo` reaches. A power of two. */
const REMEMBERED_MOVES = 8;

/** A move is a point of the grid, or `PASS`. */
export class GoPosition implements Position {
  readonly game = 'go';
  readonly board: GridBoard;
  readonly moveLimit: number;
  turn: Side = BLACK;
  komi = 0;
  /** The number of handicap stones, for which some rules give White points. */
  handicap = 0;
  /** Passes in a row. Two end play; setting it to 0 resumes. */
  passes = 0;
  moveCount = 0;
  /** The point where `koSide` may not take back a stone at once, or 0. */
  koPoint = 0;
  koSide: Side = BLACK;
  /** The stones that each side has taken. */
  blackPrisoners = 0;
  whitePrisoners = 0;

  private readonly recentMoves = new Int16Array(REMEMBERED_MOVES).fill(NO_MOVE);
  private readonly recentCaptures = new Uint8Array(REMEMBERED_MOVES);
  /** Simple ko needs none. */
  private readonly history: History | null;

  /** An empty board. Set it up, then call `rememberBoard`. */
  constructor(
    readonly grid: Grid,
    readonly rules: RuleSet,
  ) {
    this.board = new GridBoard(grid);
    this.moveLimit = grid.cellCount;
    this.history = rules.repetition === 'simple' ? null : new History();
  }

  get hashLow(): number {
    return this.board.hashLow;
  }

  get hashHigh(): number {
    return this.board.hashHigh;
  }

  get lastMove(): number {
    return this.moveAgo(1);
  }

  /** The move played `turns` ago, from 1 to 8, or `NO_MOVE`. */
  moveAgo(turns: number): number {
    return this.recentMoves[(this.moveCount - turns) & (REMEMBERED_MOVES - 1)];
  }

  /** A bit for each of `grid.steps` in which the move played `turns` ago captured. */
  capturesAgo(turns: number): number {
    return this.recentCaptures[(this.moveCount - turns) & (REMEMBERED_MOVES - 1)];
  }

  isOver(): boolean {
    return this.passes >= 2;
  }

  whyIllegal(move: number): IllegalReason | null {
    if (move === PASS) return null;
    if (this.board.cells[move] !== EMPTY) return 'occupied';
    const breathes = this.wouldBreathe(move);
    if (!breathes && !(this.rules.groupSuicide && this.joinsGroup(move))) return 'suicide';
    if (move === this.koPoint && this.turn === this.koSide) return 'ko';
    return this.history !== null && this.wouldRepeat(this.history, move, breathes) ? 'ko' : null;
  }

  listMoves(into: Int32Array): number {
    if (this.isOver()) return 0;
    const { points } = this.grid;
    let count = 0;
    for (let index = 0; index < points.length; index++) {
      if (this.whyIllegal(points[index]) === null) into[count++] = points[index];
    }
    into[count++] = PASS;
    return count;
  }

  /** Also plays any illegal move as a record means it, replacing a stone if need be. */
  playAssumingLegal(move: number): void {
    this.koPoint = 0;
    this.recentCaptures[this.moveCount & (REMEMBERED_MOVES - 1)] = 0;
    if (move === PASS) {
      this.passes++;
    } else {
      this.passes = 0;
      this.placeStone(move);
    }
    this.recentMoves[this.moveCount++ & (REMEMBERED_MOVES - 1)] = move;
    this.turn = otherSide(this.turn);
    this.rememberBoard();
  }

  /** Counts the board as it stands among the earlier ones that ko bars. */
  rememberBoard(): void {
    this.history?.add(this.historyKey(this.board.hashLow, this.turn), this.board.hashHigh);
  }

  /** Whether a stone of the side to move on the empty `point` has a liberty, after its captures. */
  wouldBreathe(point: number): boolean {
    const { board } = this;
    if (board.emptyNeighbours(point) > 0) return true;
    const enemy = otherSide(this.turn);
    for (let direction = 0; direction < 4; direction++) {
      const neighbour = point + this.grid.steps[direction];
      const content = board.cells[neighbour];
      if (content === this.turn && board.libertyCount(neighbour) > 1) return true;
      if (content === enemy && board.libertyCount(neighbour) === 1) return true;
    }
    return false;
  }

  lead(): number {
    const { black, white } = countPosition(this, new Set(), this.rules.counting);
    return black.total - white.total;
  }

  winner(): Color | null {
    return winnerByLead(this.lead());
  }

  clone(): this {
    const copy = new GoPosition(this.grid, this.rules) as this;
    copy.copyFrom(this);
    copy.history?.detach();
    return copy;
  }

  copyFrom(source: this): void {
    this.board.copyFrom(source.board);
    this.recentMoves.set(source.recentMoves);
    this.recentCaptures.set(source.recentCaptures);
    if (source.history) this.history?.borrow(source.history);
    this.turn = source.turn;
    this.komi = source.komi;
    this.handicap = source.handicap;
    this.passes = source.passes;
    this.moveCount = source.moveCount;
    this.koPoint = source.koPoint;
    this.koSide = source.koSide;
    this.blackPrisoners = source.blackPrisoners;
    this.whitePrisoners = source.whitePrisoners;
  }

  parseMove(text: string): number | IllegalReason {
    return isPass(text) ? PASS : this.grid.parsePoint(text);
  }

  formatMove(move: number): string {
    return move === PASS ? 'pass' : this.grid.names[move];
  }

  private placeStone(point: number): void {
    const { board, turn } = this;
    if (board.cells[point] !== EMPTY) board.set(point, EMPTY);
    const taken = board.addAndCapture(point, turn);
    for (let index = board.emptyCount - taken; index < board.emptyCount; index++) {
      const direction = this.grid.steps.indexOf(board.emptyPoints[index] - point);
      if (direction >= 0)
        this.recentCaptures[this.moveCount & (REMEMBERED_MOVES - 1)] |= 1 << direction;
    }
    if (taken === 1 && board.groupSize(point) === 1 && board.libertyCount(point) === 1) {
      this.koPoint = board.emptyPoints[board.emptyCount - 1];
      this.koSide = otherSide(turn);
    }
    const lost = board.captureIfBreathless(point, turn);
    this.blackPrisoners += turn === BLACK ? taken : lost;
    this.whitePrisoners += turn === WHITE ? taken : lost;
  }

  private joinsGroup(point: number): boolean {
    return this.grid.steps.some((step) => this.board.cells[point + step] === this.turn);
  }

  private historyKey(hashLow: number, turn: Side): number {
    return this.rules.repetition === 'situational' ? withTurn(hashLow, turn) : hashLow;
  }

  private wouldRepeat(history: History, point: number, breathes: boolean): boolean {
    const { board, turn } = this;
    const { keys, steps } = this.grid;
    const leaving = breathes ? otherSide(turn) : turn;
    let low = board.hashLow;
    let high = board.hashHigh;
    if (breathes) {
      low ^= keys[2 * (2 * point + turn)];
      high ^= keys[2 * (2 * point + turn) + 1];
    }
    for (let direction = 0; direction < 4; direction++) {
      const neighbour = point + steps[direction];
      if (board.cells[neighbour] !== leaving || board.libertyCount(neighbour) !== 1) continue;
      let first = 0;
      while (board.heads[point + steps[first]] !== board.heads[neighbour]) first++;
      // A group that touches the point on two sides leaves only once.
      if (first < direction) continue;
      let stone = neighbour;
      do {
        low ^= keys[2 * (2 * stone + leaving)];
        high ^= keys[2 * (2 * stone + leaving) + 1];
        stone = board.nextStones[stone];
      } while (stone !== neighbour);
    }
    return history.has(this.historyKey(low, otherSide(turn)), high);
  }
}
