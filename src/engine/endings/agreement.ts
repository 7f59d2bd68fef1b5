import { EMPTY, type Side } from '../../core/color.js';
import { RegionMap } from '../../games/go/regions.js';
import type { GridBoard } from '../../games/grid/board.js';
import { holdOf, isLost, joinChains, SIDES, stonesOf, type Group, type Outlook } from './groups.js';

/** A group that holds better than this with the enemy to move is left alive, whatever the borders. */
const KILLABLE = 0.1;
/** What speaks for a marking, for each empty point that it makes somebody's territory. */
const CLOSED_BORDER = 0.7;
/** A group that its owner could save is mostly taken for alive: that case counts for this much. */
const OWNER_FIRST_SHARE = 0.75;
const BENEFIT_OF_DOUBT = 0.1;
/** A verdict on a small group weighs as if it had this many more stones. */
const GROUP_WEIGHT = 2;
/** Each marking tried is a count of the whole board. Past this many groups, the small go unweighed. */
const MOST_WEIGHED = 12;

interface Marking {
  readonly dead: readonly Group[];
  readonly plausibility: number;
}

/** Above 0 for a group that is alive on its own merits. */
function vitality({ best, worst }: Group): number {
  return OWNER_FIRST_SHARE * best + (1 - OWNER_FIRST_SHARE) * worst + BENEFIT_OF_DOUBT;
}

function weigh(board: GridBoard, outlook: Outlook, dead: readonly Group[]): Marking {
  const cells = board.cells.slice();
  for (const stone of stonesOf(dead)) cells[stone] = EMPTY;
  let plausibility = 0;
  for (const { owner, points } of new RegionMap(board.grid, cells).regions) {
    const stones = points.filter((point) => board.cells[point] === EMPTY);
    if (owner === EMPTY || stones.length === 0) continue;
    const [one, other] = SIDES.map((first) =>
      holdOf({ side: owner as Side, stones }, outlook[first]),
    );
    plausibility += stones.length * (CLOSED_BORDER + (one + other) / 2);
  }
  // A stone that changes hands counts twice, as it does in the score.
  for (const group of dead)
    plausibility -= 2 * (group.stones.length + GROUP_WEIGHT) * vitality(group);
  return { dead, plausibility };
}

/**
 * The groups that the players most likely took for dead. They stopped because they thought the
 * borders closed, so an unsettled group in the enemy's land is dead and one on its own land lives.
 */
export function likeliestDead(
  board: GridBoard,
  chains: readonly Group[],
  outlook: Outlook,
): readonly Group[] {
  const open = joinChains(
    board,
    chains.filter((chain) => !isLost(chain) && chain.worst < KILLABLE),
  );
  const weighed = open.slice(0, MOST_WEIGHED);
  const certain = [
    ...chains.filter(isLost),
    ...open.slice(MOST_WEIGHED).filter((group) => vitality(group) < 0),
  ];
  const improve = (start: readonly Group[]): Marking => {
    let top = weigh(board, outlook, [...certain, ...start]);
    for (let before; before !== top;) {
      before = top;
      for (const group of weighed) {
        const others = top.dead.filter((other) => other !== group);
        const changed = weigh(
          board,
          outlook,
          top.dead.includes(group) ? others : [...others, group],
        );
        if (changed.plausibility > top.plausibility) top = changed;
      }
    }
    return top;
  };
  // Several groups in one territory close its border only by all dying, hence the other starts.
  const starts = [
    weighed.filter((group) => vitality(group) < 0),
    ...SIDES.map((loser) => weighed.filter(({ side }) => side === loser)),
  ];
  return starts.map(improve).sort((a, b) => b.plausibility - a.plausibility)[0].dead;
}
