import type { Place, Scene } from '../core/scene.js';
import { squareAround } from './dom.js';
import { topmostAt } from './pick.js';
import type { Box } from './svg/shapes.js';
import type { Spot, Stage } from './types.js';

/** As fractions of a column's cell: the width of a hidden spot's, and its distance from the centre. */
const HIDDEN_SIDE = 0.14;
const HIDDEN_OFFSET = 0.27;

const SMALLEST_SIDE = 2;

/** The widest square about a spot that leaves its neighbours as much room. */
function sideAmong(spots: readonly Spot[], spot: Spot): number {
  let side = spot.size;
  for (const other of spots) {
    if (other === spot) continue;
    side = Math.min(side, Math.max(Math.abs(other.x - spot.x), Math.abs(other.y - spot.y)));
  }
  return Math.max(side, SMALLEST_SIDE);
}

/**
 * A box for each of `places`, none covering the middle of another. Of the spots in one Margo column,
 * the one that shows has the column's box, and the others have small boxes inside it.
 */
export function cellBoxes(
  places: readonly Place[],
  scene: Scene,
  stage: Stage,
  topLevel?: number,
): Box[] {
  if (scene.surface.kind !== 'holes' && !stage.camera) {
    // Seen from above, the cells of a flat board never crowd each other.
    return places.map((place) => {
      const { x, y, size } = stage.spotOf(place);
      return squareAround(x, y, Math.max(size, SMALLEST_SIDE));
    });
  }
  const columnOf = ({ x, y }: Place) => `${x},${y}`;
  const shown = new Map<string, Place>();
  for (const place of places.filter(({ z }) => z < 2)) {
    const top = scene.surface.kind === 'holes' ? topmostAt(scene, place, topLevel) : undefined;
    shown.set(columnOf(place), top ?? place);
  }
  const spots = [...shown.values()].map((place) => stage.spotOf(place));
  const columns = new Map(
    [...shown].map(([column, { z }], index) => [
      column,
      { ...spots[index], z, side: sideAmong(spots, spots[index]) },
    ]),
  );
  return places.map((place) => {
    const { x, y, z, side } = columns.get(columnOf(place)) as Spot & { z: number; side: number };
    if (place.z === z) return squareAround(x, y, side);
    const angle = (place.z * Math.PI) / 7;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)].map((part) => part * side * HIDDEN_OFFSET);
    return squareAround(x + dx, y + dy, side * HIDDEN_SIDE);
  });
}
