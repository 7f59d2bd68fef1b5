import { EMPTY, otherSide, type Side } from '../../core/color.js';
import type { Stack } from '../../games/margo/stack.js';
import { WORDS, type GroupMap } from './group-map.js';

export const NO_GROUP_NEARBY = 99;

function bitCount(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** What a ball on an open spot would touch and do, before any capture. */
export class Placement {
  /** The groups that it would join are the first `friendCount`. */
  readonly friends = new Uint16Array(8);
  friendCount = 0;
  /** Of the group that it would then be part of. */
  freedoms = 0;
  loose = 0;
  /** The fewest freedoms that one of the friends has now. */
  weakestFriend = NO_GROUP_NEARBY;

  private readonly freedomSet = new Int32Array(WORDS);

  constructor(private readonly groupMap: GroupMap) {}

  /** Whether a ball of `side` on the open `spot` would complete an overpass across the enemy. */
  static cuts({ balls, pyramid }: Stack, spot: number, side: Side): boolean {
    const { below, beside } = pyramid;
    const enemy = otherSide(side);
    const at = 4 * spot;
    const southWest = balls[below[at]] === enemy;
    const southEast = balls[below[at + 1]] === enemy;
    const northWest = balls[below[at + 2]] === enemy;
    const northEast = balls[below[at + 3]] === enemy;
    return (
      (southEast && northEast && balls[beside[at]] === side) ||
      (southWest && northWest && balls[beside[at + 1]] === side) ||
      (northWest && northEast && balls[beside[at + 2]] === side) ||
      (southWest && southEast && balls[beside[at + 3]] === side)
    );
  }

  examine({ balls, pyramid }: Stack, spot: number, side: Side): void {
    const { below, beside, holeLimit } = pyramid;
    const { freedomSet } = this;
    const isHole = spot < holeLimit;
    freedomSet[0] = freedomSet[1] = freedomSet[2] = 0;
    this.friendCount = 0;
    this.loose = 1;
    this.weakestFriend = NO_GROUP_NEARBY;
    for (let at = 4 * spot; at < 4 * spot + 4; at++) {
      const next = beside[at];
      if (balls[next] === side) this.join(next);
      else if (isHole && next !== 0 && balls[next] === EMPTY) freedomSet[next >> 5] |= 1 << next;
      if (balls[below[at]] === side) this.join(below[at]);
    }
    if (isHole) freedomSet[spot >> 5] &= ~(1 << spot);
    this.freedoms = bitCount(freedomSet[0]) + bitCount(freedomSet[1]) + bitCount(freedomSet[2]);
  }

  private join(ball: number): void {
    const { groupMap, friends } = this;
    const group = groupMap.groupOf[ball];
    if (group === 0) return;
    for (let index = 0; index < this.friendCount; index++) if (friends[index] === group) return;
    friends[this.friendCount++] = group;
    this.loose += groupMap.loose[group];
    this.weakestFriend = Math.min(this.weakestFriend, groupMap.freedoms[group]);
    for (let word = 0; word < WORDS; word++) {
      this.freedomSet[word] |= groupMap.freedomSets[WORDS * group + word];
    }
  }
}
