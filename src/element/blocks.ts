import type { Point } from '../board/svg/shapes.js';
import { placeName } from '../core/places.js';
import type { Piece } from '../core/scene.js';
import type { Shape } from '../games/blockgo/options.js';
import { isGame } from '../games/registry.js';
import type { HeldBlock, Table } from './table.js';

/** A pile of the mover's case, with the ways it could be played. */
export interface PileState {
  readonly shape: Shape;
  readonly squares: number;
  readonly count: number;
  readonly placements: readonly Piece[];
}

export function pilesOfMover({ game, reading }: Table): PileState[] {
  if (!isGame(game, 'blockgo')) return [];
  return game.blocksLeft(game.turn).map(({ shape, count }) => ({
    shape,
    count,
    squares: shape[0] * shape[1],
    placements: reading.placements.filter(
      ({ width, height }) => shape.includes(width) && width * height === shape[0] * shape[1],
    ),
  }));
}

/** Unturned, a block lies flat, as it does in the case. */
export function sidesOfBlock(shape: Shape, turned: boolean): Shape {
  const [long, short] = [Math.max(...shape), Math.min(...shape)];
  return turned ? [short, long] : [long, short];
}

/** With no pile picked, pointing at the board tries the smallest block that can be played. */
function blockInHand(table: Table, piles: PileState[]): HeldBlock | null {
  if (table.held) return table.held;
  const [smallest] = piles
    .filter(({ placements }) => placements.length > 0)
    .sort((a, b) => a.squares - b.squares);
  if (!smallest) return null;
  const fitsFlat = smallest.placements.some(({ width, height }) => width >= height);
  return { pile: piles.indexOf(smallest), turned: !fitsFlat };
}

/**
 * The move that lays the block in hand round a point, or with its lower left square there. It is
 * pushed inside the edge. `null` when there is no block to lay.
 */
export function blockMoveAt(table: Table, at: Point, anchor: 'centre' | 'corner'): string | null {
  const piles = pilesOfMover(table);
  const held = blockInHand(table, piles);
  if (!held) return null;
  const { surface } = table.reading.scene;
  const [width, height] = sidesOfBlock(piles[held.pile].shape, held.turned);
  const start = (middle: number, length: number): number => {
    // Just short of a half, so that the very middle of a square always falls the same way.
    const wanted =
      anchor === 'corner' ? middle : middle - (length - 1) / 2 + (length % 2 ? 0 : 0.1);
    return Math.max(0, Math.min(surface.rows.length - length, Math.round(wanted)));
  };
  const [x, y] = [start(at.x, width), start(at.y, height)];
  const corner = placeName(surface, { x, y, z: 0 });
  if (width * height === 1) return corner;
  return `${corner}-${placeName(surface, { x: x + width - 1, y: y + height - 1, z: 0 })}`;
}
