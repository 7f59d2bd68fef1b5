import { BLACK, EMPTY, otherSide, WHITE } from '../../core/color.js';
import { PASS } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import type { GoPosition } from '../../games/go/position.js';
import { handicapCompensation } from '../../games/go/rule-sets.js';
import type { Grid } from '../../games/grid/grid.js';
import type { Evaluation, Evaluator } from '../evaluator.js';
import { signOf } from '../sides.js';
import { GoPlayout } from './playout.js';
import { isContactShape, selfAtariSize, stonesBeside } from './shapes.js';

/** By line from the edge, how a move away from all stones compares with one in the centre. */
const OPEN_LINE_WEIGHTS = [0.05, 0.3, 2.5, 2.5];
const PASS_WEIGHT = 0.05;

function lineOf(grid: Grid, point: number): number {
  const [x, y] = [grid.xOf(point), grid.yOf(point)];
  return Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y);
}

function weightOf(position: GoPosition, point: number): number {
  const { board, grid, turn, lastMove } = position;
  const enemy = otherSide(turn);
  if (selfAtariSize(board, point, turn) > 0) return 0.1;
  const line = lineOf(grid, point);
  const isOpen = board.emptyNeighbours(point) >= (line === 0 ? 3 : 4);
  let weight = isOpen ? (OPEN_LINE_WEIGHTS[line] ?? 1) : line === 0 ? 0.5 : 1;
  const atStake = stonesBeside(board, point, enemy, 1) + stonesBeside(board, point, turn, 1);
  if (atStake > 0) weight += 10 + 5 * Math.min(atStake, 10);
  if (stonesBeside(board, point, enemy, 2) > 0) weight += 2;
  if (isContactShape(board, point)) weight *= 3;
  return lastMove > PASS && grid.distance(lastMove, point) <= 2 ? 3 * weight : weight;
}

/** Evaluates Go without a network: priors from local shape, and the result of one playout. */
export class GoPlayoutEvaluator implements Evaluator<GoPosition> {
  readonly hasOwnership = true;
  readonly isSteady = false;
  private readonly playout: GoPlayout;

  constructor(position: GoPosition) {
    this.playout = new GoPlayout(position);
  }

  evaluate(
    position: GoPosition,
    moves: Int32Array,
    count: number,
    into: Evaluation,
    random: Random,
  ): void {
    for (let index = 0; index < count; index++) {
      into.priors[index] = moves[index] === PASS ? PASS_WEIGHT : weightOf(position, moves[index]);
    }
    this.playout.run(position, random);
    const area = this.markOwners(into.ownership);
    into.lead = signOf(position.turn) * (area + this.adjustment(position));
    // One playout is a rough guide, so a narrow win counts for less than a wide one.
    into.value = Math.tanh((2 * into.lead) / Math.sqrt(position.grid.points.length));
  }

  /** Returns Black's lead in area. After a playout every empty point is an eye or in a seki. */
  private markOwners(ownership: Float32Array): number {
    const { board, grid } = this.playout.position;
    const { cells } = board;
    let area = 0;
    for (const point of grid.points) {
      let sides: number = cells[point];
      for (let direction = 0; cells[point] === EMPTY && direction < 4; direction++) {
        const content = cells[point + grid.steps[direction]];
        if (content === BLACK || content === WHITE) sides |= content;
      }
      ownership[point] = sides === BLACK ? 1 : sides === WHITE ? -1 : 0;
      area += ownership[point];
    }
    return area;
  }

  /** Territory is area less the stones that each side has played. */
  private adjustment(position: GoPosition): number {
    const { board, grid, rules, komi, handicap, blackPrisoners, whitePrisoners } = position;
    if (rules.counting === 'area') return -komi - handicapCompensation(rules, handicap);
    let extraBlackStones = whitePrisoners - blackPrisoners;
    for (const point of grid.points) {
      if (board.cells[point] !== EMPTY) extraBlackStones += board.cells[point] === BLACK ? 1 : -1;
    }
    return -komi - extraBlackStones;
  }
}
