import { EMPTY, otherSide, type Side } from '../../core/color.js';
import type { Grid } from './grid.js';

/** What a cell outside the board holds. */
export const EDGE = 3;

const LAYERS = 7;
/** More liberties, and more stones, than any group has. */
const BOUNDLESS = 3000;

/**
 * Stones on a grid, joined into groups whose liberties are always counted exactly. Go and BlockGo
 * share it; it bars no move. A group is a ring of points, and is named by its head.
 */
export class GridBoard {
  /** `EMPTY`, `BLACK`, `WHITE` or `EDGE` for each point. */
  readonly cells: Int16Array;
  /** The head of the stone's group, or 0 where there is no stone. */
  readonly heads: Int16Array;
  /** The next stone round the ring of its group. */
  readonly nextStones: Int16Array;
  /** The first `emptyCount` are the empty points, in no order. */
  readonly emptyPoints: Int16Array;
  emptyCount = 0;
  hashLow = 0;
  hashHigh = 0;
  readonly stride: number;

  private readonly sizes: Int16Array;
  private readonly liberties: Int16Array;
  private readonly emptyIndexes: Int16Array;
  /** Holds every array above, so that a copy is one call. */
  private readonly all: Int16Array;

  constructor(readonly grid: Grid) {
    const { cellCount } = grid;
    this.stride = grid.stride;
    this.all = new Int16Array(LAYERS * cellCount);
    const layer = (index: number): Int16Array =>
      this.all.subarray(index * cellCount, (index + 1) * cellCount);
    this.cells = layer(0).fill(EDGE);
    this.heads = layer(1);
    this.nextStones = layer(2);
    this.sizes = layer(3);
    this.liberties = layer(4);
    this.emptyPoints = layer(5);
    this.emptyIndexes = layer(6);
    for (let index = 0; index < grid.points.length; index++) this.vacate(grid.points[index]);
  }

  copyFrom(source: GridBoard): void {
    this.all.set(source.all);
    this.emptyCount = source.emptyCount;
    this.hashLow = source.hashLow;
    this.hashHigh = source.hashHigh;
  }

  clone(): GridBoard {
    const board = new GridBoard(this.grid);
    board.copyFrom(this);
    return board;
  }

  /** Of the group that has a stone at `point`. */
  libertyCount(point: number): number {
    return this.liberties[this.heads[point]];
  }

  groupSize(point: number): number {
    return this.sizes[this.heads[point]];
  }

  /** Makes a group impossible to capture, with all that join it, as a problem's outer wall is. */
  makeImmortal(point: number): void {
    if (this.isImmortal(point)) return;
    this.liberties[this.heads[point]] += 2 * BOUNDLESS;
    // Of two groups that join, the larger keeps its count.
    this.sizes[this.heads[point]] = BOUNDLESS;
  }

  isImmortal(point: number): boolean {
    return this.libertyCount(point) > BOUNDLESS;
  }

  touchesGroup(point: number, head: number): boolean {
    const { heads, stride } = this;
    return (
      heads[point + 1] === head ||
      heads[point - 1] === head ||
      heads[point + stride] === head ||
      heads[point - stride] === head
    );
  }

  emptyNeighbours(point: number): number {
    const { cells, stride } = this;
    return (
      +(cells[point + 1] === EMPTY) +
      +(cells[point - 1] === EMPTY) +
      +(cells[point + stride] === EMPTY) +
      +(cells[point - stride] === EMPTY)
    );
  }

  stonesOf(point: number): number[] {
    const stones = [point];
    for (let stone = this.nextStones[point]; stone !== point; stone = this.nextStones[stone]) {
      stones.push(stone);
    }
    return stones;
  }

  libertiesOf(point: number): number[] {
    const found = new Set<number>();
    for (const stone of this.stonesOf(point)) {
      for (const step of this.grid.steps) {
        if (this.cells[stone + step] === EMPTY) found.add(stone + step);
      }
    }
    return [...found].sort((a, b) => a - b);
  }

  /** Puts a stone on an empty point and captures nothing. */
  add(point: number, side: Side): void {
    const { cells, heads, stride } = this;
    this.changeLibertiesAround(point, -1);
    const last = this.emptyPoints[--this.emptyCount];
    this.emptyPoints[this.emptyIndexes[point]] = last;
    this.emptyIndexes[last] = this.emptyIndexes[point];
    cells[point] = side;
    heads[point] = point;
    this.nextStones[point] = point;
    this.sizes[point] = 1;
    this.liberties[point] = this.emptyNeighbours(point);
    this.toggleHash(point, side);
    if (cells[point + 1] === side) this.join(point, point + 1);
    if (cells[point - 1] === side) this.join(point, point - 1);
    if (cells[point + stride] === side) this.join(point, point + stride);
    if (cells[point - stride] === side) this.join(point, point - stride);
  }

  /** Adds a stone and removes the enemy groups that it leaves with no liberty. Returns how many stones. */
  addAndCapture(point: number, side: Side): number {
    this.add(point, side);
    const enemy = otherSide(side);
    return (
      this.captureIfBreathless(point + 1, enemy) +
      this.captureIfBreathless(point - 1, enemy) +
      this.captureIfBreathless(point + this.stride, enemy) +
      this.captureIfBreathless(point - this.stride, enemy)
    );
  }

  /** Removes the group at `point` if it is `side`'s and has no liberty. Returns how many stones. */
  captureIfBreathless(point: number, side: Side): number {
    return this.cells[point] === side && this.libertyCount(point) === 0
      ? this.removeGroup(point)
      : 0;
  }

  removeGroup(point: number): number {
    const size = this.groupSize(point);
    let stone = point;
    do {
      this.toggleHash(stone, this.cells[stone]);
      this.heads[stone] = 0;
      this.vacate(stone);
      this.changeLibertiesAround(stone, 1);
      stone = this.nextStones[stone];
    } while (stone !== point);
    return size;
  }

  /** Overwrites whatever is at `point`, and captures nothing. */
  set(point: number, content: Side | typeof EMPTY): void {
    const old = this.cells[point];
    if (old === content) return;
    if (old !== EMPTY) {
      // One stone less may split its group, so the rest is laid again.
      const stones = this.stonesOf(point);
      this.removeGroup(point);
      for (let index = 1; index < stones.length; index++) this.add(stones[index], old as Side);
    }
    if (content !== EMPTY) this.add(point, content);
  }

  private vacate(point: number): void {
    this.cells[point] = EMPTY;
    this.emptyIndexes[point] = this.emptyCount;
    this.emptyPoints[this.emptyCount++] = point;
  }

  private toggleHash(point: number, side: number): void {
    const key = 2 * (2 * point + side);
    this.hashLow ^= this.grid.keys[key];
    this.hashHigh ^= this.grid.keys[key + 1];
  }

  /** Once for each group beside `point`. */
  private changeLibertiesAround(point: number, change: number): void {
    const { heads, liberties, stride } = this;
    const east = heads[point + 1];
    const west = heads[point - 1];
    const north = heads[point + stride];
    const south = heads[point - stride];
    if (east !== 0) liberties[east] += change;
    if (west !== 0 && west !== east) liberties[west] += change;
    if (north !== 0 && north !== east && north !== west) liberties[north] += change;
    if (south !== 0 && south !== east && south !== west && south !== north) {
      liberties[south] += change;
    }
  }

  private join(first: number, second: number): void {
    const { cells, heads, nextStones, sizes, stride } = this;
    if (heads[first] === heads[second]) return;
    const firstIsLarger = sizes[heads[first]] > sizes[heads[second]];
    const kept = heads[firstIsLarger ? first : second];
    const absorbed = heads[firstIsLarger ? second : first];
    let gained = 0;
    let stone = absorbed;
    do {
      // A stone changes its head only afterwards, so each new liberty counts exactly once.
      if (cells[stone + 1] === EMPTY && !this.touchesGroup(stone + 1, kept)) gained++;
      if (cells[stone - 1] === EMPTY && !this.touchesGroup(stone - 1, kept)) gained++;
      if (cells[stone + stride] === EMPTY && !this.touchesGroup(stone + stride, kept)) gained++;
      if (cells[stone - stride] === EMPTY && !this.touchesGroup(stone - stride, kept)) gained++;
      heads[stone] = kept;
      stone = nextStones[stone];
    } while (stone !== absorbed);
    this.liberties[kept] += gained;
    sizes[kept] = Math.min(BOUNDLESS, sizes[kept] + sizes[absorbed]);
    const afterKept = nextStones[kept];
    nextStones[kept] = nextStones[absorbed];
    nextStones[absorbed] = afterKept;
  }
}
