import { BLACK, EMPTY, otherSide, type Side } from '../../core/color.js';
import type { Pyramid } from './pyramid.js';

/** Room for the largest board. Walks never nest, so all stacks share these. */
const MOST_SPOTS = 286;
const walked = new Int16Array(MOST_SPOTS);
const walkedIn = new Float64Array(MOST_SPOTS);
let walkNumber = 0;
const marked = new Uint8Array(MOST_SPOTS);
const coloursAbove = new Uint8Array(MOST_SPOTS);

/** The balls on a Margo board: what connects, what is free, and what a sweep removes. */
export class Stack {
  /** `EMPTY`, `BLACK` or `WHITE` for each spot. */
  readonly balls: Uint8Array;
  /** How many of the four balls under a spot are there. A hole counts as having all four. */
  readonly support: Uint8Array;
  /** 1 for a ball that has been without freedom since it was last unpinned. For display only. */
  readonly survivors: Uint8Array;
  blackCount = 0;
  whiteCount = 0;
  hashLow = 0;
  hashHigh = 0;
  /** How many of `walkedBalls` the last walk found. */
  walkedCount = 0;
  readonly walkedBalls = walked;

  private readonly all: Uint8Array;

  constructor(readonly pyramid: Pyramid) {
    const { spotLimit, holeLimit } = pyramid;
    this.all = new Uint8Array(3 * spotLimit);
    this.balls = this.all.subarray(0, spotLimit);
    this.support = this.all.subarray(spotLimit, 2 * spotLimit).fill(4, 1, holeLimit);
    this.survivors = this.all.subarray(2 * spotLimit);
  }

  copyFrom(source: Stack): void {
    this.all.set(source.all);
    this.blackCount = source.blackCount;
    this.whiteCount = source.whiteCount;
    this.hashLow = source.hashLow;
    this.hashHigh = source.hashHigh;
  }

  isOpen(spot: number): boolean {
    return this.balls[spot] === EMPTY && this.support[spot] === 4;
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

  /** Whether two of `enemy`'s balls lie across the contact of `spot` with its nth neighbour. */
  isCut(spot: number, n: number, enemy: number): boolean {
    const { overpass } = this.pyramid;
    const at = 2 * (4 * spot + n);
    return this.balls[overpass[at]] === enemy && this.balls[overpass[at + 1]] === enemy;
  }

  put(spot: number, side: Side): void {
    this.balls[spot] = side;
    this.account(spot, side, 1);
  }

  /** Stops at the first freedom. When there is none, `walkedBalls` holds the whole group. */
  hasFreedom(spot: number): boolean {
    return this.walk(spot, 1);
  }

  /** Leaves the whole group in `walkedBalls`, and returns whether it has freedom. */
  walkGroup(spot: number): boolean {
    return this.walk(spot, Infinity);
  }

  /**
   * Marks every ball of `side` in a group without freedom, other than the group of `placed`, then
   * removes from the top down those that carry nothing. Returns how many it removed.
   */
  sweep(side: Side, placed: number): number {
    const { balls } = this;
    const { spotLimit } = this.pyramid;
    const firstWalk = walkNumber + 1;
    marked.fill(0, 0, spotLimit);
    if (balls[placed] === side) this.walkGroup(placed);
    for (let spot = 1; spot < spotLimit; spot++) {
      if (balls[spot] !== side || walkedIn[spot] >= firstWalk || this.walkGroup(spot)) continue;
      for (let index = 0; index < this.walkedCount; index++) marked[walked[index]] = 1;
    }
    let removed = 0;
    for (let spot = spotLimit - 1; spot > 0; spot--) {
      if (marked[spot] === 0) continue;
      const stays = this.carries(spot);
      this.survivors[spot] = +stays;
      if (stays) continue;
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
    const { above, keys } = this.pyramid;
    for (let at = 4 * spot; at < 4 * spot + 4; at++) {
      if (above[at] !== 0) this.support[above[at]] += change;
    }
    if (side === BLACK) this.blackCount += change;
    else this.whiteCount += change;
    this.hashLow ^= keys[2 * (2 * spot + side)];
    this.hashHigh ^= keys[2 * (2 * spot + side) + 1];
  }

  /** Walks the group of `start` until it has met `enough` contacts with an empty hole. */
  private walk(start: number, enough: number): boolean {
    const { balls } = this;
    const { above, below, beside, cover, holeLimit } = this.pyramid;
    const side = balls[start];
    const enemy = otherSide(side as Side);
    const walk = ++walkNumber;
    walked[0] = start;
    walkedIn[start] = walk;
    let count = 1;
    let freedoms = 0;
    for (let index = 0; index < count && balls[cover[start]] === EMPTY; index++) {
      const spot = walked[index];
      for (let n = 0; n < 4; n++) {
        let next = beside[4 * spot + n];
        if (balls[next] === side) {
          if (walkedIn[next] !== walk && balls[cover[next]] === EMPTY) {
            if (!this.isCut(spot, n, enemy)) walkedIn[(walked[count++] = next)] = walk;
          }
        } else if (balls[next] === EMPTY && next !== 0 && spot < holeLimit) {
          if (++freedoms >= enough) return true;
        }
        next = below[4 * spot + n];
        if (balls[next] === side && walkedIn[next] !== walk && balls[cover[next]] === EMPTY) {
          walkedIn[(walked[count++] = next)] = walk;
        }
        // A ball that rests on an unburied one cannot itself be buried.
        next = above[4 * spot + n];
        if (balls[next] === side && walkedIn[next] !== walk) {
          walkedIn[(walked[count++] = next)] = walk;
        }
      }
    }
    this.walkedCount = count;
    return freedoms > 0;
  }
}
