import { BLACK, EMPTY, otherSide, WHITE, type Side } from '../../core/color.js';
import type { Pyramid } from '../../games/margo/pyramid.js';
import type { Stack } from '../../games/margo/stack.js';

/** A set of holes is this many words of bits. */
export const WORDS = 3;
const CONTESTED = BLACK | WHITE;

/** The groups of a Margo position and who is nearest to each hole. Groups are numbered from 1. */
export class GroupMap {
  groupCount = 0;
  /** By spot; 0 for an empty one and for a buried ball. */
  readonly groupOf: Uint16Array;
  readonly sides: Uint8Array;
  readonly sizes: Uint16Array;
  /** The balls that a capture would remove, which are those not pinned. */
  readonly loose: Uint16Array;
  readonly freedoms: Uint8Array;
  readonly freedomSets: Int32Array;
  /** Freedoms beside which there is no enemy ball and no empty hole. */
  readonly eyes: Uint8Array;
  /** The empty holes that are nearer to the group than to any enemy. */
  readonly room: Uint8Array;
  /** By empty hole: the side that is nearer, both as bits, or `EMPTY` on an empty board. */
  readonly nearer: Uint8Array;

  private readonly nearestGroup: Uint16Array;
  private readonly distances: Uint8Array;
  private readonly queue: Uint8Array;

  constructor(private readonly pyramid: Pyramid) {
    const { spotLimit, holeLimit } = pyramid;
    this.groupOf = new Uint16Array(spotLimit);
    this.sides = new Uint8Array(spotLimit);
    this.sizes = new Uint16Array(spotLimit);
    this.loose = new Uint16Array(spotLimit);
    this.freedoms = new Uint8Array(spotLimit);
    this.freedomSets = new Int32Array(WORDS * spotLimit);
    this.eyes = new Uint8Array(spotLimit);
    this.room = new Uint8Array(spotLimit);
    this.nearer = new Uint8Array(holeLimit);
    this.nearestGroup = new Uint16Array(holeLimit);
    this.distances = new Uint8Array(holeLimit);
    this.queue = new Uint8Array(holeLimit);
  }

  update(stack: Stack): void {
    this.findGroups(stack);
    this.spread(stack, this.findFreedoms(stack));
  }

  private findGroups(stack: Stack): void {
    const { balls, groupFinder } = stack;
    const { groupOf, freedomSets } = this;
    const resting = stack.coloursResting();
    groupOf.fill(0);
    let group = 0;
    for (let spot = 1; spot < groupOf.length; spot++) {
      if (balls[spot] === EMPTY || groupOf[spot] !== 0 || stack.isBuried(spot)) continue;
      const enemy = otherSide(balls[spot] as Side);
      let loose = 0;
      group++;
      groupFinder.walkGroup(spot);
      for (let index = 0; index < groupFinder.foundCount; index++) {
        groupOf[groupFinder.found[index]] = group;
        if ((resting[groupFinder.found[index]] & enemy) === 0) loose++;
      }
      this.sides[group] = balls[spot];
      this.sizes[group] = groupFinder.foundCount;
      this.loose[group] = loose;
      this.freedoms[group] = this.eyes[group] = this.room[group] = 0;
      for (let word = 0; word < WORDS; word++) freedomSets[WORDS * group + word] = 0;
    }
    this.groupCount = group;
  }

  /** Queues the holes that are some group's freedom, and returns how many. */
  private findFreedoms({ balls }: Stack): number {
    const { beside, holeLimit } = this.pyramid;
    const { groupOf, freedomSets, nearestGroup, sizes } = this;
    let queued = 0;
    for (let hole = 1; hole < holeLimit; hole++) {
      this.nearer[hole] = EMPTY;
      if (balls[hole] !== EMPTY) continue;
      let sides = 0;
      let isWalled = true;
      let largest = 0;
      for (let at = 4 * hole; at < 4 * hole + 4; at++) {
        const group = groupOf[beside[at]];
        if (group === 0) {
          isWalled &&= beside[at] === 0;
          continue;
        }
        sides |= this.sides[group];
        if (sizes[group] > sizes[largest]) largest = group;
        const word = WORDS * group + (hole >> 5);
        if ((freedomSets[word] & (1 << hole)) === 0) this.freedoms[group]++;
        freedomSets[word] |= 1 << hole;
      }
      if (sides === 0) continue;
      if (isWalled && sides !== CONTESTED) this.eyes[largest]++;
      this.nearer[hole] = sides;
      nearestGroup[hole] = largest;
      this.distances[hole] = 1;
      this.queue[queued++] = hole;
    }
    return queued;
  }

  private spread({ balls }: Stack, queued: number): void {
    const { beside } = this.pyramid;
    const { nearer, nearestGroup, distances, queue } = this;
    for (let index = 0; index < queued; index++) {
      const hole = queue[index];
      if (nearer[hole] !== CONTESTED) this.room[nearestGroup[hole]]++;
      for (let at = 4 * hole; at < 4 * hole + 4; at++) {
        const next = beside[at];
        if (next === 0 || balls[next] !== EMPTY) continue;
        if (nearer[next] === EMPTY) {
          nearestGroup[next] = nearestGroup[hole];
          distances[next] = distances[hole] + 1;
          queue[queued++] = next;
        }
        if (distances[next] > distances[hole]) nearer[next] |= nearer[hole];
      }
    }
  }
}
