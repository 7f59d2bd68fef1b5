import { EMPTY, otherSide, type Side } from '../../../core/color.js';
import { withTurn } from '../../../core/history.js';
import { PASS } from '../../../core/position.js';
import type { RuleSet } from '../../../games/go/rule-sets.js';
import { EDGE, type GridBoard } from '../../../games/grid/board.js';

/** A side that needs more ko threats than this has lost the ko. */
export const THREATS = 3;

/** The part of a board on which a group's fate is decided. */
export interface Area {
  /** Either side may play on these, now or after a capture. */
  readonly points: ReadonlySet<number>;
  /** The empty points beside them, each with the side that commands it. */
  readonly fringe: ReadonlyMap<number, Side>;
  /** Whether safe walls shut it in, so that nothing outside can matter. */
  readonly isWalled: boolean;
}

export function walledArea(points: Iterable<number>): Area {
  return { points: new Set(points), fringe: new Map(), isWalled: true };
}

/** A struggle over some stones, in an area that is shut off from the rest of the board. */
export interface Fight {
  /** Every point beside the area holds an immortal stone. */
  readonly board: GridBoard;
  readonly rules: RuleSet;
  /** A stone of each chain at stake. Their owner, the defender, needs one of them to survive. */
  readonly targets: readonly number[];
  readonly defender: Side;
  /** The points that may be played on, fringe and all. */
  readonly area: Int16Array;
  /** By point of the fringe, the side that commands it. Else `EMPTY`. */
  readonly fringe: Uint8Array;
}

/** Shuts `area` off. Whoever commands a point of the fringe gets a wall behind it. */
export function fightIn(
  { board: source, rules }: Pick<Fight, 'board' | 'rules'>,
  targets: readonly number[],
  area: Area,
): Fight {
  const { grid } = source;
  const board = source.clone();
  const fringe = new Uint8Array(grid.cellCount);
  for (const [point, side] of area.fringe) fringe[point] = side;
  const points = new Set([...area.points, ...area.fringe.keys()]);
  for (const point of points) {
    for (const step of grid.steps) {
      const beside = point + step;
      if (points.has(beside) || board.cells[beside] === EDGE) continue;
      if (board.cells[beside] === EMPTY) board.add(beside, fringe[point] as Side);
      board.makeImmortal(beside);
    }
  }
  const defender = board.cells[targets[0]] as Side;
  return { board, rules, targets, defender, area: Int16Array.from(points).sort(), fringe };
}

/** A moment of a fight. Unlike a game's position it has no history, so it can be looked up. */
export class FightState {
  readonly board: GridBoard;
  /** Where the side to move may not take back a stone without a ko threat, or 0. */
  koPoint = 0;
  /** The side that has ko threats elsewhere on the board, and how many are left. */
  koWinner: Side;
  threats = 0;
  /** Once it has taken a bent four, the defender has no threats, in any later question. */
  tookBentFour = false;

  constructor(
    readonly fight: Fight,
    public turn: Side = fight.defender,
  ) {
    this.board = fight.board.clone();
    this.koWinner = fight.defender;
  }

  get keyLow(): number {
    return withTurn(this.board.hashLow, this.turn);
  }

  get keyHigh(): number {
    return this.board.hashHigh ^ koKey(this.koPoint, this.threats);
  }

  copyFrom(source: FightState): this {
    this.board.copyFrom(source.board);
    this.turn = source.turn;
    this.koPoint = source.koPoint;
    this.koWinner = source.koWinner;
    this.threats = source.threats;
    this.tookBentFour = source.tookBentFour;
    return this;
  }

  after(move: number): FightState {
    return new FightState(this.fight).copyFrom(this).play(move);
  }

  /** Whether the ko rule lets the side to move play on the empty `point`. */
  passesKoRule(point: number): boolean {
    return point !== this.koPoint || (this.turn === this.koWinner && this.threats > 0);
  }

  play(move: number): this {
    const { board, turn } = this;
    if (move !== PASS && move === this.koPoint) this.threats--;
    this.koPoint = 0;
    this.turn = otherSide(turn);
    if (move === PASS) return this;
    const taken = board.addAndCapture(move, turn);
    if (taken === 0) board.captureIfBreathless(move, turn);
    else if (taken === 1 && board.groupSize(move) === 1 && board.libertyCount(move) === 1) {
      this.koPoint = board.emptyPoints[board.emptyCount - 1];
    } else if (taken === 4 && this.hasTakenBentFour(turn)) {
      this.tookBentFour = true;
      if (turn === this.koWinner) this.threats = 0;
    }
    return this;
  }

  /** Territory rules hold that the attacker removes every ko threat before giving up that shape. */
  private hasTakenBentFour(side: Side): boolean {
    const { grid, emptyPoints, emptyCount } = this.board;
    const { rules, defender } = this.fight;
    if (rules.counting !== 'territory' || side !== defender) return false;
    const taken = emptyPoints.subarray(emptyCount - 4, emptyCount);
    const isOnSide = (point: number): boolean => grid.xOf(point) % (grid.width - 1) === 0;
    const isOnEnd = (point: number): boolean => grid.yOf(point) % (grid.height - 1) === 0;
    // The corner counts for both of its edges.
    return taken.filter(isOnSide).length * taken.filter(isOnEnd).length === 6;
  }
}

export function koKey(koPoint: number, threats: number): number {
  return Math.imul(8 * koPoint + threats, 0x9e3779b1);
}
