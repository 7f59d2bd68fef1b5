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
    -1, 1.8, 3.8, 4.7, 5.6, 6.15, 6.4, 6.75, 7.1, 7.6, 8.3, 9.1, 9.9, 10.7, 11.5, 12.4, 13.6, 15.1,
    17.2, 20,
  ],
  leadScale: ({ options }) => options.size,
  usualLength: ({ options }) => 0.3 * options.size ** 2,
  headStart: ({ options }) => EVEN_KOMI - options.komi,
  distance: ({ placements: { grid, corners } }, from, to) =>
    grid.distance(corners[from], corners[to]),
  hiddenState: ({ passes }) => passes,
};
