import type { Random } from '../../core/random.js';
import type { GoPosition } from '../../games/go/position.js';
import type { Evaluator } from '../evaluator.js';
import { GoPlayoutEvaluator } from '../go/evaluator.js';
import { findChains, isLost, isSafe, joinChains, SIDES, type Outlook } from './groups.js';
import { Reader } from './reader.js';

/** For each side to move. */
const PLAYOUTS = 100;
/** They differ only in the way the board is turned. */
const NETWORK_LOOKS = 4;
/** A network judges shape better, but playouts count the eyes of a group too large for its sight. */
const NETWORK_SHARE = 0.7;
/** How much a fight played out counts against the first impression. */
const FIGHT_SHARE = 0.6;
/** The network's work on fights, as positions times their points. */
const FIGHT_WORK = 60_000;

function blend(
  into: Float32Array,
  from: Float32Array,
  share: number,
  points: Iterable<number>,
): void {
  for (const point of points) into[point] += share * (from[point] - into[point]);
}

/** What would become of each point if play went on. */
export function foresee(
  position: GoPosition,
  evaluator: Evaluator<GoPosition>,
  random: Random,
): Outlook {
  const { board, grid } = position;
  const outlook = new Reader(position, new GoPlayoutEvaluator(position), random).outlook(PLAYOUTS);
  if (!evaluator.isSteady) return outlook;
  const reader = new Reader(position, evaluator, random);
  const seen = reader.outlook(NETWORK_LOOKS);
  for (const first of SIDES) blend(outlook[first], seen[first], NETWORK_SHARE, grid.points);
  const unsure = findChains(board, outlook).filter((chain) => !isSafe(chain) && !isLost(chain));
  for (const group of joinChains(board, unsure)) {
    if (reader.looks * grid.points.length > FIGHT_WORK) break;
    for (const first of SIDES)
      blend(outlook[first], reader.fight(group, first), FIGHT_SHARE, group.stones);
  }
  return outlook;
}
