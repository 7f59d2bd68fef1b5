import { EMPTY, otherSide, type Side } from '../../../core/color.js';
import type { GoPosition } from '../../../games/go/position.js';
import { EDGE } from '../../../games/grid/board.js';
import type { Grid } from '../../../games/grid/grid.js';

/** How many steps over empty points a stone's claim carries. */
const REACH = 2;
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

  constructor(private readonly grid: Grid) {
    this.numbers = new Int32Array(grid.cellCount);
    this.claims = new Int8Array(grid.cellCount);
    this.earlierClaims = new Int8Array(grid.cellCount);
    this.waiting = new Int32Array(grid.cellCount);
  }

  /** Returns how many there are. */
  find({ board: { cells } }: GoPosition): number {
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
    for (let step = 0; step < REACH; step++) {
      earlier.set(claims);
      for (let index = 0; index < points.length; index++) {
        const at = points[index];
        claims[at] ||=
          earlier[at - 1] | earlier[at + 1] | earlier[at - stride] | earlier[at + stride];
      }
    }
  }

  private flood(cells: ArrayLike<number>, start: number, zone: number): void {
    const { claims, numbers, waiting } = this;
    const { steps, stride } = this.grid;
    let count = 0;
    const join = (point: number): void => {
      if (numbers[point] !== UNNUMBERED) return;
      numbers[point] = zone;
      waiting[count++] = point;
    };
    for (join(start); count > 0;) {
      const point = waiting[--count];
      for (let way = 0; way < steps.length; way++) {
        const beside = point + steps[way];
        if (cells[beside] !== EDGE && claims[beside] === claims[point]) join(beside);
      }
      if (cells[point] === EMPTY) continue;
      // A diagonal holds unless an enemy stone touches both of its stones.
      const enemy = otherSide(cells[point] as Side);
      for (let across = -1; across <= 1; across += 2) {
        for (let up = -stride; up <= stride; up += 2 * stride) {
          const isCut = cells[point + across] === enemy || cells[point + up] === enemy;
          if (!isCut && cells[point + across + up] === cells[point]) join(point + across + up);
        }
      }
    }
  }
}
