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
/** After each side's first move, a random move is one of this many best. */
const RANDOM_CHOICES = 30;
const DECIDED = 0.97;
const LOPSIDED = 0.8;
/** Of the positions whose result is proven. A search needs no evaluator's help with those. */
const PROVEN_KEPT_SHARE = 0.25;
/** Ko fights can go on for very long. */
const MOST_MOVES = 500;

export interface SelfPlay {
  readonly visits: number;
  /** How much of a position's target comes from later in the game, not from its own search. */
  readonly laterShare: number;
  evaluator(position: Position): Evaluator;
  /** The position with a handicap that takes Black's lead away, or `null` to play on as it is. */
  evened?(position: Position, blackLead: number): Position | null;
}

/** As the side to move sees it. */
export interface TrainingTarget {
  readonly position: Position;
  /** Every legal move, with the share of the prior that it should have had. */
  readonly moves: { readonly move: number; readonly share: number }[];
  value: number;
  lead: number;
}

interface Turn {
  readonly target: TrainingTarget;
  readonly isRandom: boolean;
  readonly isKept: boolean;
  /** The points that the mover was given after this move, to even the game. */
  readonly given: number;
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

function newSearch(position: Position, selfPlay: SelfPlay, random: Random): TreeSearch {
  const evaluator = selfPlay.evaluator(position);
  const leaves = new LeafEvaluator(evaluator, knowledgeOf(position), position.moveLimit);
  leaves.begin(random.int32());
  return new TreeSearch(position, leaves);
}

/** Moves each target towards those after it, from the `end` backwards. */
function learnFromLater(turns: Turn[], end: Position, laterShare: number): void {
  let value = outcomeFor(end.turn, end);
  let lead = signOf(end.turn) * end.lead();
  for (const { target, isRandom, given } of turns.toReversed()) {
    // What followed a random move says nothing about the position before it.
    const leadShare = isRandom ? 0 : laterShare;
    const valueShare = given === 0 ? leadShare : 0;
    value = target.value = (1 - valueShare) * target.value - valueShare * value;
    lead = target.lead = (1 - leadShare) * target.lead - leadShare * (lead + given);
  }
}

export function playGame(
  start: Position,
  selfPlay: SelfPlay,
  random: Random,
): { targets: TrainingTarget[]; end: Position } {
  let position = start.clone();
  let search = newSearch(position, selfPlay, random);
  const turns: Turn[] = [];
  while (!position.isOver() && turns.length < MOST_MOVES) {
    const rootMoves = searchWidely(search, position, selfPlay.visits);
    const shares = improvedPriors(rootMoves, knowledgeOf(position).leadScale(position));
    const [{ proven }] = rootMoves;
    const best = proven ? 0 : shares.indexOf(Math.max(...shares));
    const { value, lead } = rootMoves[rootMoves[best].visits > 0 ? best : 0];
    const moves = rootMoves.map(({ move }, index) => ({ move, share: shares[index] }));
    const target = { position: position.clone(), moves, value, lead };
    const chance = turns.length < RANDOM_OPENING_MOVES ? 0.5 : RANDOM_MOVE_SHARE;
    const isRandom = random.fraction() < chance;
    const choices = turns.length < 2 ? rootMoves : rootMoves.slice(0, RANDOM_CHOICES);
    const sign = signOf(position.turn);
    position.playAssumingLegal((isRandom ? random.pick(choices) : rootMoves[best]).move);

    // A decided game teaches little, and left alone most positions would be of that kind.
    const isLopsided = !isRandom && !proven && Math.abs(value) > LOPSIDED;
    const evened = isLopsided ? selfPlay.evened?.(position, sign * lead) : null;
    const given = evened ? sign * (evened.lead() - position.lead()) : 0;
    if (evened) [position, search] = [evened, newSearch(evened, selfPlay, random)];
    turns.push({
      target,
      isRandom,
      given,
      isKept: !proven || random.fraction() < PROVEN_KEPT_SHARE,
    });
  }
  learnFromLater(turns, position, selfPlay.laterShare);
  return {
    targets: turns.filter(({ isKept }) => isKept).map(({ target }) => target),
    end: position,
  };
}
