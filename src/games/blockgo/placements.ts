import type { IllegalReason } from '../../core/errors.js';
import { hashKeys } from '../../core/history.js';
import { Grid } from '../grid/grid.js';
import type { Pile } from './options.js';

/** One shape, one way round. Its placements are consecutive moves, by rows from the lower left. */
export interface Orientation {
  readonly pile: number;
  readonly width: number;
  readonly height: number;
  readonly firstMove: number;
  /** How many placements a row has. */
  readonly across: number;
  /** Steps from the lower left square to each square of the block, and to each square beside it. */
  readonly squares: Int16Array;
  readonly border: Int16Array;
}

/** Enough for a few cases in use at once; a server may be asked for any number of them. */
const CACHE_SIZE = 16;

function outline(stride: number, width: number, height: number): [Int16Array, Int16Array] {
  const squares: number[] = [];
  const border: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) squares.push(y * stride + x);
    border.push(y * stride - 1, y * stride + width);
  }
  for (let x = 0; x < width; x++) border.push(x - stride, x + height * stride);
  return [Int16Array.from(squares), Int16Array.from(border)];
}

/** Numbers every way to lay a block of the case on the board. Move 0 is the pass. */
export class Placements {
  private static readonly recent = new Map<string, Placements>();

  readonly orientations: Orientation[] = [];
  /** By move: its orientation, its lower left square and its notation. */
  readonly orientationOf: Orientation[] = [];
  readonly corners: number[] = [0];
  readonly names: string[] = ['pass'];
  /** Hash keys, indexed by `2 * move + side`. */
  readonly keys: Int32Array;

  static of(size: number, piles: readonly Pile[]): Placements {
    const { recent } = Placements;
    const key = `${size} ${piles.map(({ shape }) => shape).join(' ')}`;
    const placements = recent.get(key) ?? new Placements(Grid.of(size, size), piles);
    if (recent.size >= CACHE_SIZE) recent.clear();
    recent.set(key, placements);
    return placements;
  }

  private constructor(
    readonly grid: Grid,
    piles: readonly Pile[],
  ) {
    piles.forEach(({ shape: [width, height] }, pile) => {
      if (Math.max(width, height) > grid.width) return;
      this.addOrientation(pile, width, height);
      if (width !== height) this.addOrientation(pile, height, width);
    });
    this.keys = hashKeys(2 * this.names.length + 1);
  }

  parse(text: string): number | IllegalReason {
    const { grid } = this;
    const ends = text.split('-', 3).map((end) => grid.parsePoint(end));
    if (ends.length > 2 || ends.includes('bad-notation')) return 'bad-notation';
    const [from, to = from] = ends;
    if (typeof from !== 'number' || typeof to !== 'number') return 'off-board';
    const width = grid.xOf(to) - grid.xOf(from) + 1;
    const height = grid.yOf(to) - grid.yOf(from) + 1;
    if (width < 1 || height < 1 || (ends.length === 2 && from === to)) return 'bad-notation';
    const way = this.orientations.find((each) => each.width === width && each.height === height);
    return way ? way.firstMove + grid.yOf(from) * way.across + grid.xOf(from) : 'no-block';
  }

  private addOrientation(pile: number, width: number, height: number): void {
    const { grid, names } = this;
    const [squares, border] = outline(grid.stride, width, height);
    const across = grid.width - width + 1;
    const way = { pile, width, height, firstMove: names.length, across, squares, border };
    this.orientations.push(way);
    for (let y = 0; y + height <= grid.height; y++) {
      for (let x = 0; x < across; x++) {
        const corner = grid.pointAt(x, y);
        const far = grid.pointAt(x + width - 1, y + height - 1);
        this.orientationOf[names.length] = way;
        this.corners.push(corner);
        names.push(far === corner ? grid.names[far] : `${grid.names[corner]}-${grid.names[far]}`);
      }
    }
  }
}
