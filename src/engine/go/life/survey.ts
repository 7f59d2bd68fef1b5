import { EMPTY, otherSide, type Side } from '../../../core/color.js';
import { EDGE, type GridBoard } from '../../../games/grid/board.js';
import { reach } from '../../../games/go/regions.js';
import { stonesBeside } from '../shapes.js';
import type { Fight, FightState } from './fight.js';
import { PassAliveTest } from './pass-alive.js';

/** What a point is to the fight. Each kind of chain has three: for 1, 2 and more liberties. */
export const KIND = {
  edge: 0,
  eyeSpace: 1,
  falseEye: 2,
  besideWall: 3,
  wall: 4,
  refuge: 5,
  target: 6,
  friend: 9,
  enemy: 12,
} as const;

/** `alive` if the target can never be captured; `dead` if it is sure to be. */
export type Verdict = 'alive' | 'dead' | undefined;

/** Looks at a board without playing on it: which points still matter, and whether it is decided. */
export class Survey {
  /** By point, one of `KIND`. Right for the `points` and all round them. */
  readonly kinds: Uint8Array;
  /** The first `pointCount` are those that the attacker's wall has not cut off from the target. */
  readonly points: Int16Array;
  pointCount = 0;
  /** The first `eyePointCount` might still become part of an eye. */
  readonly eyePoints: Int16Array;
  eyePointCount = 0;
  /** The first of the fight's targets that is on the board, or 0. */
  target = 0;

  /** Whether the fight ends with the target's capture, so that its points can never be an eye. */
  private isLastTarget = true;
  private readonly attacker: Side;
  private readonly startKinds: Uint8Array;
  private readonly hasFalseEyes: boolean;
  private readonly passAlive: PassAliveTest;

  constructor(private readonly fight: Fight) {
    const { board, area, defender } = fight;
    this.attacker = otherSide(defender);
    this.startKinds = Uint8Array.from(board.cells, (content) =>
      content === EDGE ? KIND.edge : content === defender ? KIND.refuge : KIND.wall,
    );
    this.kinds = this.startKinds.slice();
    this.points = new Int16Array(area.length);
    this.eyePoints = new Int16Array(area.length);
    this.hasFalseEyes = !surroundsIsland(fight);
    this.passAlive = new PassAliveTest(fight);
  }

  look({ board, turn }: FightState): Verdict {
    const { targets, defender } = this.fight;
    this.target = this.pointCount = this.eyePointCount = 0;
    for (let index = targets.length - 1; index >= 0; index--) {
      if (board.cells[targets[index]] !== defender) continue;
      this.target = targets[index];
      if (board.isImmortal(this.target)) return 'alive';
    }
    if (this.target === 0) return turn === defender ? this.lookForSnapback(board) : 'dead';
    const hasRefuge = this.flood(board);
    this.findEyePoints(board);
    if (!hasRefuge && !this.hasRoomForTwoEyes(board)) return 'dead';
    return this.passAlive.holds(board, this.eyePoints, this.eyePointCount) ? 'alive' : undefined;
  }

  /** A stone that can be put back at once, taking several, was never really captured. */
  private lookForSnapback(board: GridBoard): Verdict {
    const [point] = this.fight.targets;
    if (board.cells[point] !== EMPTY || board.emptyNeighbours(point) > 0) return 'dead';
    if (stonesBeside(board, point, this.attacker, 1) < 2) return 'dead';
    this.points[this.pointCount++] = point;
    this.kinds[point] = KIND.eyeSpace;
    return undefined;
  }

  /** Lists the points in reach of the target, and says whether an immortal friend is among them. */
  private flood(board: GridBoard): boolean {
    const { kinds, points, attacker, target } = this;
    const { area, targets, defender } = this.fight;
    const { cells, heads } = board;
    const { steps } = board.grid;
    // What the flood does not reach might as well be wall.
    for (let index = 0; index < area.length; index++) kinds[area[index]] = KIND.wall;
    this.isLastTarget = true;
    let hasRefuge = false;
    let count = 0;
    for (let index = 0; index < targets.length; index++) {
      const stone = targets[index];
      if (cells[stone] !== defender) continue;
      points[count++] = stone;
      const first = heads[stone] === heads[target] ? KIND.target : KIND.friend;
      this.isLastTarget &&= first === KIND.target;
      kinds[stone] = first + Math.min(2, board.libertyCount(stone) - 1);
    }
    for (let index = 0; index < count; index++) {
      for (let direction = 0; direction < 4; direction++) {
        const point = points[index] + steps[direction];
        if (kinds[point] === KIND.refuge) hasRefuge = true;
        if (kinds[point] !== KIND.wall) continue;
        const content = cells[point];
        if (content === EMPTY) {
          kinds[point] = KIND.eyeSpace;
        } else if (board.isImmortal(point)) {
          if (content === attacker) continue;
          kinds[point] = KIND.refuge;
          hasRefuge = true;
          continue;
        } else {
          const own = heads[point] === heads[target] ? KIND.target : KIND.friend;
          const first = content === defender ? own : KIND.enemy;
          kinds[point] = first + Math.min(2, board.libertyCount(point) - 1);
        }
        points[count++] = point;
      }
    }
    this.pointCount = count;
    return hasRefuge;
  }

  private findEyePoints(board: GridBoard): void {
    const { kinds, points, eyePoints } = this;
    const { stride } = board;
    let count = 0;
    for (let index = 0; index < this.pointCount; index++) {
      const point = points[index];
      const kind = kinds[point];
      if (kind >= KIND.target && kind < KIND.friend && this.isLastTarget) continue;
      const isBesideWall =
        kinds[point + 1] === KIND.wall ||
        kinds[point - 1] === KIND.wall ||
        kinds[point + stride] === KIND.wall ||
        kinds[point - stride] === KIND.wall;
      if (!isBesideWall && !this.isFalse(board, point)) eyePoints[count++] = point;
      else if (kind === KIND.eyeSpace)
        kinds[point] = isBesideWall ? KIND.besideWall : KIND.falseEye;
    }
    this.eyePointCount = count;
  }

  private isFalse(board: GridBoard, point: number): boolean {
    let flaws = 0;
    let onEdge = 0;
    for (let corner = 0; corner < 4; corner++) {
      const diagonal = point + (corner & 1 ? 1 : -1) + (corner & 2 ? board.stride : -board.stride);
      const content = board.cells[diagonal];
      if (content === EDGE) onEdge = 1;
      else if (content === this.attacker && board.isImmortal(diagonal)) flaws++;
    }
    return this.hasFalseEyes && flaws + onEdge >= 2;
  }

  /** Not if there are just two points side by side, or all lie round one stone of the attacker. */
  private hasRoomForTwoEyes({ cells, stride }: GridBoard): boolean {
    const { eyePoints, eyePointCount: count } = this;
    if (count < 2 || count > 5) return count > 5;
    for (let index = 0; index < count; index++) {
      const centre = eyePoints[index];
      if (count > 2 && cells[centre] !== this.attacker) continue;
      let near = 1;
      for (let other = 0; other < count; other++) {
        const step = Math.abs(eyePoints[other] - centre);
        if (step === 1 || step === stride) near++;
      }
      if (near === count) return false;
    }
    return true;
  }
}

/** A group can live by false eyes alone if it runs all the way round the stones that falsify them. */
function surroundsIsland({ board: { grid, cells, stride }, area }: Fight): boolean {
  const inside = new Set(area);
  const steps = [...grid.steps, stride + 1, stride - 1, 1 - stride, -1 - stride];
  const outside = reach(0, (point) =>
    steps.map((step) => point + step).filter((next) => next in cells && !inside.has(next)),
  );
  return outside.length + area.length < grid.cellCount;
}
