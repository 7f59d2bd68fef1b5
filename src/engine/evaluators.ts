import { OptionError } from '../core/errors.js';
import type { Position } from '../core/position.js';
import { BlockGoPosition } from '../games/blockgo/position.js';
import { GoPosition } from '../games/go/position.js';
import type { MargoPosition } from '../games/margo/position.js';
import { BlockGoEvaluator } from './blockgo/evaluator.js';
import type { Evaluator } from './evaluator.js';
import { GoPlayoutEvaluator } from './go/evaluator.js';
import { MargoEvaluator } from './margo/evaluator.js';

/** Runs in a worker, once for each set of game options. `model` is the user's own Go network. */
export async function loadEvaluator(position: Position, model?: Uint8Array): Promise<Evaluator> {
  if (position instanceof GoPosition) {
    if (model) throw new OptionError('model', 'this build cannot read networks');
    return new GoPlayoutEvaluator(position);
  }
  if (position instanceof BlockGoPosition) return new BlockGoEvaluator(position);
  return new MargoEvaluator(position as MargoPosition);
}
