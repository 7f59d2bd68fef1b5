import { hashKeys } from '../../core/history.js';
import type { Place } from '../../core/scene.js';
import { parseCoordinates, rowNames } from '../notation.js';

/** Room for the largest board. */
export const MOST_SPOTS = 286;
/** How many spots can touch one. */
export const TOUCHING = 12;

const DIAGONALS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const SIDEWAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const BELOW = DIAGONALS.map(([x, y]) => [x, y, -1]);
const ABOVE = DIAGONALS.map(([x, y]) => [x, y, 1]);
const BESIDE = SIDEWAYS.map(([x, y]) => [2 * x, 2 * y, 0]);
const crossings = (z: number): number[][] =>
  SIDEWAYS.flatMap(([x, y]) => [
    [x + y, y + x, z],
    [x - y, y - x, z],
  ]);

/**
 * The geometry of a Margo board. Spots are numbered from 1, level by level from the bottom, so the
 * holes come first and every column's lowest spot is below `columnLimit`. Spot 0 stands for "no
 * such spot" and is always empty. Tables with four entries a spot are indexed by `4 * spot + n`.
 */
export class Pyramid {
  private static readonly known = new Map<number, Pyramid>();

  readonly holeLimit: number;
  readonly columnLimit: number;
  readonly spotLimit: number;
  readonly places: Place[] = [{ x: -1, y: -1, z: -1 }];
  /** The four that a spot rests on, the four that rest on it, and the four side by side with it. */
  readonly below: Int16Array;
  readonly above: Int16Array;
  readonly beside: Int16Array;
  /** At `TOUCHING * spot` and after: those beside, those below, then those above. */
  readonly touching: Int16Array;
  /** At `2 * (4 * spot + n)` and after: the two that rest on both the spot and its nth neighbour. */
  readonly overpass: Int16Array;
  /** Likewise the two on which they both rest. */
  readonly underpass: Int16Array;
  /** The spot two levels up, whose ball buries this one; and the spot two levels down. */
  readonly cover: Int16Array;
  readonly covered: Int16Array;
  /** The lowest spot of each spot's column, which is the move that fills it. */
  readonly columnOf: Int16Array;
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  /** The name of each spot's column. */
  readonly names: readonly string[];
  /** Hash keys, indexed by `2 * spot + side`. */
  readonly keys: Int32Array;

  static of(size: number): Pyramid {
    const pyramid = Pyramid.known.get(size) ?? new Pyramid(size);
    Pyramid.known.set(size, pyramid);
    return pyramid;
  }

  private constructor(readonly size: number) {
    const span = 2 * size - 1;
    for (let z = 0; z < size; z++) {
      for (let y = z; y < span - z; y += 2) {
        for (let x = z; x < span - z; x += 2) this.places.push({ x, y, z });
      }
    }
    this.holeLimit = 1 + size ** 2;
    this.columnLimit = this.holeLimit + (size - 1) ** 2;
    this.spotLimit = this.places.length;
    this.below = this.spotsAtOffsets(BELOW);
    this.above = this.spotsAtOffsets(ABOVE);
    this.beside = this.spotsAtOffsets(BESIDE);
    this.touching = this.spotsAtOffsets([...BESIDE, ...BELOW, ...ABOVE]);
    this.overpass = this.spotsAtOffsets(crossings(1));
    this.underpass = this.spotsAtOffsets(crossings(-1));
    this.cover = this.spotsAtOffsets([[0, 0, 2]]);
    this.covered = this.spotsAtOffsets([[0, 0, -2]]);
    this.columnOf = Int16Array.from(this.places, ({ x, y, z }) => this.spotAt(x, y, z % 2));
    this.columns = Array.from({ length: span }, (_, x) => String.fromCharCode(65 + x));
    this.rows = rowNames(span);
    this.names = this.places.map(({ x, y }, spot) => (spot ? this.columns[x] + this.rows[y] : ''));
    this.keys = hashKeys(2 * this.spotLimit + 1);
  }

  /** 0 where there is none. */
  spotAt(x: number, y: number, z: number): number {
    const side = this.size - z;
    const [column, row] = [(x - z) / 2, (y - z) / 2];
    const exists = (index: number): boolean =>
      Number.isInteger(index) && index >= 0 && index < side;
    if (z < 0 || !exists(column) || !exists(row)) return 0;
    let first = 1;
    for (let level = 0; level < z; level++) first += (this.size - level) ** 2;
    return first + row * side + column;
  }

  parseColumn(text: string): number | 'bad-notation' | 'off-board' {
    const read = parseCoordinates(text);
    if (read === null) return 'bad-notation';
    return this.spotAt(read.letter, read.row, read.letter % 2) || 'off-board';
  }

  /** Reads `C5@0`; 0 if that is no spot. */
  parseBall(text: string): number {
    const [, column = '', level] = /^(.*)@(\d)$/.exec(text) ?? [];
    const read = parseCoordinates(column);
    return read ? this.spotAt(read.letter, read.row, Number(level)) : 0;
  }

  ballName(spot: number): string {
    return `${this.names[spot]}@${this.places[spot].z}`;
  }

  private spotsAtOffsets(offsets: number[][]): Int16Array {
    return Int16Array.from(
      this.places.flatMap(({ x, y, z }, spot) =>
        offsets.map(([dx, dy, dz]) => (spot ? this.spotAt(x + dx, y + dy, z + dz) : 0)),
      ),
    );
  }
}
