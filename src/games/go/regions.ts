import { EMPTY } from '../../core/color.js';
import type { GridBoard } from '../grid/board.js';
import type { Grid } from '../grid/grid.js';

export type Points = ReadonlySet<number>;

/** Connected points that hold the same thing: a chain of stones, or an empty area. */
export interface Region {
  /** `EMPTY`, `BLACK` or `WHITE`. */
  readonly content: number;
  readonly points: number[];
  /** The points of the board next to it, each once. */
  readonly border: number[];
  /** The side that alone surrounds an empty area, else `EMPTY`. */
  owner: number;
}

/** A board cut into regions. */
export class RegionMap {
  readonly regions: Region[] = [];
  /** Indexed by point. */
  readonly at: Region[] = [];

  constructor(
    readonly grid: Grid,
    readonly cells: ArrayLike<number>,
  ) {
    for (const point of grid.points) if (!this.at[point]) this.addRegion(point);
  }

  /** What the four diagonal cells hold. */
  corners(point: number): number[] {
    const { stride } = this.grid;
    return [stride + 1, stride - 1, 1 - stride, -1 - stride].map((to) => this.cells[point + to]);
  }

  /** The chains of `side` next to `point`, each once. */
  chainsBeside(point: number, side: number): Region[] {
    const regions = new Set(this.grid.neighbours(point).map((next) => this.at[next]));
    return [...regions].filter((region) => region.content === side);
  }

  liberties(chain: Region): number[] {
    return chain.border.filter((point) => this.cells[point] === EMPTY);
  }

  private addRegion(start: number): void {
    const content = this.cells[start];
    const border = new Set<number>();
    const points = reach(start, (point) =>
      this.grid
        .neighbours(point)
        .filter((next) => this.cells[next] === content || !border.add(next)),
    );
    const region: Region = { content, points, border: [...border], owner: EMPTY };
    const sides = new Set(region.border.map((point) => this.cells[point]));
    if (content === EMPTY && sides.size === 1) [region.owner] = sides;
    for (const point of points) this.at[point] = region;
    this.regions.push(region);
  }
}

export function mapWithout({ grid, cells }: GridBoard, dead: Points): RegionMap {
  return new RegionMap(
    grid,
    cells.map((content, point) => (dead.has(point) ? EMPTY : content)),
  );
}

/** `start` and all that `links` leads to from it, step by step. */
export function reach<T>(start: T, links: (item: T) => T[]): T[] {
  const found = new Set([start]);
  for (const item of found) for (const next of links(item)) found.add(next);
  return [...found];
}
