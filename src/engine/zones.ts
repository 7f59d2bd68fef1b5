import { EMPTY, otherSide, type Side } from '../core/color.js';
import { EDGE, type GridBoard } from '../games/grid/board.js';
import type { Grid } from '../games/grid/grid.js';

/** What a zone takes in besides pieces that touch. */
interface Looseness {
  /** How many steps over empty points a piece's claim carries. */
  readonly reach: number;
  readonly joinsDiagonals: boolean;
}

const LOOSE: Looseness = { reach: 2, joinsDiagonals: true };
/** Each group is a zone, and so is each stretch of empty points. */
export const STRICT: Looseness = { reach: 0, joinsDiagonals: false };
const UNNUMBERED = -1;

/**
 * Divides the board into zones: each loose group with the room that it alone claims, the borders
 * that both sides claim, and the open parts. A network adds up what it sees in a zone, and so finds
 * a large group's eyes in one step. Convolutions take a step for each point, and learn that slowly.
 */
export class Zones {
  /** From 0, indexed by the points of the grid. */
  readonly numbers: Int32Array;
  /** A bit for each side that is nearest. */
  private readonly claims: Int8Array;
  private readonly earlierClaims: Int8Array;
  private readonly waiting: Int32Array;
  private waitingCount = 0;

  constructor(
    private readonly grid: Grid,
    private readonly looseness = LOOSE,
  ) {
    this.numbers = new Int32Array(grid.cellCount);
    this.claims = new Int8Array(grid.cellCount);
    this.earlierClaims = new Int8Array(grid.cellCount);
    this.waiting = new Int32Array(grid.cellCount);
  }

  /** Returns how many there are. */
  find({ cells }: GridBoard): number {
    this.claim(cells);
    const { points } = this.grid;
    this.numbers.fill(UNNUMBERED);
    let count = 0;
    for (let index = 0; index < points.length; index++) {
      if (this.numbers[points[index]] === UNNUMBERED) this.flood(cells, points[index], count++);
    }
    return count;
  }

  private claim(cells: ArrayLike<number>): void {
    const { claims, earlierClaims: earlier } = this;
    const { points, stride } = this.grid;
    for (let index = 0; index < points.length; index++)
      claims[points[index]] = cells[points[index]];
    for (let step = 0; step < this.looseness.reach; step++) {
      earlier.set(claims);
      for (let index = 0; index < points.length; index++) {
        const at = points[index];
        claims[at] ||=
          earlier[at - 1] | earlier[at + 1] | earlier[at - stride] | earlier[at + stride];
      }
    }
  }

  private flood(cells: ArrayLike<number>, start: number, zone: number): void {
    const { claims, waiting } = this;
    const { steps, stride } = this.grid;
    for (this.join(start, zone); this.waitingCount > 0;) {
      const point = waiting[--this.waitingCount];
      for (let way = 0; way < steps.length; way++) {
        const beside = point + steps[way];
        if (cells[beside] !== EDGE && claims[beside] === claims[point]) this.join(beside, zone);
      }
      if (cells[point] === EMPTY || !this.looseness.joinsDiagonals) continue;
      // A diagonal holds unless an enemy stone touches both of its stones.
      const enemy = otherSide(cells[point] as Side);
      for (let across = -1; across <= 1; across += 2) {
        for (let up = -stride; up <= stride; up += 2 * stride) {
          const isCut = cells[point + across] === enemy || cells[point + up] === enemy;
          if (!isCut && cells[point + across + up] === cells[point])
            this.join(point + across + up, zone);
        }
      }
    }
  }

  private join(point: number, zone: number): void {
    if (this.numbers[point] !== UNNUMBERED) return;
    this.numbers[point] = zone;
    this.waiting[this.waitingCount++] = point;
  }
}
