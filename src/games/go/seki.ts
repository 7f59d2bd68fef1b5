import { EMPTY, otherSide, type Side } from '../../core/color.js';
import { EDGE } from '../grid/board.js';
import { reach, type Points, type Region, type RegionMap } from './regions.js';

/** A neutral area larger than this is open board rather than a gap between walls. */
const LARGEST_GAP = 8;
/** With more shared liberties than this, a fight is not yet settled. */
const MOST_SHARED_LIBERTIES = 4;
/** An area larger than this is worth two eyes, however many of its points are false. */
const ALWAYS_TWO_EYES = 12;

/** Chains of one side that can connect, with the empty areas that they surround. */
interface Group {
  readonly side: Side;
  readonly stones: number[];
  readonly eyes: Region[];
  readonly border: number[];
}

/**
 * The stones, eyes and shared liberties of every seki. The players have said which stones live, so
 * nothing is read out: a shut-in group that lives without two eyes, against an enemy group that
 * does the same, can only be in seki.
 */
export function findSeki(map: RegionMap, dead: Points): Set<number> {
  let cramped = findGroups(map).filter((group) => isCramped(map, group, dead));
  for (;;) {
    const stones = new Set(cramped.flatMap((group) => group.stones));
    const held = cramped.map((group) => heldInSeki(map, group, stones));
    if (held.every((points) => points.length > 0)) return new Set(held.flat());
    cramped = cramped.filter((_, index) => held[index].length > 0);
  }
}

function findGroups(map: RegionMap): Group[] {
  const groups: Group[] = [];
  const seen = new Set<Region>();
  for (const first of map.regions) {
    if (first.content === EMPTY || seen.has(first)) continue;
    const side = first.content as Side;
    const members = reach(first, (region) =>
      region.border.flatMap((point) => {
        const next = map.at[point];
        if (next.content === side || next.owner === side) return [next];
        return next.content === EMPTY ? map.chainsBeside(point, side) : [];
      }),
    );
    const chains = members.filter((region) => region.content === side);
    for (const chain of chains) seen.add(chain);
    groups.push({
      side,
      stones: chains.flatMap((chain) => chain.points),
      eyes: members.filter((region) => region.owner === side),
      border: [...new Set(chains.flatMap((chain) => chain.border))],
    });
  }
  return groups;
}

function isCramped(map: RegionMap, group: Group, dead: Points): boolean {
  const enemy = otherSide(group.side);
  const eyes = group.eyes.reduce((sum, eye) => sum + eyesIn(map, eye, dead), 0);
  const leadsOut = (point: number): boolean =>
    isNeutral(map.at[point]) &&
    map.at[point].points.length > LARGEST_GAP &&
    map.chainsBeside(point, enemy).length === 0;
  return eyes < 2 && !group.border.some(leadsOut);
}

/** The group's part of a seki with other `cramped` stones, or nothing if it is in none. */
function heldInSeki(map: RegionMap, group: Group, cramped: Points): number[] {
  const isKoStone = (point: number): boolean =>
    cramped.has(point) &&
    map.at[point].points.length === 1 &&
    map.liberties(map.at[point]).length === 1;
  const isShared = (area: Region): boolean =>
    isNeutral(area) && area.border.every((point) => cramped.has(point));
  const shared = [...new Set(group.border.map((point) => map.at[point]))]
    .filter(isShared)
    .flatMap((area) => area.points);
  const eyes = group.eyes.flatMap((eye) => eye.points);
  const touchesRival = group.border.some((point) => cramped.has(point));
  // A double ko has no shared liberty: each side has an eye and the mouth of a ko.
  const faces =
    shared.length > 0 || (touchesRival && [...group.stones, ...group.border].some(isKoStone));
  const holds = shared.length + eyes.length > 1 && shared.length <= MOST_SHARED_LIBERTIES;
  return faces && holds ? [...group.stones, ...eyes, ...shared] : [];
}

/** How many eyes a surrounded area is worth, up to two. */
function eyesIn(map: RegionMap, area: Region, dead: Points): number {
  if (area.points.length > ALWAYS_TWO_EYES) return 2;
  const points = area.points.filter((point) => !isFalseEye(map, point, area.owner));
  const size = points.length;
  if (size < 3) return Math.min(size, 1);
  const degrees = points.map(
    (at) => map.grid.neighbours(at).filter((to) => points.includes(to)).length,
  );
  const hasSquare = degrees.reduce((sum, degree) => sum + degree) >= 2 * size;
  if (hasSquare && size === 4) return 1;
  // The killing shapes all gather round one vital point, which the enemy must have taken.
  const vital = points.find((_, index) => degrees[index] >= size - (hasSquare ? 2 : 1));
  return vital !== undefined && dead.has(vital) ? 1 : 2;
}

/** Whether the enemy holds enough of the corners of `point` to cut the chains that meet there. */
export function isFalseEye(map: RegionMap, point: number, side: number): boolean {
  const corners = map.corners(point);
  const cuts =
    corners.filter((content) => content === otherSide(side as Side)).length +
    +corners.includes(EDGE);
  return cuts > 1 && map.chainsBeside(point, side).length > 1;
}

function isNeutral(region: Region): boolean {
  return region.content === EMPTY && region.owner === EMPTY;
}
