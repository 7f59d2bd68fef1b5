import { EMPTY, otherSide, type Side } from '../../../core/color.js';
import { reach } from '../../../games/go/regions.js';
import { EDGE, type GridBoard } from '../../../games/grid/board.js';

/** A group with more free points than this round it is not shut in. */
const MOST_FREE = 20;
/** Beyond the enemy's guard, this many free points are the open board. */
const FREE_OUTSIDE = 9;
/** A stone on this line or a lower one guards the way under it. */
const HIGHEST_GUARDING_LINE = 4;

/** Stones of one side and the free points between them. */
interface Room {
  readonly points: readonly number[];
  readonly free: readonly number[];
}

/** The board as one side sees it: cut into rooms by enemy stones and the points that they guard. */
export class Rooms {
  private readonly guarded = new Set<number>();
  private readonly roomAt = new Map<number, Room>();

  /** A stone guards the points beside it; with `isLoose`, also those on its diagonals. */
  constructor(
    private readonly board: GridBoard,
    private readonly side: Side,
    isLoose: boolean,
  ) {
    const { grid, cells } = board;
    for (const point of grid.points) {
      if (cells[point] === otherSide(side)) this.addGuard(point, isLoose);
    }
    const isInRoom = (point: number): boolean =>
      cells[point] === side || (cells[point] === EMPTY && !this.guarded.has(point));
    for (const start of grid.points) {
      if (this.roomAt.has(start) || !isInRoom(start)) continue;
      const points = reach(start, (point) => board.grid.neighbours(point).filter(isInRoom));
      const room = { points, free: points.filter((point) => cells[point] === EMPTY) };
      for (const point of points) this.roomAt.set(point, room);
    }
  }

  /**
   * The stones that stand or fall with `stone`, and the empty points that they can use: up to
   * `depth` steps into the enemy's guard, and all that lies nearer to them than to the open board.
   */
  surroundings(stone: number, depth: number): Set<number> | undefined {
    const home = this.roomAt.get(stone) as Room;
    if (home.free.length > MOST_FREE) return undefined;
    const isOutside = (point: number): boolean => {
      const room = this.roomAt.get(point);
      return room !== undefined && room !== home && room.free.length >= FREE_OUTSIDE;
    };
    const fromOutside = this.distancesFrom(Array.from(this.board.grid.points).filter(isOutside));
    const steps = new Map(home.points.map((point) => [point, 0]));
    // A map goes over an entry again if it is put back, which a shorter way to it calls for.
    for (const [point, taken] of steps) {
      for (const next of this.board.grid.neighbours(point)) {
        const content = this.board.cells[next];
        const distance = content === this.side ? 0 : taken + Number(this.guarded.has(next));
        if (content === otherSide(this.side) || isOutside(next)) continue;
        if (distance > depth && distance >= (fromOutside.get(next) ?? Infinity)) continue;
        if (distance >= (steps.get(next) ?? Infinity)) continue;
        steps.delete(next);
        steps.set(next, distance);
      }
    }
    return new Set(steps.keys());
  }

  private distancesFrom(points: readonly number[]): Map<number, number> {
    const distances = new Map(points.map((point) => [point, 0]));
    for (const [point, distance] of distances) {
      for (const next of this.board.grid.neighbours(point)) {
        if (this.board.cells[next] === EMPTY && !distances.has(next)) {
          distances.set(next, distance + 1);
        }
      }
    }
    return distances;
  }

  private addGuard(stone: number, isLoose: boolean): void {
    const { cells, grid, stride } = this.board;
    const diagonals = isLoose ? [stride + 1, stride - 1, 1 - stride, -1 - stride] : [];
    const guarded = [...grid.steps, ...diagonals].map((step) => stone + step);
    for (const step of grid.steps) {
      const under = [];
      let point = stone + step;
      for (; cells[point] === EMPTY; point += step) under.push(point);
      if (cells[point] === EDGE && under.length < HIGHEST_GUARDING_LINE) guarded.push(...under);
    }
    for (const point of guarded) if (cells[point] === EMPTY) this.guarded.add(point);
  }
}
