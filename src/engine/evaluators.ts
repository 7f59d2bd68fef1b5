import type { Position } from '../core/position.js';
import { GoPosition } from '../games/go/position.js';
import type { Evaluator } from './evaluator.js';
import { GoNetworkEvaluator } from './go/net/evaluator.js';
import { loadKataGoNetwork, loadOwnGoNetwork } from './go/net/load.js';
import { heuristicEvaluator } from './heuristics.js';
import { canRunKernels } from './net/kernels.js';

/** Runs in a worker, once for each set of game options. `model` is the user's own Go network. */
export async function loadEvaluator(position: Position, model?: Uint8Array): Promise<Evaluator> {
  if (position instanceof GoPosition) {
    if (model) return new GoNetworkEvaluator(await loadKataGoNetwork(model));
    if (await canRunKernels()) return new GoNetworkEvaluator(await loadOwnGoNetwork());
  }
  return heuristicEvaluator(position);
}
