import { EMPTY } from '../../core/color.js';
import type { GridBoard } from '../grid/board.js';
import { mapWithout, reach, type Points, type Region, type RegionMap } from './regions.js';
import { findSeki, isFalseEye } from './seki.js';

/** What each point is at the end of a game. The arrays are indexed by point. */
export interface PointStatus {
  /** The side that alone surrounds an empty point or a dead stone, else `EMPTY`. */
  readonly surroundedBy: Uint8Array;
  /** 1 for a surrounded point that only area counting scores: an eye in seki, or a false eye. */
  readonly areaOnly: Uint8Array;
  /** 1 for the stones, eyes and shared liberties of a seki. */
  readonly seki: Uint8Array;
}

/** `dead` holds the points of whole groups. */
export function classifyPoints(board: GridBoard, dead: Points): PointStatus {
  const map = mapWithout(board, dead);
  const seki = findSeki(map, dead);
  const filled = forcedConnections(map, seki, dead);
  const layer = (valueAt: (point: number) => number | boolean): Uint8Array => {
    const values = new Uint8Array(board.cells.length);
    for (const point of board.grid.points) values[point] = +valueAt(point);
    return values;
  };
  return {
    surroundedBy: layer((point) => map.at[point].owner),
    areaOnly: layer((at) => map.at[at].owner !== EMPTY && (seki.has(at) || filled.has(at))),
    seki: layer((point) => seki.has(point)),
  };
}

/** The false eyes that must be filled, one after another, once the neutral points are gone. */
function forcedConnections(map: RegionMap, seki: Points, dead: Points): Points {
  const filled = new Set<number>();
  const isOpen = (point: number): boolean => map.at[point].owner !== EMPTY && !filled.has(point);
  const chains = map.regions.filter(({ content, points }) => content && !seki.has(points[0]));
  for (let before = -1; before < filled.size;) {
    before = filled.size;
    for (const chain of chains) {
      const left = lastLiberties(map, chain, isOpen);
      const eye = left.find((point) => isFalseEye(map, point, chain.content));
      if (eye === undefined) continue;
      // A stone thrown into the false eye must first be captured, which costs the point beside it.
      const isThrowIn =
        dead.has(eye) && map.grid.neighbours(eye).some((next) => left.includes(next));
      if (left.length === 1 || isThrowIn) for (const point of left) filled.add(point);
    }
  }
  return filled;
}

/**
 * The liberties that `chain` keeps when it has connected through every point that is not open,
 * or nothing if it keeps more than two.
 */
function lastLiberties(map: RegionMap, chain: Region, isOpen: (at: number) => boolean): number[] {
  if (map.liberties(chain).filter(isOpen).length > 2) return [];
  const joined = reach(chain, (part) =>
    map.liberties(part).flatMap((at) => (isOpen(at) ? [] : map.chainsBeside(at, chain.content))),
  );
  const left = new Set(joined.flatMap((part) => map.liberties(part).filter(isOpen)));
  return left.size > 2 ? [] : [...left];
}
