// Plays one game of a search against itself, and says what each position should have been evaluated as.
import type { Position } from '../../src/core/position.js';
import type { Random } from '../../src/core/random.js';
import type { Evaluator } from '../../src/engine/evaluator.js';
import { knowledgeOf } from '../../src/engine/games.js';
import type { RootMove } from '../../src/engine/knowledge.js';
import { LeafEvaluator } from '../../src/engine/search/leaf-evaluator.js';
import { isExhausted, rootMovesOf } from '../../src/engine/search/report.js';
import { TreeSearch } from '../../src/engine/search/tree-search.js';
import { ROOT } from '../../src/engine/search/tree.js';
import { outcomeFor, signOf } from '../../src/engine/sides.js';

/** How much of a position's target comes from later in the game, not from its own search. */
const LATER_SHARE = 0.88;
/** A move's target grows by this logarithm for each unit of utility that it gains. */
const SHARPNESS = 8;
/** The utility of a lead as large as the game's `leadScale`. */
const LEAD_WORTH = 0.25;
/** Priors are softened in the target, so that a mistaken one does not confirm itself for ever. */
const PRIOR_POWER = 0.85;
/** The first moves are searched by this power of their priors, with noise, so that more are tried. */
const PRIOR_SOFTENING = 0.5;
const NOISE = 0.5;
const RANDOM_MOVE_SHARE = 0.03;
const RANDOM_OPENING_MOVES = 4;
const DECIDED = 0.97;
/** Ko fights can go on for very long. */
const MOST_MOVES = 500;

/** As the side to move sees it. */
export interface TrainingTarget {
  readonly position: Position;
  /** Every legal move, with the share of the prior that it should have had. */
  readonly moves: { readonly move: number; readonly share: number }[];
  value: number;
  lead: number;
}

function searchWidely(search: TreeSearch, position: Position, visits: number): RootMove[] {
  const { tree, leaves } = search;
  search.setRoot(position);
  const first = tree.firstEdge(ROOT);
  const priors = tree.priors.subarray(first, first + tree.width(ROOT));
  const plain = new Map(Array.from(priors, (prior, index) => [tree.moves[first + index], prior]));
  const softened = priors.map(
    (prior) => prior ** PRIOR_SOFTENING / (-Math.log(leaves.random.fraction() || 0.5)) ** NOISE,
  );
  const total = softened.reduce((sum, prior) => sum + prior);
  tree.reweigh(
    ROOT,
    softened.map((prior) => prior / total),
  );
  const budget = Math.abs(tree.value(ROOT)) > DECIDED ? visits / 2 : visits;
  for (let visit = 0; visit < budget && !isExhausted(search); visit++) search.visit();
  return rootMovesOf(search).map((rootMove) => ({
    ...rootMove,
    prior: plain.get(rootMove.move) ?? 0,
  }));
}

/** The priors, improved by what the search found out about each move. */
function improvedPriors(rootMoves: RootMove[], leadScale: number): number[] {
  const worth = ({ value, lead }: RootMove): number => value + (LEAD_WORTH * lead) / leadScale;
  const visits = rootMoves.reduce((sum, rootMove) => sum + rootMove.visits, 0);
  const mean =
    rootMoves.reduce((sum, rootMove) => sum + rootMove.visits * worth(rootMove), 0) / visits;
  const weights = rootMoves.map((rootMove) => {
    // Few visits are little evidence, and a move not tried is probably a bit worse.
    const gain = (rootMove.visits * (worth(rootMove) - mean) - 0.05) / (rootMove.visits + 1);
    const prior = (rootMove.prior + 1e-9) ** PRIOR_POWER;
    return prior * Math.exp(SHARPNESS * Math.max(-1, Math.min(1, gain)));
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Plays `position` to its end. */
export function playGame(
  position: Position,
  evaluator: Evaluator,
  visits: number,
  random: Random,
): TrainingTarget[] {
  const knowledge = knowledgeOf(position);
  const search = new TreeSearch(
    position,
    new LeafEvaluator(evaluator, knowledge, position.moveLimit),
  );
  search.leaves.begin(random.int32());
  const turns: { target: TrainingTarget; isRandom: boolean }[] = [];
  while (!position.isOver() && turns.length < MOST_MOVES) {
    const rootMoves = searchWidely(search, position, visits);
    const shares = improvedPriors(rootMoves, knowledge.leadScale(position));
    const best = rootMoves[0].proven ? 0 : shares.indexOf(Math.max(...shares));
    const { value, lead } = rootMoves[rootMoves[best].visits > 0 ? best : 0];
    const moves = rootMoves.map(({ move }, index) => ({ move, share: shares[index] }));
    const chance = turns.length < RANDOM_OPENING_MOVES ? 0.5 : RANDOM_MOVE_SHARE;
    const isRandom = random.fraction() < chance;
    turns.push({ target: { position: position.clone(), moves, value, lead }, isRandom });
    position.playAssumingLegal(
      (isRandom ? random.pick(rootMoves.slice(0, 30)) : rootMoves[best]).move,
    );
  }

  let value = outcomeFor(position.turn, position);
  let lead = signOf(position.turn) * position.lead();
  for (const { target, isRandom } of turns.toReversed()) {
    // What followed a random move says nothing about the position before it.
    const laterShare = isRandom ? 0 : LATER_SHARE;
    value = target.value = (1 - laterShare) * target.value - laterShare * value;
    lead = target.lead = (1 - laterShare) * target.lead - laterShare * lead;
  }
  return turns.map(({ target }) => target);
}
