import { BLACK, EMPTY, otherSide, type Side } from '../../core/color.js';
import { GridBoard } from '../grid/board.js';
import type { Pile } from './options.js';
import type { Placements } from './placements.js';

/** Where every block is: on the board or in a case. It knows nothing of turns or of the past. */
export class BlockLayout {
  readonly board: GridBoard;
  /** For each covered square, the move that laid its block. */
  readonly blockAt: Int16Array;
  /** For each row, a bit for each empty square. */
  readonly emptyRows: Int32Array;
  /** For each move, the sides (as bits) that have had that very block captured. */
  readonly capturedFrom: Uint8Array;
  hashLow = 0;
  hashHigh = 0;

  /** Each side's blocks by pile, then its points: Black's first, then White's. */
  private readonly cases: Int32Array;

  constructor(
    readonly placements: Placements,
    readonly piles: readonly Pile[],
  ) {
    const { grid } = placements;
    this.board = new GridBoard(grid);
    this.blockAt = new Int16Array(grid.cellCount);
    this.emptyRows = new Int32Array(grid.height).fill((1 << grid.width) - 1);
    this.capturedFrom = new Uint8Array(placements.names.length);
    const points = piles.reduce((sum, { shape, count }) => sum + shape[0] * shape[1] * count, 0);
    const full = [...piles.map(({ count }) => count), points];
    this.cases = Int32Array.from([...full, ...full]);
  }

  copyFrom(source: BlockLayout): void {
    this.board.copyFrom(source.board);
    this.blockAt.set(source.blockAt);
    this.emptyRows.set(source.emptyRows);
    this.capturedFrom.set(source.capturedFrom);
    this.cases.set(source.cases);
    this.hashLow = source.hashLow;
    this.hashHigh = source.hashHigh;
  }

  blocksLeft(side: Side, pile: number): number {
    return this.cases[this.caseOf(side) + pile];
  }

  pointsLeft(side: Side): number {
    return this.cases[this.caseOf(side) + this.piles.length];
  }

  overlaps(move: number): boolean {
    const { squares } = this.placements.orientationOf[move];
    const corner = this.placements.corners[move];
    for (let index = 0; index < squares.length; index++) {
      if (this.board.cells[corner + squares[index]] !== EMPTY) return true;
    }
    return false;
  }

  /** Whether the group of a block laid on empty squares has a breathing point, before any capture. */
  wouldBreathe(move: number, side: Side): boolean {
    const { board } = this;
    const { border } = this.placements.orientationOf[move];
    const corner = this.placements.corners[move];
    for (let index = 0; index < border.length; index++) {
      if (board.cells[corner + border[index]] === EMPTY) return true;
    }
    for (let index = 0; index < border.length; index++) {
      const beside = corner + border[index];
      if (board.cells[beside] === side && !this.wouldSmother(move, beside)) return true;
    }
    return false;
  }

  /** Whether the block would cover every breathing point of the group at `square`. */
  wouldSmother(move: number, square: number): boolean {
    const { board } = this;
    const { squares } = this.placements.orientationOf[move];
    const corner = this.placements.corners[move];
    let breathingPoints = board.libertyCount(square);
    if (breathingPoints > squares.length) return false;
    for (let index = 0; index < squares.length; index++) {
      if (board.touchesGroup(corner + squares[index], board.heads[square])) breathingPoints--;
    }
    return breathingPoints === 0;
  }

  /** Moves a block from the case to empty squares, and captures nothing. */
  lay(move: number, side: Side): void {
    const { squares } = this.placements.orientationOf[move];
    const corner = this.placements.corners[move];
    for (let index = 0; index < squares.length; index++) {
      this.board.add(corner + squares[index], side);
      this.blockAt[corner + squares[index]] = move;
    }
    this.account(move, side, -1);
  }

  layAndCapture(move: number, side: Side): void {
    this.lay(move, side);
    const { board } = this;
    const { border } = this.placements.orientationOf[move];
    const corner = this.placements.corners[move];
    const enemy = otherSide(side);
    for (let index = 0; index < border.length; index++) {
      const beside = corner + border[index];
      if (board.cells[beside] === enemy && board.libertyCount(beside) === 0) {
        this.returnToCase(beside, enemy);
      }
    }
  }

  private returnToCase(square: number, side: Side): void {
    let each = square;
    do {
      const block = this.blockAt[each];
      if (this.placements.corners[block] === each) {
        this.account(block, side, 1);
        this.capturedFrom[block] |= side;
      }
      each = this.board.nextStones[each];
    } while (each !== square);
    this.board.removeGroup(square);
  }

  /** Books a block into its case (1) or out of it (−1). */
  private account(move: number, side: Side, change: number): void {
    const { grid, corners, keys, orientationOf } = this.placements;
    const { pile, width, height } = orientationOf[move];
    this.cases[this.caseOf(side) + pile] += change;
    this.cases[this.caseOf(side) + this.piles.length] += change * width * height;
    const bottom = grid.yOf(corners[move]);
    const bits = ((1 << width) - 1) << grid.xOf(corners[move]);
    for (let y = bottom; y < bottom + height; y++) this.emptyRows[y] ^= bits;
    this.hashLow ^= keys[2 * (2 * move + side)];
    this.hashHigh ^= keys[2 * (2 * move + side) + 1];
  }

  private caseOf(side: Side): number {
    return side === BLACK ? 0 : this.piles.length + 1;
  }
}
