import type { MargoPosition } from '../../games/margo/position.js';
import { FeatureEvaluator } from '../features/evaluator.js';
import type { GameKnowledge } from '../knowledge.js';
import { NetworkEvaluator } from '../net/evaluator.js';
import { hasMargoNetwork, MargoEncoder } from './encoder.js';
import { MargoFeatures } from './features.js';
import WEIGHTS from './weights.json' with { type: 'json' };

export const MARGO_KNOWLEDGE: GameKnowledge<MargoPosition> = {
  heuristicEvaluator: (position) => new FeatureEvaluator(new MargoFeatures(position), WEIGHTS),
  network: {
    module: () => import('./built/margo.js'),
    suits: hasMargoNetwork,
    evaluator: (position, network) => new NetworkEvaluator(network, new MargoEncoder(position)),
  },

  tuning: { exploration: 1, untriedPenalty: 0.25, sharpness: 2, forcedDiscount: 0, caution: 3 },
  topVisits: 2000,
  skills: [
    1, 2.2, 3, 3.7, 4.4, 5.1, 5.9, 6.15, 6.35, 6.6, 6.85, 7.3, 8, 8.9, 10.1, 11.5, 13.1, 15, 17.3,
    20,
  ],
  leadScale: ({ options }) => 2 * options.size,
  usualLength: ({ pyramid }) => 0.7 * pyramid.spotLimit,
  distance({ pyramid: { places } }, from, to) {
    return (Math.abs(places[from].x - places[to].x) + Math.abs(places[from].y - places[to].y)) / 2;
  },
};
