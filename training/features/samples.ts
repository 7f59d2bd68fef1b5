import type { Position } from '../../src/core/position.js';
import type { Random } from '../../src/core/random.js';
import { EndgameEvaluator } from '../../src/engine/blockgo/endgame.js';
import { BlockGoFeatures } from '../../src/engine/blockgo/features.js';
import type { Evaluator } from '../../src/engine/evaluator.js';
import { FeatureEvaluator } from '../../src/engine/features/evaluator.js';
import type { Features, FeatureSink, Weights } from '../../src/engine/features/features.js';
import { MargoFeatures } from '../../src/engine/margo/features.js';
import { createGame, type GameOptions } from '../../src/games/registry.js';
import { playGame, type TrainingTarget } from '../self_play/game.js';

/** The moves of this share of the positions are kept, since they take most of the memory. */
const POLICY_SHARE = 0.4;
const LATER_SHARE = 0.88;

export interface GameSetup {
  /** One is drawn for each game. */
  readonly options: readonly GameOptions[];
  features(position: Position): Features;
  evaluator(features: Features, weights: Weights): Evaluator;
}

export const SETUPS: Record<'margo' | 'blockgo', GameSetup> = {
  margo: {
    options: [4, 4, 5, 5, 6, 7, 7, 7, 7, 7, 8].map((size) => ({ game: 'margo', size })),
    features: (position) => new MargoFeatures(position as never),
    evaluator: (features, weights) => new FeatureEvaluator(features, weights),
  },
  blockgo: {
    options: [3.5, 3.5, 3.5, 0.5, 6.5].map((komi) => ({ game: 'blockgo', komi })),
    features: (position) => new BlockGoFeatures(position as never),
    evaluator: (features, weights) => new EndgameEvaluator(new FeatureEvaluator(features, weights)),
  },
};

/** Features as they were described: an index, its amount, and so on. */
export type Sparse = number[];

/** One position and what it should have been evaluated as, for the side to move. */
export interface Sample {
  readonly features: Sparse;
  readonly value: number;
  /** In the features' own unit. */
  readonly lead: number;
  readonly moves: { readonly features: Sparse; readonly share: number }[];
}

function written(describe: (sink: FeatureSink) => void): Sparse {
  const features: Sparse = [];
  describe({ add: (feature, amount) => features.push(feature, amount) });
  return features;
}

function sampleOf(features: Features, target: TrainingTarget, random: Random): Sample {
  const { position, moves, value, lead } = target;
  return {
    features: written((sink) => features.describePosition(position, moves.length, sink, random)),
    value,
    lead: lead / features.leadUnit,
    moves: (random.fraction() < POLICY_SHARE ? moves : []).map(({ move, share }) => ({
      features: written((sink) => features.describeMove(position, move, sink)),
      share,
    })),
  };
}

export function samplesOfGame(
  setup: GameSetup,
  weights: Weights,
  visits: number,
  random: Random,
): Sample[] {
  const { position } = createGame(random.pick(setup.options));
  const features = setup.features(position);
  const evaluator = () => setup.evaluator(features, weights);
  const { targets } = playGame(position, { visits, laterShare: LATER_SHARE, evaluator }, random);
  return targets.map((target) => sampleOf(features, target, random));
}
