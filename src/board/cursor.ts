import type { Place } from '../core/scene.js';

/** The nearest of `places`, which must not be empty. A place on the same level comes first. */
export function nearestPlace(places: readonly Place[], to: Place): Place {
  const cost = ({ x, y, z }: Place) => Math.abs(z - to.z) * 1000 + Math.hypot(x - to.x, y - to.y);
  return places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
}

/**
 * Where a key takes the cursor among `places`: nowhere new at an edge, and undefined if it is not a
 * key that moves. Arrows keep to one level.
 */
export function cursorAfter(key: string, from: Place, places: readonly Place[]): Place | undefined {
  const { x, y, z } = from;
  const nearest = (wanted: (place: Place) => boolean, to = from) => {
    const candidates = places.filter(wanted);
    return candidates.length > 0 ? nearestPlace(candidates, to) : from;
  };
  const inRow = (place: Place) => place.z === z && place.y === y;
  const inColumn = (place: Place) => place.z === z && place.x === x;
  const hasLevels = places.some((place) => place.z > 0);
  // Levels are staggered. Going up leans one way and going down the other, so each undoes the other.
  const onLevel = (rise: number) =>
    nearest((place) => place.z === z + rise, { x: x + rise, y: y + rise, z: z + rise });
  switch (key) {
    case 'ArrowLeft':
      return nearest((place) => inRow(place) && place.x < x);
    case 'ArrowRight':
      return nearest((place) => inRow(place) && place.x > x);
    case 'ArrowUp':
      return nearest((place) => inColumn(place) && place.y > y);
    case 'ArrowDown':
      return nearest((place) => inColumn(place) && place.y < y);
    case 'Home':
      return places.find(inRow);
    case 'End':
      return places.findLast(inRow);
    case 'PageUp':
      return hasLevels ? onLevel(1) : undefined;
    case 'PageDown':
      return hasLevels ? onLevel(-1) : undefined;
    default:
      return undefined;
  }
}
