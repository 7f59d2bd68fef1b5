import { EMPTY, type Side } from '../../../core/color.js';
import { mapWithout, type RegionMap } from '../../../games/go/regions.js';
import { findSeki } from '../../../games/go/seki.js';
import type { GridBoard } from '../../../games/grid/board.js';
import {
  isLost,
  joinChains,
  meanOwnershipOf,
  SIDES,
  stonesOf,
  type Group,
  type OwnershipByTurn,
} from './groups.js';

/** A group that fares better than this with the enemy to move is left alive, whatever the borders. */
const KILLABLE = 0.25;
/** What speaks for a marking, for each empty point that it makes somebody's territory. */
const CLOSED_BORDER = 0.7;
/** A group that its owner could save is mostly taken for alive: that case counts for this much. */
const OWNER_FIRST_SHARE = 0.75;
/** Playouts break a seki sooner or later, so a group that stands as in one gets this credit. */
const SEKI_SHAPE = 3.5;
const BENEFIT_OF_DOUBT = 0.1;
/** The status of a small group weighs as if it had this many more stones. */
const GROUP_WEIGHT = 2;
/** Each marking tried is a count of the whole board. Past this many groups, the small go unweighed. */
const MOST_WEIGHED = 12;

interface Marking {
  readonly dead: readonly Group[];
  readonly plausibility: number;
}

/** Above 0 for a group that is alive on its own merits. */
function lifeScore({ best, worst }: Group): number {
  return OWNER_FIRST_SHARE * best + (1 - OWNER_FIRST_SHARE) * worst + BENEFIT_OF_DOUBT;
}

/** A stone that changes hands counts twice, as it does in the score. */
function weightOf({ stones }: Group): number {
  return 2 * (stones.length + GROUP_WEIGHT);
}

function territoryMerit(board: GridBoard, map: RegionMap, ownerships: OwnershipByTurn): number {
  let merit = 0;
  for (const { owner, points } of map.regions) {
    const empty = points.filter((point) => board.cells[point] === EMPTY);
    if (owner === EMPTY || empty.length === 0) continue;
    merit += empty.length * (CLOSED_BORDER + meanOwnershipOf(owner as Side, empty, ownerships));
  }
  return merit;
}

function weigh(
  board: GridBoard,
  ownerships: OwnershipByTurn,
  open: readonly Group[],
  dead: readonly Group[],
): Marking {
  const removed = new Set(stonesOf(dead));
  const map = mapWithout(board, removed);
  const seki = findSeki(map, removed);
  let plausibility = territoryMerit(board, map, ownerships);
  for (const group of open) {
    if (dead.includes(group)) plausibility -= weightOf(group) * lifeScore(group);
    else if (seki.has(group.stones[0])) plausibility += SEKI_SHAPE;
  }
  return { dead, plausibility };
}

/**
 * The groups that the players most likely took for dead. They stopped because they thought the
 * borders closed, so an unsettled group in the enemy's land is dead and one on its own land lives.
 */
export function likeliestDead(
  board: GridBoard,
  chains: readonly Group[],
  ownerships: OwnershipByTurn,
): readonly Group[] {
  const open = joinChains(
    board,
    chains.filter((chain) => !isLost(chain) && chain.worst < KILLABLE),
  );
  const weighed = open.slice(0, MOST_WEIGHED);
  const certain = [
    ...chains.filter(isLost),
    ...open.slice(MOST_WEIGHED).filter((group) => lifeScore(group) < 0),
  ];
  const improve = (start: readonly Group[]): Marking => {
    let top = weigh(board, ownerships, weighed, [...certain, ...start]);
    for (let before; before !== top;) {
      before = top;
      for (const group of weighed) {
        const others = top.dead.filter((other) => other !== group);
        const changed = weigh(
          board,
          ownerships,
          weighed,
          top.dead.includes(group) ? others : [...others, group],
        );
        if (changed.plausibility > top.plausibility) top = changed;
      }
    }
    return top;
  };
  // Several groups in one territory close its border only by all dying, hence the other starts.
  const starts = [
    weighed.filter((group) => lifeScore(group) < 0),
    ...SIDES.map((loser) => weighed.filter(({ side }) => side === loser)),
  ];
  return starts.map(improve).sort((a, b) => b.plausibility - a.plausibility)[0].dead;
}
