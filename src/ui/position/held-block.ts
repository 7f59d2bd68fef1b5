import type { Point } from '../../board/svg/shapes.js';
import { placeName } from '../../core/scene.js';
import type { Shape } from '../../games/blockgo/options.js';
import { pilesOf, placementsOf } from '../../games/piles.js';
import type { PositionView } from '../../games/position-view.js';

/** The block picked from the case. */
export interface HeldBlock {
  readonly pile: number;
  readonly turned: boolean;
}

/** Unturned, a block lies flat, as it does in the case. */
export function sidesOfBlock(shape: Shape, turned: boolean): Shape {
  const [long, short] = [Math.max(...shape), Math.min(...shape)];
  return turned ? [short, long] : [long, short];
}

/** With no pile picked, pointing at the board tries the smallest block that can be played. */
function smallestBlock(view: PositionView): HeldBlock | null {
  const piles = pilesOf(view, view.turn);
  const [smallest] = piles
    .filter((pile) => placementsOf(view, pile).length > 0)
    .sort((a, b) => a.squares - b.squares);
  if (!smallest) return null;
  const fitsFlat = placementsOf(view, smallest).some(({ width, height }) => width >= height);
  return { pile: piles.indexOf(smallest), turned: !fitsFlat };
}

/**
 * The move that lays the block in hand round a point, or with its lower left square there. It is
 * pushed inside the edge. `null` when there is no block to lay.
 */
export function blockMoveAt(
  view: PositionView,
  held: HeldBlock | null,
  at: Point,
  anchor: 'centre' | 'corner',
): string | null {
  const block = held ?? smallestBlock(view);
  if (!block) return null;
  const { surface } = view.scene;
  const [width, height] = sidesOfBlock(pilesOf(view, view.turn)[block.pile].shape, block.turned);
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
