import { EMPTY } from '../core/color.js';
import type { Position } from '../core/position.js';
import type { Place } from '../core/scene.js';
import type { BlockGoPosition } from '../games/blockgo/position.js';
import type { GoPosition } from '../games/go/position.js';
import { EDGE, type GridBoard } from '../games/grid/board.js';
import type { MargoPosition } from '../games/margo/position.js';
import type { GameName } from '../games/registry.js';
import type { Puzzle } from './puzzle.js';

/** The quick questions that a search asks of one game's positions. A cell is that game's index. */
export interface Probe<P extends Position = Position> {
  cellOf(position: P, place: Place): number;
  sideAt(position: P, cell: number): number;
  joined(position: P, first: number, second: number): boolean;
  /** True only if `moves` enemy moves are certainly too few to capture the group. */
  outlasts?(position: P, cell: number, moves: number): boolean;
  /** The moves that bring the group's capture nearer. It comes with `outlasts`. */
  urgent?(position: P, cell: number): number[];
  /** What matters besides the pieces and the turn. Absent where the whole history does. */
  memory?(position: P): number;
}

function gridProbe<P extends Position>(boardOf: (position: P) => GridBoard): Probe<P> {
  return {
    cellOf: (position, { x, y }) => boardOf(position).grid.pointAt(x, y),
    sideAt: (position, cell) => boardOf(position).cells[cell],
    joined: (position, first, second) =>
      boardOf(position).heads[first] === boardOf(position).heads[second],
  };
}

function isEyeOf({ cells, heads, grid }: GridBoard, point: number, stone: number): boolean {
  for (let direction = 0; direction < 4; direction++) {
    const beside = point + grid.steps[direction];
    if (heads[beside] !== heads[stone] && cells[beside] !== EDGE) return false;
  }
  return true;
}

/** Two points that the group alone surrounds: the enemy may play in neither. */
function hasTwoEyes(board: GridBoard, stone: number): boolean {
  let eyes = 0;
  for (let index = 0; index < board.emptyCount; index++) {
    if (isEyeOf(board, board.emptyPoints[index], stone)) eyes++;
  }
  return eyes >= 2;
}

/** Good for the default rules, whose ko needs no history. */
const GO_PROBE: Probe<GoPosition> = {
  ...gridProbe<GoPosition>(({ board }) => board),
  // A move takes one liberty at most, and the group's owner can always pass.
  outlasts: ({ board }, cell, moves) => board.libertyCount(cell) > moves || hasTwoEyes(board, cell),
  urgent: ({ board }, cell) => board.libertiesOf(cell),
  memory: ({ koPoint, passes }) => 2 * koPoint + passes,
};

const MARGO_PROBE: Probe<MargoPosition> = {
  cellOf: ({ pyramid }, { x, y, z }) => pyramid.spotAt(x, y, z),
  sideAt: ({ stack }, cell) => stack.balls[cell],
  joined({ stack }, first, second) {
    if (stack.balls[first] === EMPTY) return false;
    stack.groupFinder.walkGroup(first);
    return stack.groupFinder.found.subarray(0, stack.groupFinder.foundCount).includes(second);
  },
};

const PROBES: Record<GameName, Probe> = {
  blockgo: gridProbe<BlockGoPosition>(({ layout }) => layout.board),
  go: GO_PROBE,
  margo: MARGO_PROBE,
};

export function probeOf({ game }: Position): Probe {
  return PROBES[game as GameName];
}

const FILES: Record<GameName, () => Promise<{ readonly default: unknown }>> = {
  blockgo: () => import('./data/blockgo.json'),
  go: () => import('./data/go.json'),
  margo: () => import('./data/margo.json'),
};

/** Easiest first. tools/puzzles writes the files. */
export async function loadPuzzles(game: GameName): Promise<readonly Puzzle[]> {
  return (await FILES[game]()).default as Puzzle[];
}
