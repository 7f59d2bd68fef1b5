// Plays one game of a search against itself, and says what each position should have been judged as.
import type { Position } from '../../src/core/position.js';
import type { Random } from '../../src/core/random.js';
import type { Evaluator } from '../../src/engine/evaluator.js';
import { knowledgeOf } from '../../src/engine/games.js';
import type { Option } from '../../src/engine/knowledge.js';
import { Judge } from '../../src/engine/search/judge.js';
import { isExhausted, optionsOf } from '../../src/engine/search/report.js';
import { Search } from '../../src/engine/search/search.js';
import { ROOT } from '../../src/engine/search/tree.js';
import { outcomeFor, signOf } from '../../src/engine/sides.js';

/** How much of a position's target comes from later in the game, not from its own search. */
const HINDSIGHT = 0.88;
/** A move's target grows by this logarithm for each unit of utility that it gains. */
const SHARPNESS = 8;
/** The utility of a lead as large as the game's `leadScale`. */
const LEAD_WORTH = 0.25;
/** Priors are softened in the target, so that a mistaken one does not confirm itself for ever. */
const PRIOR_MEMORY = 0.85;
/** The first moves are searched by this power of their priors, with noise, so that more are tried. */
const CURIOSITY = 0.5;
const NOISE = 0.5;
const RANDOM_MOVE_SHARE = 0.03;
const RANDOM_OPENING_MOVES = 4;
const DECIDED = 0.97;
/** Ko fights can go on for very long. */
const MOST_MOVES = 500;

/** As the side to move sees it. */
export interface Lesson {
  readonly position: Position;
  /** Every legal move, with the share of the prior that it should have had. */
  readonly moves: { readonly move: number; readonly share: number }[];
  value: number;
  lead: number;
}

function searchWidely(search: Search, position: Position, visits: number): Option[] {
  const { tree, judge } = search;
  search.plant(position);
  const first = tree.firstEdge(ROOT);
  const priors = tree.priors.subarray(first, first + tree.width(ROOT));
  const plain = new Map(Array.from(priors, (prior, index) => [tree.moves[first + index], prior]));
  const softened = priors.map(
    (prior) => prior ** CURIOSITY / (-Math.log(judge.random.fraction() || 0.5)) ** NOISE,
  );
  const total = softened.reduce((sum, prior) => sum + prior);
  tree.reweigh(
    ROOT,
    softened.map((prior) => prior / total),
  );
  const budget = Math.abs(tree.value(ROOT)) > DECIDED ? visits / 2 : visits;
  for (let visit = 0; visit < budget && !isExhausted(search); visit++) search.visit();
  return optionsOf(search).map((option) => ({ ...option, prior: plain.get(option.move) ?? 0 }));
}

/** The priors, improved by what the search found out about each move. */
function improvedPriors(options: Option[], leadScale: number): number[] {
  const worth = ({ value, lead }: Option): number => value + (LEAD_WORTH * lead) / leadScale;
  const visits = options.reduce((sum, option) => sum + option.visits, 0);
  const mean = options.reduce((sum, option) => sum + option.visits * worth(option), 0) / visits;
  const weights = options.map((option) => {
    // Few visits are little evidence, and a move not tried is probably a bit worse.
    const gain = (option.visits * (worth(option) - mean) - 0.05) / (option.visits + 1);
    const prior = (option.prior + 1e-9) ** PRIOR_MEMORY;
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
): Lesson[] {
  const knowledge = knowledgeOf(position);
  const search = new Search(position, new Judge(evaluator, knowledge, position.moveLimit));
  search.judge.begin(random.int32());
  const turns: { lesson: Lesson; isRandom: boolean }[] = [];
  while (!position.isOver() && turns.length < MOST_MOVES) {
    const options = searchWidely(search, position, visits);
    const shares = improvedPriors(options, knowledge.leadScale(position));
    const best = options[0].proven ? 0 : shares.indexOf(Math.max(...shares));
    const { value, lead } = options[options[best].visits > 0 ? best : 0];
    const moves = options.map(({ move }, index) => ({ move, share: shares[index] }));
    const chance = turns.length < RANDOM_OPENING_MOVES ? 0.5 : RANDOM_MOVE_SHARE;
    const isRandom = random.fraction() < chance;
    turns.push({ lesson: { position: position.clone(), moves, value, lead }, isRandom });
    position.playAssumingLegal((isRandom ? random.pick(options.slice(0, 30)) : options[best]).move);
  }

  let value = outcomeFor(position.turn, position);
  let lead = signOf(position.turn) * position.lead();
  for (const { lesson, isRandom } of turns.toReversed()) {
    // What followed a random move says nothing about the position before it.
    const hindsight = isRandom ? 0 : HINDSIGHT;
    value = lesson.value = (1 - hindsight) * lesson.value - hindsight * value;
    lead = lesson.lead = (1 - hindsight) * lesson.lead - hindsight * lead;
  }
  return turns.map(({ lesson }) => lesson);
}
