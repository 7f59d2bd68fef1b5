import type { BlockGoPosition } from '../../games/blockgo/position.js';
import { FeatureEvaluator } from '../features/evaluator.js';
import type { GameKnowledge } from '../knowledge.js';
import { NetworkEvaluator } from '../net/evaluator.js';
import { BlockGoEncoder, hasBlockGoNetwork } from './encoder.js';
import { EndgameEvaluator } from './endgame.js';
import { BlockGoFeatures } from './features.js';
import WEIGHTS from './weights.json' with { type: 'json' };

/** What the rules charge Black for moving first. */
const EVEN_KOMI = 3.5;

export const BLOCKGO_KNOWLEDGE: GameKnowledge<BlockGoPosition> = {
  heuristicEvaluator: (position) =>
    new EndgameEvaluator(new FeatureEvaluator(new BlockGoFeatures(position), WEIGHTS)),
  network: {
    module: () => import('./built/blockgo.js'),
    suits: hasBlockGoNetwork,
    evaluator: (position, network) =>
      new EndgameEvaluator(new NetworkEvaluator(network, new BlockGoEncoder(position))),
  },

  tuning: { exploration: 1.2, untriedPenalty: 0.1, sharpness: 2, forcedDiscount: 0, caution: 3 },
  topVisits: 2000,
  skills: [
    -1, 2.6, 3.8, 4.45, 5, 5.5, 5.9, 6.14, 6.4, 6.63, 6.87, 7.1, 7.55, 8.05, 8.7, 9.55, 10.6, 12.3,
    15, 20,
  ],
  leadScale: ({ options }) => options.size,
  usualLength: ({ options }) => 0.3 * options.size ** 2,
  headStart: ({ options }) => EVEN_KOMI - options.komi,
  distance: ({ placements: { grid, corners } }, from, to) =>
    grid.distance(corners[from], corners[to]),
  hiddenState: ({ passes }) => passes,
};
