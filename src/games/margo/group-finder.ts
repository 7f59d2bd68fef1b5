import { EMPTY, otherSide, type Side } from '../../core/color.js';
import { MOST_SPOTS, TOUCHING, type Pyramid } from './pyramid.js';

/** The first four directions lie side by side, where a contact can be cut. */
const SIDEWAYS = 4;
/** Stale trails can run in a circle. */
const LONGEST_TRAIL = 20;

/** Walks never nest, so all group finders share these. */
const walked = new Int16Array(MOST_SPOTS);
const walkedIn = new Float64Array(MOST_SPOTS);
let walkNumber = 0;
const cameFrom = new Int16Array(MOST_SPOTS);
const cameBy = new Uint8Array(MOST_SPOTS);
/**
 * The direction in which freedom was last found from each spot. It mostly still lies there, and
 * following the trail is far cheaper than a search. Every step is checked, so a stale one is harmless.
 */
const trail = new Uint8Array(MOST_SPOTS);

/** Follows the contacts between balls of one colour: what is a group, and whether it is free. */
export class GroupFinder {
  /** How many of `found` the last search found. */
  foundCount = 0;
  readonly found = walked;

  constructor(
    private readonly pyramid: Pyramid,
    private readonly balls: Uint8Array,
  ) {}

  /** A moment to give to `metSince`. */
  now(): number {
    return walkNumber;
  }

  /** Whether a search has come by `spot`, which then shares that search's answer. */
  metSince(spot: number, moment: number): boolean {
    return walkedIn[spot] > moment;
  }

  /** Whether two of `enemy`'s balls lie across the contact of `spot` with its nth neighbour. */
  isCut(spot: number, n: number, enemy: number): boolean {
    const { overpass } = this.pyramid;
    const at = 2 * (4 * spot + n);
    return (this.balls[overpass[at]] & this.balls[overpass[at + 1]]) === enemy;
  }

  /** Stops at the first freedom. When there is none, `found` holds the whole group. */
  hasFreedom(spot: number): boolean {
    return this.trailHolds(spot) || this.search(spot, false);
  }

  /** Leaves the whole group in `found`, and returns whether it has freedom. */
  walkGroup(spot: number): boolean {
    return this.search(spot, true);
  }

  private trailHolds(spot: number): boolean {
    const { balls } = this;
    const { touching, cover, holeLimit } = this.pyramid;
    const side = balls[spot];
    for (let steps = 0; steps < LONGEST_TRAIL && balls[cover[spot]] === EMPTY; steps++) {
      const direction = trail[spot];
      const next = touching[TOUCHING * spot + direction];
      if (balls[next] !== side) return balls[next] === EMPTY && next !== 0 && next < holeLimit;
      if (direction < SIDEWAYS && this.isCut(spot, direction, otherSide(side as Side))) break;
      spot = next;
    }
    return false;
  }

  private search(start: number, whole: boolean): boolean {
    const { balls } = this;
    const { touching, cover } = this.pyramid;
    const side = balls[start] as Side;
    const enemy = otherSide(side);
    const walk = ++walkNumber;
    walked[0] = start;
    walkedIn[start] = walk;
    let count = 1;
    let free = false;
    for (let index = 0; index < count && balls[cover[start]] === EMPTY; index++) {
      const spot = walked[index];
      const towardsHole = this.towardsEmptyHole(spot);
      if (towardsHole >= 0 && !whole) return layTrail(start, spot, towardsHole);
      free ||= towardsHole >= 0;
      for (let rest = this.towardsFriends(spot, side); rest !== 0; rest &= rest - 1) {
        const direction = 31 - Math.clz32(rest & -rest);
        const next = touching[TOUCHING * spot + direction];
        if (walkedIn[next] === walk || balls[cover[next]] !== EMPTY) continue;
        if (direction < SIDEWAYS && this.isCut(spot, direction, enemy)) continue;
        // A ball just placed has no trail, but its neighbours have.
        if (index === 0 && !whole && this.trailHolds(next)) return layTrail(start, spot, direction);
        walkedIn[(walked[count++] = next)] = walk;
        cameFrom[next] = spot;
        cameBy[next] = direction;
      }
    }
    this.foundCount = count;
    return free;
  }

  /** A direction, or -1. */
  private towardsEmptyHole(spot: number): number {
    const { beside, holeLimit } = this.pyramid;
    for (let direction = 0; spot < holeLimit && direction < SIDEWAYS; direction++) {
      const next = beside[4 * spot + direction];
      if (this.balls[next] === EMPTY && next !== 0) return direction;
    }
    return -1;
  }

  /** A bit for each direction. Gathered without a branch, since colours cannot be predicted. */
  private towardsFriends(spot: number, side: Side): number {
    const { balls } = this;
    const { touching } = this.pyramid;
    let bits = 0;
    for (let direction = 0; direction < TOUCHING; direction++) {
      bits |= (balls[touching[TOUCHING * spot + direction]] & side) << direction;
    }
    return bits >> (side - 1);
  }
}

function layTrail(start: number, last: number, direction: number): true {
  trail[last] = direction;
  for (let spot = last; spot !== start; spot = cameFrom[spot]) trail[cameFrom[spot]] = cameBy[spot];
  return true;
}
