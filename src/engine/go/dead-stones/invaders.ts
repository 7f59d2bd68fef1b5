import { otherSide, type Side } from '../../../core/color.js';
import { mapWithout } from '../../../games/go/regions.js';
import type { GridBoard } from '../../../games/grid/board.js';
import { isLost, isSafe, joinChains, SIDES, stonesOf, type Group } from './groups.js';

const LARGEST_INVADER = 3;
/** A smaller area is an eye, where a few stones may be in seki. Exact reading judges those. */
const SMALLEST_TERRITORY = 9;
/** The stones of a wall, for each stone that it shuts in. */
const WALL_PER_INVADER = 2;

function invadersOf(side: Side, board: GridBoard, chains: readonly Group[]): number[] {
  const few = joinChains(
    board,
    chains.filter((chain) => chain.side === side && !isLost(chain)),
  ).filter((group) => group.stones.length <= (isSafe(group) ? 1 : LARGEST_INVADER));
  const candidates = new Set(stonesOf(few));
  const { regions } = mapWithout(board, new Set(stonesOf([...few, ...chains.filter(isLost)])));
  // With no land of its own, the side has hardly begun to play, and the board is nobody's.
  if (!regions.some(({ owner }) => owner === side)) return [];
  return regions.flatMap(({ owner, points, border }) => {
    if (owner !== otherSide(side) || points.length < SMALLEST_TERRITORY) return [];
    const inside = points.filter((point) => candidates.has(point));
    return border.length >= WALL_PER_INVADER * inside.length ? inside : [];
  });
}

/**
 * Marks as lost the few stones that stand inside a closed territory. They might live if play went
 * on, but their owner has stopped without trying.
 */
export function markInvadersDead(board: GridBoard, chains: readonly Group[]): Group[] {
  const invaders = new Set(SIDES.flatMap((side) => invadersOf(side, board, chains)));
  return chains.map((chain) =>
    invaders.has(chain.stones[0]) ? { ...chain, best: -1, worst: -1 } : chain,
  );
}
