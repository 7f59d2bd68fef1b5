import type { Position } from '../core/position.js';
import { BlockGoPosition } from '../games/blockgo/position.js';
import { GoPosition } from '../games/go/position.js';
import type { MargoPosition } from '../games/margo/position.js';
import { BlockGoEvaluator } from './blockgo/evaluator.js';
import type { Evaluator } from './evaluator.js';
import { GoPlayoutEvaluator } from './go/evaluator.js';
import { GoNetworkEvaluator } from './go/net/evaluator.js';
import { loadKataGoNetwork, loadOwnGoNetwork } from './go/net/load.js';
import { MargoEvaluator } from './margo/evaluator.js';
import { canRunKernels } from './net/kernels.js';

/** Runs in a worker, once for each set of game options. `model` is the user's own Go network. */
export async function loadEvaluator(position: Position, model?: Uint8Array): Promise<Evaluator> {
  if (position instanceof GoPosition) return loadGoEvaluator(position, model);
  if (position instanceof BlockGoPosition) return new BlockGoEvaluator(position);
  return new MargoEvaluator(position as MargoPosition);
}

async function loadGoEvaluator(position: GoPosition, model?: Uint8Array): Promise<Evaluator> {
  if (model) return new GoNetworkEvaluator(await loadKataGoNetwork(model));
  if (await canRunKernels()) return new GoNetworkEvaluator(await loadOwnGoNetwork());
  return new GoPlayoutEvaluator(position);
}
