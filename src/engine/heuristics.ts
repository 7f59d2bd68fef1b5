import type { Position } from '../core/position.js';
import { BlockGoPosition } from '../games/blockgo/position.js';
import { GoPosition } from '../games/go/position.js';
import type { MargoPosition } from '../games/margo/position.js';
import { BlockGoEvaluator } from './blockgo/evaluator.js';
import { BlockGoFeatures } from './blockgo/features.js';
import BLOCKGO_WEIGHTS from './blockgo/weights.json' with { type: 'json' };
import type { Evaluator } from './evaluator.js';
import { FeatureEvaluator } from './features/evaluator.js';
import { GoPlayoutEvaluator } from './go/evaluator.js';
import { MargoFeatures } from './margo/features.js';
import MARGO_WEIGHTS from './margo/weights.json' with { type: 'json' };

/** An evaluator that needs no network, and takes any options of the game. */
export function heuristicEvaluator(position: Position): Evaluator {
  if (position instanceof GoPosition) return new GoPlayoutEvaluator(position);
  if (position instanceof BlockGoPosition) {
    const features = new BlockGoFeatures(position);
    return new BlockGoEvaluator(new FeatureEvaluator(features, BLOCKGO_WEIGHTS));
  }
  return new FeatureEvaluator(new MargoFeatures(position as MargoPosition), MARGO_WEIGHTS);
}
