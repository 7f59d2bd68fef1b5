import { EMPTY } from '../../../core/color.js';
import type { Grid } from '../../../games/grid/grid.js';
import { WIDTHS, type AreaFinder } from './areas.js';

/** A chain with less than this share of the largest one's stones may be given up. */
const SMALLEST_SHARE = 1 / 3;

/** Stones within a rectangle of this many points are taken for a problem, not for a game. */
const LARGEST_PROBLEM = 220;
/** How far round a group that is not hemmed in the network looks. */
const REACH = 3;
/** A problem is tried as a fight over each of this many chains, after one over them all. */
const MOST_CHAINS = 2;

/** What a question is about. */
export interface Stakes {
  readonly isNamed: boolean;
  readonly stones: readonly number[];
  /** The fights to read, the likeliest first: each has a stone of every chain that it is over. */
  readonly targets: readonly (readonly number[])[];
  /** The part of the board that bears on them. */
  readonly focus: readonly number[];
}

/** Those of the chain at `named`, or else the likeliest. None on an empty board. */
export function findStakes(
  finder: AreaFinder,
  ownership: Float32Array,
  named?: number,
): Stakes | undefined {
  const { board } = finder;
  const { grid, cells } = board;
  const points = Array.from(grid.points);
  const all = points.filter((point) => cells[point] !== EMPTY);
  if (all.length === 0) return undefined;
  const isProblem = extentOf(grid, all) <= Math.min(LARGEST_PROBLEM, 0.75 * points.length);
  const around = (stone: number): number[] => {
    const inner = [...(finder.hemmedIn(stone, WIDTHS[1])?.points ?? [])];
    const [core, reach] = inner.length > 0 ? [inner, 1] : [board.stonesOf(stone), REACH];
    const near = points.filter((point) => core.some((at) => grid.distance(point, at) <= reach));
    return isProblem && finder.emptyAmong(inner) === 0 ? [...near, ...all] : near;
  };
  if (named !== undefined) {
    return {
      isNamed: true,
      stones: board.stonesOf(named),
      targets: [[named]],
      focus: around(named),
    };
  }
  const doubtOf = (stones: readonly number[]): number =>
    stones.reduce((sum, stone) => sum + 1 - ownership[stone] ** 2, 0);
  const groups = hemmedGroups(finder);
  // In a game most groups that are hemmed in have long been settled.
  if (!isProblem) groups.sort((a, b) => doubtOf(b.stones) - doubtOf(a.stones));
  if (groups.length === 0) {
    const [stone] = all.toSorted((a, b) => doubtOf(board.stonesOf(b)) - doubtOf(board.stonesOf(a)));
    return { isNamed: false, stones: board.stonesOf(stone), targets: [], focus: around(stone) };
  }
  const [{ stones, mainChains }] = groups;
  const alone =
    mainChains.length > 1 ? mainChains.slice(0, MOST_CHAINS).map((chain) => [chain]) : [];
  const focus = isProblem ? all : around(mainChains[0]);
  return { isNamed: false, stones, targets: [mainChains, ...alone], focus };
}

function extentOf(grid: Grid, points: readonly number[]): number {
  const spanOf = (lines: number[]): number => Math.max(...lines) - Math.min(...lines) + 1;
  return spanOf(points.map((at) => grid.xOf(at))) * spanOf(points.map((at) => grid.yOf(at)));
}

/** Stones of one side that are hemmed in together. */
export interface HemmedGroup {
  /** A stone of each chain that is worth keeping, the largest first. */
  readonly mainChains: readonly number[];
  readonly stones: readonly number[];
  /** With its empty points. */
  readonly size: number;
}

/** The groups that a problem may be about, the likeliest first. */
function hemmedGroups(finder: AreaFinder): HemmedGroup[] {
  const { board } = finder;
  const worth = (head: number): number => board.groupSize(head) + board.libertyCount(head) / 10;
  const heads = Array.from(board.grid.points)
    .filter((point) => board.heads[point] === point)
    .sort((a, b) => worth(b) - worth(a));
  const seen = new Set<number>();
  const groups = heads.flatMap((head) => {
    const points = !seen.has(head) && finder.surroundings(head, WIDTHS[0].depth);
    if (!points) return [];
    const stones = [...points].filter((point) => board.cells[point] === board.cells[head]);
    for (const stone of stones) seen.add(stone);
    const least = Math.min(
      board.groupSize(head),
      Math.max(2, SMALLEST_SHARE * board.groupSize(head)),
    );
    const mainChains = heads.filter(
      (each) => stones.includes(each) && board.groupSize(each) >= least,
    );
    return { mainChains, stones, size: points.size };
  });
  return groups.sort((a, b) => b.size + b.stones.length - a.size - a.stones.length);
}
