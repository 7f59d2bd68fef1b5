import { EMPTY, type Side } from '../../../core/color.js';
import { reach, type Points, type Region, type RegionMap } from '../../../games/go/regions.js';

/** A chain that is shut in, and the points on which the fight for it is decided. */
export interface CaptureTarget {
  readonly stone: number;
  readonly side: Side;
  /** Empty points, and those of the stones that may be captured. */
  readonly inside: readonly number[];
  /** Liberties in the open, which the attacker can fill at leisure. */
  readonly outside: readonly number[];
  /** The stones next to the fight that take no part in it. */
  readonly boundaryStones: readonly number[];
}

/** The stones that seem, before any reading, sure to live and likely to die. */
export interface Guess {
  readonly safe: Points;
  readonly lost: Points;
}

/** A larger empty area is the open board. */
const LARGEST_ROOM = 8;
/** More empty points than this cannot be read out in time. */
const MOST_EMPTY = 11;
/** An enemy chain with more liberties than this is a wall, unless all of them are in the room. */
const FEW_LIBERTIES = { safe: 2, unsafe: 4 };

function regionsAround(map: RegionMap, regions: readonly Region[]): Region[] {
  return [...new Set(regions.flatMap(({ border }) => border.map((point) => map.at[point])))];
}

/** `undefined` if the chain at `stone` has too much room. */
export function targetAt(
  map: RegionMap,
  stone: number,
  { safe, lost }: Guess,
): CaptureTarget | undefined {
  const side = map.cells[stone] as Side;
  const isOwn = ({ content, points }: Region): boolean =>
    content === side || (content === EMPTY && points.length <= LARGEST_ROOM);
  const own = reach(map.at[stone], (region) => regionsAround(map, [region]).filter(isOwn));
  const room = new Set(own.flatMap(({ points }) => points));
  const weakEnemies = regionsAround(map, own).filter((chain) => {
    if (chain.content === EMPTY || chain.content === side) return false;
    // A chain that can take dead stones elsewhere has more liberties than it shows.
    if (chain.border.some((point) => lost.has(point) && !room.has(point))) return false;
    const liberties = map.liberties(chain);
    const few = FEW_LIBERTIES[safe.has(chain.points[0]) ? 'safe' : 'unsafe'];
    return liberties.length <= few || liberties.every((point) => room.has(point));
  });
  const contested = weakEnemies.flatMap((chain) => [...chain.points, ...map.liberties(chain)]);
  const inside = new Set([...room, ...contested]);
  const isEmpty = (point: number): boolean => map.cells[point] === EMPTY;
  if ([...inside].filter(isEmpty).length > MOST_EMPTY) return undefined;
  const beyond = (points: Points): number[] =>
    [...points].flatMap((point) => map.neighbours(point)).filter((point) => !inside.has(point));
  const boundaryStones = beyond(inside).filter((point) => !isEmpty(point));
  return {
    stone,
    side,
    inside: [...inside],
    outside: beyond(room).filter(isEmpty),
    boundaryStones,
  };
}
