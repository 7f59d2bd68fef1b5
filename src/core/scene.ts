import type { Color } from './color.js';

/** A place on the grid of a game's notation, from 0 at the lower left. Only Margo has `z` above 0. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Surface {
  /**
   * `lines`: stones go on intersections. `squares`: blocks go inside squares. `holes`: balls go on
   * a grid of 2n − 1 columns, with a hole wherever x and y are both even.
   */
  readonly kind: 'lines' | 'squares' | 'holes';
  /** The coordinate of each column from the left, and of each row from the bottom. */
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  readonly stars: readonly Place[];
}

/** A stone, block or ball. Its place is its lower left cell. */
export interface Piece extends Place {
  /** The piece in the game's notation: `Q16`, `C3-E4`, `C5@0`. Unique in a scene. */
  readonly name: string;
  readonly color: Color;
  readonly width: number;
  readonly height: number;
}

export interface ScenePiece extends Piece {
  /** The last move: bears a ring. */
  readonly last?: boolean;
  /** Played, but not yet safely stored: faded. */
  readonly faint?: boolean;
  /** Marked dead in the count: faded and crossed. */
  readonly dead?: boolean;
  /** Survived a capture: matt, with a dashed ring. */
  readonly zombie?: boolean;
  /** Its group has one liberty: a notched outline. */
  readonly atari?: boolean;
  /** The ghost would capture it: crossed out. */
  readonly doomed?: boolean;
  /** `chosen`: in the group being looked at. `cause`: pins that ball, or bars the ghost. */
  readonly emphasis?: 'chosen' | 'cause' | 'dimmed';
}

/** A bar between two touching balls of one colour. */
export interface Link {
  readonly from: Place;
  readonly to: Place;
  readonly color: Color;
  /** A `cut` bar is broken where the `overpass` crosses it. */
  readonly kind: 'joined' | 'overpass' | 'cut';
  /** Only the ghost would make it so. */
  readonly preview?: boolean;
}

export type MarkKind =
  /** A slowly breathing dot. */
  | 'liberty'
  /** An open spot above the board: a small ring that never looks like a liberty. */
  | 'platform'
  /** A square that the chosen block can cover. */
  | 'coverable'
  /** Barred for now by ko: a hollow square. */
  | 'ko'
  /** A small cross in the colour that may not play here. */
  | 'boo'
  /** Hatched. */
  | 'dead-end'
  /** A small square in the owner's colour, scaled by `weight` when it is an estimate. */
  | 'territory'
  /** An eye or shared liberty of a seki. */
  | 'seki'
  /** A point lit in the accent colour: a hint, or a term of the sum. */
  | 'lit'
  /** A point lit in the warning colour: a missing ball, an open border. */
  | 'warning'
  /** A move worth considering, with its `text`; `weight` 1 is the best. */
  | 'candidate'
  /** The edge of a block worth considering, from its place `to` its far corner. */
  | 'outline'
  /** A move of a line that is only imagined: a see-through piece with its number, as far as `to`. */
  | 'imagined'
  | 'circle'
  | 'square'
  | 'triangle'
  | 'cross'
  | 'selected'
  /** Its `text`, legible on a piece or on the wood, and scaled by `weight`. */
  | 'label'
  /** From its place `to` another. */
  | 'arrow'
  | 'line';

export interface Mark extends Place {
  readonly kind: MarkKind;
  readonly color?: Color;
  readonly text?: string;
  /** From 0 to 1. */
  readonly weight?: number;
  readonly to?: Place;
}

/** The piece about to be played. */
export interface Ghost extends Piece {
  /** It would be refused: hatched in the warning colour. */
  readonly refused: boolean;
  /** Lines across the board, for a finger that hides the point. */
  readonly crosshair: boolean;
}

/** A part of the board, both corners included. */
export interface Crop {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

/** Everything there is to draw. It holds no rule: whoever draws it asks no game anything. */
export interface Scene {
  readonly surface: Surface;
  readonly pieces: readonly ScenePiece[];
  readonly links: readonly Link[];
  readonly marks: readonly Mark[];
  readonly ghost?: Ghost;
  readonly crop?: Crop;
  /**
   * How much of Margo's structure is drawn: every bar (the default), only those where a cut is, or
   * neither bars nor zombies' rings. A `chosen` group always has all of its own.
   */
  readonly structure?: 'all' | 'cuts' | 'none';
  /** Platforms can still be pointed at, but have no ring. */
  readonly hidesPlatforms?: boolean;
}

export function covers(piece: Piece, { x, y, z }: Place): boolean {
  return (
    z === piece.z &&
    x >= piece.x &&
    x < piece.x + piece.width &&
    y >= piece.y &&
    y < piece.y + piece.height
  );
}

/** The cell that carries a piece's label: a block's middle one, of those inside `crop`. */
export function middleCell(piece: Omit<Piece, 'name' | 'color'>, crop?: Crop): Place {
  const { x, y, z, width, height } = piece;
  const middle = (first: number, length: number, least = 0, most = Infinity): number => {
    const [from, to] = [Math.max(first, least), Math.min(first + length - 1, most)];
    return from <= to ? (from + to) >> 1 : first;
  };
  return {
    x: middle(x, width, crop?.left, crop?.right),
    y: middle(y, height, crop?.bottom, crop?.top),
    z,
  };
}

/** Where a mark on a point lies: in Margo on the top ball of the column, or its lowest spot. */
export function markedPlace({ surface, pieces }: Scene, x: number, y: number): Place | undefined {
  if (surface.kind !== 'holes') return { x, y, z: 0 };
  if (x % 2 !== y % 2) return undefined;
  const balls = pieces.filter((ball) => ball.x === x && ball.y === y);
  return { x, y, z: Math.max(x % 2, ...balls.map((ball) => ball.z)) };
}

export function samePlace(a: Place, b: Place): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/** The coordinates of a place, without its level: `D5`. */
export function placeName(surface: Surface, { x, y }: Place): string {
  return surface.columns[x] + surface.rows[y];
}

export function levelCount(surface: Surface): number {
  return surface.kind === 'holes' ? (surface.columns.length + 1) / 2 : 1;
}

/** The places of one level as a reader meets them: by rows from the top, each from the left. */
export function placeRows(surface: Surface, z: number): Place[][] {
  const step = surface.kind === 'holes' ? 2 : 1;
  const rows: Place[][] = [];
  for (let y = surface.rows.length - 1 - z; y >= z; y -= step) {
    const row: Place[] = [];
    for (let x = z; x < surface.columns.length - z; x += step) row.push({ x, y, z });
    rows.push(row);
  }
  return rows;
}
