import { hashKeys } from '../../core/history.js';
import type { Place } from '../../core/scene.js';
import { parseCoordinates, rowNames } from '../notation.js';

/** Go's letters leave out I. */
const LETTERS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';
const LETTER_I = 8;

export const LARGEST_SIDE = LETTERS.length;

/** Only records have boards past Z; their columns go on AA, AB and so on. */
function columnName(x: number): string {
  const letter = LETTERS[x % LETTERS.length];
  return x < LETTERS.length ? letter : LETTERS[Math.floor(x / LETTERS.length) - 1] + letter;
}

/**
 * The geometry of a rectangular board. A point is an index into an array that has a border of
 * off-board cells, so its neighbours are always at ±1 and ±`stride`. Point 0 is in the border.
 */
export class Grid {
  private static readonly known = new Map<string, Grid>();

  readonly stride: number;
  /** The length of an array indexed by points. */
  readonly cellCount: number;
  /** The points of the board, by rows from the lower left. */
  readonly points: Int16Array;
  /** The steps from a point to its four neighbours. */
  readonly steps: Int16Array;
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  readonly names: readonly string[];
  /** Hash keys, indexed by `2 * point + side`. */
  readonly keys: Int32Array;

  static of(width: number, height: number): Grid {
    const key = `${width}x${height}`;
    const grid = Grid.known.get(key) ?? new Grid(width, height);
    Grid.known.set(key, grid);
    return grid;
  }

  private constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.stride = width + 1;
    this.cellCount = (height + 2) * this.stride + 1;
    this.points = Int16Array.from({ length: width * height }, (_, index) =>
      this.pointAt(index % width, Math.floor(index / width)),
    );
    this.steps = Int16Array.of(1, -1, this.stride, -this.stride);
    this.columns = Array.from({ length: width }, (_, x) => columnName(x));
    this.rows = rowNames(height);
    const names = Array.from({ length: this.cellCount }, () => '');
    for (const point of this.points) {
      names[point] = this.columns[this.xOf(point)] + this.rows[this.yOf(point)];
    }
    this.names = names;
    this.keys = hashKeys(2 * this.cellCount + 1);
  }

  pointAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  xOf(point: number): number {
    return (point % this.stride) - 1;
  }

  yOf(point: number): number {
    return ((point / this.stride) | 0) - 1;
  }

  /** Those that are on the board. */
  neighbours(point: number): number[] {
    const { stride, names } = this;
    return [point + 1, point - 1, point + stride, point - stride].filter((next) => names[next]);
  }

  /** In steps along the lines. */
  distance(from: number, to: number): number {
    return Math.abs(this.xOf(from) - this.xOf(to)) + Math.abs(this.yOf(from) - this.yOf(to));
  }

  placeOf(point: number): Place {
    return { x: this.xOf(point), y: this.yOf(point), z: 0 };
  }

  parsePoint(text: string): number | 'bad-notation' | 'off-board' {
    const read = parseCoordinates(text);
    if (read === null || read.letter === LETTER_I) return 'bad-notation';
    const x = read.letter > LETTER_I ? read.letter - 1 : read.letter;
    if (x >= this.width || read.row < 0 || read.row >= this.height) return 'off-board';
    return this.pointAt(x, read.row);
  }

  /** The board's corners, for an error message: `A1 to J9`. */
  get extent(): string {
    return `A1 to ${this.names[this.pointAt(this.width - 1, this.height - 1)]}`;
  }
}
