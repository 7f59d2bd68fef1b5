import { WIDTHS, type AreaFinder } from './areas.js';

/** A chain with less than this share of the largest one's stones may be given up. */
const SMALLEST_SHARE = 1 / 3;

/** Stones of one side that are hemmed in together. */
export interface HemmedGroup {
  /** A stone of each chain that is worth keeping, the largest first. */
  readonly mainChains: readonly number[];
  readonly stones: readonly number[];
  /** With its empty points. */
  readonly size: number;
}

/** The groups that a problem may be about, the likeliest first. */
export function hemmedGroups(finder: AreaFinder): HemmedGroup[] {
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
    const least = Math.min(board.groupSize(head), Math.max(2, SMALLEST_SHARE * board.groupSize(head)));
    const mainChains = heads.filter((each) => stones.includes(each) && board.groupSize(each) >= least);
    return { mainChains, stones, size: points.size };
  });
  return groups.sort((a, b) => b.size + b.stones.length - a.size - a.stones.length);
}
