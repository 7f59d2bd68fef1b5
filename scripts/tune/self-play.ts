import type { Position } from '../../src/core/position.js';
import type { Random } from '../../src/core/random.js';
import { BlockGoEvaluator } from '../../src/engine/blockgo/evaluator.js';
import { BlockGoFeatures } from '../../src/engine/blockgo/features.js';
import type { Evaluator } from '../../src/engine/evaluator.js';
import { FeatureEvaluator } from '../../src/engine/features/evaluator.js';
import type { Features, Sink, Weights } from '../../src/engine/features/features.js';
import { knowledgeOf } from '../../src/engine/games.js';
import type { Option } from '../../src/engine/knowledge.js';
import { MargoFeatures } from '../../src/engine/margo/features.js';
import { Judge } from '../../src/engine/search/judge.js';
import { isExhausted, optionsOf } from '../../src/engine/search/report.js';
import { Search } from '../../src/engine/search/search.js';
import { outcomeFor, signOf } from '../../src/engine/sides.js';
import { createGame, type GameOptions } from '../../src/games/registry.js';

/** How much of a position's target comes from later in the game, not from its own search. */
const HINDSIGHT = 0.88;
/** A move's target grows by this logarithm for each unit of value that it gains. */
const SHARPNESS = 8;
/** Priors are softened in the target, so that a mistaken one does not confirm itself for ever. */
const PRIOR_MEMORY = 0.85;
const RANDOM_MOVE_SHARE = 0.03;
const RANDOM_OPENING_MOVES = 4;
/** The moves of this share of the positions are kept, since they take most of the memory. */
const POLICY_SHARE = 0.4;

export interface Subject {
  /** One is drawn for each game. */
  readonly options: readonly GameOptions[];
  features(position: Position): Features;
  evaluator(features: Features, weights: Weights): Evaluator;
}

export const SUBJECTS: Record<'margo' | 'blockgo', Subject> = {
  margo: {
    options: [4, 4, 5, 5, 6, 7, 7, 7, 7, 7, 8].map((size) => ({ game: 'margo', size })),
    features: (position) => new MargoFeatures(position as never),
    evaluator: (features, weights) => new FeatureEvaluator(features, weights),
  },
  blockgo: {
    options: [3.5, 3.5, 3.5, 0.5, 6.5].map((komi) => ({ game: 'blockgo', komi })),
    features: (position) => new BlockGoFeatures(position as never),
    evaluator: (features, weights) => new BlockGoEvaluator(features, weights),
  },
};

/** Features as they were described: an index, its amount, and so on. */
export type Sparse = number[];

/** One position and what it should have been judged as, for the side to move. */
export interface Sample {
  readonly features: Sparse;
  value: number;
  /** In the features' own unit. */
  lead: number;
  readonly moves: { readonly features: Sparse; readonly share: number }[];
}

function written(describe: (sink: Sink) => void): Sparse {
  const features: Sparse = [];
  describe({ add: (feature, amount) => features.push(feature, amount) });
  return features;
}

/** The priors, improved by what the search found out about each move. */
function improvedPriors(options: Option[], leadUnit: number): number[] {
  const worth = ({ value, lead }: Option): number => value + (0.15 * lead) / leadUnit;
  const visits = options.reduce((sum, option) => sum + option.visits, 0);
  const mean = options.reduce((sum, option) => sum + option.visits * worth(option), 0) / visits;
  const weights = options.map((option) => {
    // Few visits are little evidence, and a move not tried is probably a bit worse.
    const gain = (option.visits * (worth(option) - mean) - 0.05) / (option.visits + 1);
    return option.prior ** PRIOR_MEMORY * Math.exp(SHARPNESS * Math.max(-1, Math.min(1, gain)));
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

function sampleOf(
  features: Features,
  position: Position,
  options: Option[],
  random: Random,
): Sample {
  const [{ value, lead }] = options;
  const shares = random.fraction() < POLICY_SHARE ? improvedPriors(options, features.leadUnit) : [];
  return {
    features: written((sink) => features.describePosition(position, options.length, sink, random)),
    value,
    lead: lead / features.leadUnit,
    moves: shares.map((share, index) => ({
      features: written((sink) => features.describeMove(position, options[index].move, sink)),
      share,
    })),
  };
}

export function playGame(
  subject: Subject,
  weights: Weights,
  visits: number,
  random: Random,
): Sample[] {
  const { position } = createGame(random.pick(subject.options));
  const features = subject.features(position);
  const evaluator = subject.evaluator(features, weights);
  const search = new Search(
    position,
    new Judge(evaluator, knowledgeOf(position), position.moveLimit),
  );
  search.judge.begin(random.int32());
  const turns: { sample: Sample; isRandom: boolean }[] = [];
  while (!position.isOver()) {
    search.plant(position);
    for (let visit = 0; visit < visits && !isExhausted(search); visit++) search.visit();
    const options = optionsOf(search);
    const chance = turns.length < RANDOM_OPENING_MOVES ? 0.5 : RANDOM_MOVE_SHARE;
    const isRandom = random.fraction() < chance;
    turns.push({ sample: sampleOf(features, position, options, random), isRandom });
    position.playAssumingLegal(random.pick(options.slice(0, isRandom ? 30 : 1)).move);
  }

  let value = outcomeFor(position.turn, position);
  let lead = (signOf(position.turn) * position.lead()) / features.leadUnit;
  for (const { sample, isRandom } of turns.toReversed()) {
    // What followed a random move says nothing about the position before it.
    const hindsight = isRandom ? 0 : HINDSIGHT;
    value = sample.value = (1 - hindsight) * sample.value - hindsight * value;
    lead = sample.lead = (1 - hindsight) * sample.lead - hindsight * lead;
  }
  return turns.map(({ sample }) => sample);
}
