import { BLACK, WHITE, type Side } from '../../../core/color.js';
import { reach } from '../../../games/go/regions.js';
import type { GridBoard } from '../../../games/grid/board.js';
import { signOf } from '../../sides.js';

/** Stones of one side that live or die together, and how they fare, from −1 (dead) to 1 (alive). */
export interface Group {
  readonly side: Side;
  readonly stones: number[];
  /** If their owner moves first. */
  best: number;
  /** If the enemy moves first. */
  worst: number;
}

/** Who ends up with each point, from 1 (Black) to −1 (White), by the side that moves first. */
export type OwnershipByTurn = Readonly<Record<Side, Float32Array>>;

/** Neighbouring chains share a fate if their prospects differ by less than this. */
const ALIKE = 0.5;

const SAFE_OWNERSHIP = 0.6;
const LOST_OWNERSHIP = -0.8;

export const SIDES: readonly Side[] = [BLACK, WHITE];

export function isLost({ best }: Group): boolean {
  return best < LOST_OWNERSHIP;
}

export function isSafe({ worst }: Group): boolean {
  return worst > SAFE_OWNERSHIP;
}

export function stonesOf(groups: readonly Group[]): number[] {
  return groups.flatMap(({ stones }) => stones);
}

/** How far `points` go to `side`, with each side moving first. */
function ownershipsOf(
  side: Side,
  points: readonly number[],
  ownerships: OwnershipByTurn,
): number[] {
  const total = (ownership: Float32Array): number =>
    points.reduce((sum, at) => sum + ownership[at], 0);
  return SIDES.map((first) => (signOf(side) * total(ownerships[first])) / points.length);
}

export function meanOwnershipOf(
  side: Side,
  points: readonly number[],
  ownerships: OwnershipByTurn,
): number {
  const [one, other] = ownershipsOf(side, points, ownerships);
  return (one + other) / 2;
}

function bySize(a: Group, b: Group): number {
  return b.stones.length - a.stones.length;
}

/** The largest first. */
export function findChains(board: GridBoard, ownerships: OwnershipByTurn): Group[] {
  const heads = board.grid.points.filter((point) => board.heads[point] === point);
  return Array.from(heads, (head) => {
    const chain = { side: board.cells[head] as Side, stones: board.stonesOf(head) };
    const shares = ownershipsOf(chain.side, chain.stones, ownerships);
    return { ...chain, best: Math.max(...shares), worst: Math.min(...shares) };
  }).sort(bySize);
}

function areAlike(a: Group, b: Group): boolean {
  return a.side === b.side && Math.abs(a.best + a.worst - b.best - b.worst) / 2 < ALIKE;
}

function merge(chains: Group[]): Group {
  const stones = stonesOf(chains);
  const mean = (key: 'best' | 'worst'): number =>
    chains.reduce((sum, chain) => sum + chain[key] * chain.stones.length, 0) / stones.length;
  return { side: chains[0].side, stones, best: mean('best'), worst: mean('worst') };
}

/** Joins the `chains` that share a liberty and have like prospects. The largest first. */
export function joinChains(board: GridBoard, chains: readonly Group[]): Group[] {
  const byHead = new Map(chains.map((chain) => [board.heads[chain.stones[0]], chain]));
  const alliesOf = (chain: Group): Group[] =>
    board
      .libertiesOf(chain.stones[0])
      .flatMap((liberty) => Array.from(board.grid.steps, (step) => board.heads[liberty + step]))
      .flatMap((head) => byHead.get(head) ?? [])
      .filter((other) => areAlike(chain, other));
  const groups: Group[] = [];
  const left = new Set(chains);
  for (const chain of left) {
    const members = reach(chain, alliesOf);
    for (const member of members) left.delete(member);
    groups.push(merge(members));
  }
  return groups.sort(bySize);
}
