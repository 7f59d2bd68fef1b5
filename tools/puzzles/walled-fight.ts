// Lifts a fight out of its game on to an empty board, and closes the gaps in the walls round it.
import { EMPTY, otherSide, type Side } from '../../src/core/color.js';
import { AreaFinder } from '../../src/engine/go/life/areas.js';
import { RULE_SETS } from '../../src/games/go/rule-sets.js';
import { GridBoard } from '../../src/games/grid/board.js';
import { Grid } from '../../src/games/grid/grid.js';
import type { FoundFight } from '../support/go-fights.js';

export const GRID = Grid.of(13, 13);
/** Larger ones do not fit a phone. */
const LARGEST = { long: 9, short: 6 };
const MOST_REPAIRS = 8;

export interface WalledFight {
  readonly board: GridBoard;
  readonly stone: number;
}

export function areaOf({ board, stone }: WalledFight): ReadonlySet<number> | undefined {
  return new AreaFinder({ board, rules: RULE_SETS.japanese }).walledIn(stone)?.points;
}

/** Whether some of the wall is the defender's. */
export function hasOwnWall(fight: WalledFight): boolean {
  const { board, stone } = fight;
  const inside = areaOf(fight) ?? new Set();
  const isOwnWall = (point: number): boolean =>
    board.cells[point] === board.cells[stone] && !inside.has(point);
  return [...inside].some((point) => board.grid.neighbours(point).some(isOwnWall));
}

/** How far to move `lines` of a board of `size` so that they keep to their edge, or to the middle. */
function shiftOf(
  lines: readonly number[],
  size: number,
): { shift: number; edges: number; length: number } {
  const [low, high] = [Math.min(...lines), Math.max(...lines)];
  const [isLow, isHigh] = [low <= 1, high >= size - 2];
  const middle = Math.floor((GRID.width - 1 - low - high) / 2);
  const shift = isLow ? 0 : isHigh ? GRID.width - size : middle;
  return { shift, edges: Number(isLow) + 2 * Number(isHigh), length: high - low + 1 };
}

/** Nothing if the fight is in the middle of the board, too large, or cannot be closed neatly. */
export function walledFightOf({
  position: { board: source, grid },
  stone,
  area,
}: FoundFight): WalledFight | undefined {
  const all = [...area.points, ...area.fringe.keys()];
  const across = shiftOf(
    all.map((point) => grid.xOf(point)),
    grid.width,
  );
  const up = shiftOf(
    all.map((point) => grid.yOf(point)),
    grid.height,
  );
  const [short, long] = [across.length, up.length].sort((a, b) => a - b);
  if (across.edges === 3 || up.edges === 3 || across.edges + up.edges === 0) return undefined;
  if (long > LARGEST.long || short > LARGEST.short) return undefined;
  const moved = (point: number): number =>
    GRID.pointAt(grid.xOf(point) + across.shift, grid.yOf(point) + up.shift);
  const board = new GridBoard(GRID);
  const isOutsideFriend = (point: number): boolean =>
    source.cells[point] === source.cells[stone] && !area.points.has(point);
  // In a race both sides have walls. Otherwise the defender's stones outside are only clutter.
  const isRace = [...area.points].some((point) =>
    source.grid.neighbours(point).some(isOutsideFriend),
  );
  for (const point of grid.points) {
    const isNear = [...area.points].some((at) => grid.distance(at, point) <= 2);
    const content = area.fringe.get(point) ?? source.cells[point];
    const isWanted = isNear && (isRace || !isOutsideFriend(point));
    if (content !== EMPTY && isWanted) board.add(moved(point), content as Side);
  }
  const fight = { board, stone: moved(stone) };
  const inside = new Set([...area.points].map(moved));
  for (let repairs = 0; repairs <= MOST_REPAIRS; repairs++) {
    if (Array.from(GRID.points).some((at) => board.heads[at] && board.libertyCount(at) === 0))
      break;
    const points = areaOf(fight);
    if (points && points.size <= inside.size + 1) return fight;
    if (!strengthenWall(board, inside)) break;
  }
  return undefined;
}

/** Adds a stone to the weakest chain of the wall, where it joins the most others. */
function strengthenWall(board: GridBoard, inside: ReadonlySet<number>): boolean {
  const outer = (chain: number): number[] =>
    board.libertiesOf(chain).filter((at) => !inside.has(at));
  const chains = new AreaFinder({ board, rules: RULE_SETS.japanese }).chainsRound(inside);
  const [weakest] = chains.sort((a, b) => outer(a).length - outer(b).length);
  const side = board.cells[weakest] as Side;
  const worth = (point: number): number => {
    const friends = board.grid.neighbours(point).filter((at) => board.cells[at] === side);
    return 4 * new Set(friends.map((at) => board.heads[at])).size + board.emptyNeighbours(point);
  };
  const [point] = outer(weakest).sort((a, b) => worth(b) - worth(a));
  if (point !== undefined) board.add(point, side);
  return point !== undefined;
}

/** The stones of each colour, exchanged if need be so that Black is to move. */
export function stonesFor({ cells }: GridBoard, turn: Side): { black: string; white: string } {
  const of = (side: Side): string =>
    Array.from(GRID.points, (at) => (cells[at] === side ? GRID.names[at] : ''))
      .filter(Boolean)
      .join(' ');
  return { black: of(turn), white: of(otherSide(turn)) };
}
