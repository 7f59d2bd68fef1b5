import { BLACK, EMPTY, type Side } from '../../core/color.js';
import { MOST_SPOTS, type Pyramid } from './pyramid.js';
import { GroupFinder } from './group-finder.js';

/** Scratch space that all stacks share. */
const marked = new Uint8Array(MOST_SPOTS);
const coloursAbove = new Uint8Array(MOST_SPOTS);

/** The balls on a Margo board: what rests on what, and what a sweep removes. */
export class Stack {
  /** `EMPTY`, `BLACK` or `WHITE` for each spot. */
  readonly balls: Uint8Array;
  /** How many of the four balls under a spot are there. A hole counts as having all four. */
  readonly support: Uint8Array;
  /** 1 for a ball that has been without freedom since it was last unpinned. For display only. */
  readonly survivors: Uint8Array;
  readonly groupFinder: GroupFinder;
  blackCount = 0;
  whiteCount = 0;
  hashLow = 0;
  hashHigh = 0;

  private readonly all: Uint8Array;
  /** 1 where a sweep must look for a group without freedom: everywhere, except in a trial. */
  private readonly suspect: Uint8Array;

  constructor(readonly pyramid: Pyramid) {
    const { spotLimit, holeLimit } = pyramid;
    this.all = new Uint8Array(3 * spotLimit);
    this.balls = this.all.subarray(0, spotLimit);
    this.support = this.all.subarray(spotLimit, 2 * spotLimit).fill(4, 1, holeLimit);
    this.survivors = this.all.subarray(2 * spotLimit);
    this.suspect = new Uint8Array(spotLimit).fill(1);
    this.groupFinder = new GroupFinder(pyramid, this.balls);
  }

  copyFrom(source: Stack): void {
    this.all.set(source.all);
    this.blackCount = source.blackCount;
    this.whiteCount = source.whiteCount;
    this.hashLow = source.hashLow;
    this.hashHigh = source.hashHigh;
  }

  /**
   * Becomes a copy whose sweeps look only where something changes, and so do not keep `survivors`.
   * Between moves every ball without freedom carries another, so nothing can go elsewhere.
   */
  beginTrial(source: Stack): void {
    this.copyFrom(source);
    this.suspect.fill(0);
  }

  isOpen(spot: number): boolean {
    return (this.balls[spot] | (this.support[spot] ^ 4)) === EMPTY;
  }

  /** The lowest empty spot of a column, or 0 if it is full. */
  lowestEmpty(column: number): number {
    let spot = column;
    while (this.balls[spot] !== EMPTY) spot = this.pyramid.cover[spot];
    return spot;
  }

  isBuried(spot: number): boolean {
    return this.balls[this.pyramid.cover[spot]] !== EMPTY;
  }

  carries(spot: number): boolean {
    const { balls } = this;
    const { above } = this.pyramid;
    const at = 4 * spot;
    return (
      (balls[above[at]] | balls[above[at + 1]] | balls[above[at + 2]] | balls[above[at + 3]]) !== 0
    );
  }

  put(spot: number, side: Side): void {
    this.balls[spot] = side;
    this.account(spot, side, 1);
  }

  /**
   * Marks every ball of `side` in a group without freedom, other than the group of `placed`, then
   * removes from the top down those that carry nothing. Returns how many it removed.
   */
  sweep(side: Side, placed: number): number {
    const { balls, groupFinder, suspect } = this;
    const { spotLimit, covered } = this.pyramid;
    const began = groupFinder.now();
    let highest = 0;
    if (balls[placed] === side) groupFinder.hasFreedom(placed);
    for (let spot = 1; spot < spotLimit; spot++) {
      if (suspect[spot] === 0 || balls[spot] !== side) continue;
      if (groupFinder.metSince(spot, began) || groupFinder.hasFreedom(spot)) continue;
      for (let index = 0; index < groupFinder.foundCount; index++) {
        marked[groupFinder.found[index]] = 1;
        highest = Math.max(highest, groupFinder.found[index]);
      }
    }
    let removed = 0;
    for (let spot = highest; spot > 0; spot--) {
      if (marked[spot] === 0) continue;
      marked[spot] = 0;
      const stays = this.carries(spot);
      this.survivors[spot] = +stays;
      if (stays) continue;
      // The ball that it buried had no freedom either, though a trial has not looked there.
      if (balls[covered[spot]] === side) marked[covered[spot]] = 1;
      balls[spot] = EMPTY;
      this.account(spot, side, -1);
      removed++;
    }
    return removed;
  }

  /** For each spot, the colours (as bits) that rest on it, directly or not. Good until the next call. */
  coloursResting(): Uint8Array {
    const { balls } = this;
    const { above, spotLimit } = this.pyramid;
    for (let spot = spotLimit - 1; spot > 0; spot--) {
      let colours = 0;
      for (let at = 4 * spot; balls[spot] !== EMPTY && at < 4 * spot + 4; at++) {
        colours |= balls[above[at]] | coloursAbove[above[at]];
      }
      coloursAbove[spot] = colours;
    }
    return coloursAbove;
  }

  /** A ball that is no longer pinned or buried is an ordinary ball again. */
  releaseSurvivors(): void {
    if (!this.survivors.includes(1)) return;
    const resting = this.coloursResting();
    for (let spot = 1; spot < this.pyramid.spotLimit; spot++) {
      if ((resting[spot] & ~this.balls[spot]) === 0 && !this.isBuried(spot)) {
        this.survivors[spot] = 0;
      }
    }
  }

  private account(spot: number, side: Side, change: number): void {
    const { above, below, beside, keys } = this.pyramid;
    for (let at = 4 * spot; at < 4 * spot + 4; at++) {
      if (above[at] !== 0) this.support[above[at]] += change;
      this.suspect[below[at]] = 1;
      if (change > 0) this.suspect[beside[at]] = 1;
    }
    if (side === BLACK) this.blackCount += change;
    else this.whiteCount += change;
    this.hashLow ^= keys[2 * (2 * spot + side)];
    this.hashHigh ^= keys[2 * (2 * spot + side) + 1];
  }
}
