import { EMPTY } from '../../../core/color.js';
import { EDGE, type GridBoard } from '../../../games/grid/board.js';
import type { Fight } from './fight.js';

/** Chains are bits of one integer. Those past this many are taken to be mortal. */
const MOST_CHAINS = 30;

/** Benson's test of whether the target lives though its owner always passes. It allocates nothing. */
export class PassAliveTest {
  /** Cells that hold the number of the latest test have been seen in it. */
  private readonly seen: Int32Array;
  private tests = 0;
  private readonly queue: Int16Array;
  /** By head, the chain's bit. */
  private readonly bits: Int32Array;
  private chainCount = 0;
  /** For each enclosed region, the chains round it, and those that touch all its empty points. */
  private readonly walls: Int32Array;
  private readonly owners: Int32Array;
  private regionCount = 0;

  constructor(private readonly fight: Fight) {
    const { cellCount } = fight.board.grid;
    this.seen = new Int32Array(cellCount);
    this.bits = new Int32Array(cellCount);
    this.queue = new Int16Array(cellCount);
    this.walls = new Int32Array(cellCount);
    this.owners = new Int32Array(cellCount);
  }

  /** Only regions that have one of the first `count` of `eyePoints` are looked at. */
  holds(board: GridBoard, eyePoints: Int16Array, count: number): boolean {
    const { walls, owners } = this;
    this.tests++;
    this.chainCount = this.regionCount = 0;
    const { targets, defender } = this.fight;
    let target = 0;
    for (let index = 0; index < targets.length; index++) {
      if (board.cells[targets[index]] === defender) target |= this.bitOf(board, targets[index]);
    }
    for (let index = 0; index < count; index++) {
      const point = eyePoints[index];
      if (board.cells[point] === EMPTY && this.seen[point] !== this.tests) this.trace(board, point);
    }
    for (let alive = (1 << MOST_CHAINS) - 1; alive & target;) {
      let oneEye = 0;
      let twoEyes = 0;
      for (let region = 0; region < this.regionCount; region++) {
        if (walls[region] & ~alive) continue;
        twoEyes |= oneEye & owners[region];
        oneEye |= owners[region];
      }
      if ((alive & twoEyes) === alive) return true;
      alive &= twoEyes;
    }
    return false;
  }

  private trace(board: GridBoard, start: number): void {
    const { queue, seen, tests } = this;
    const { defender, rules } = this.fight;
    const { cells, grid } = board;
    let walls = 0;
    let owners = -1;
    let count = 0;
    queue[count++] = start;
    seen[start] = tests;
    for (let index = 0; index < count; index++) {
      const point = queue[index];
      let beside = 0;
      for (let direction = 0; direction < 4; direction++) {
        const next = point + grid.steps[direction];
        const content = cells[next];
        if (content === EDGE) continue;
        if (content === defender) {
          if (!board.isImmortal(next)) beside |= this.bitOf(board, next);
        } else if (content !== EMPTY && board.isImmortal(next)) {
          owners = 0;
        } else if (seen[next] !== tests) {
          seen[next] = tests;
          queue[count++] = next;
        }
      }
      walls |= beside;
      // Where suicide is legal, the attacker can empty the points that it stands on.
      if (cells[point] === EMPTY || rules.groupSuicide) owners &= beside;
    }
    this.walls[this.regionCount] = walls;
    this.owners[this.regionCount] = owners;
    if (owners !== 0) this.regionCount++;
  }

  private bitOf({ heads }: GridBoard, stone: number): number {
    const head = heads[stone];
    if (this.seen[head] !== this.tests) {
      this.seen[head] = this.tests;
      this.bits[head] = 1 << Math.min(MOST_CHAINS, this.chainCount++);
    }
    return this.bits[head];
  }
}
