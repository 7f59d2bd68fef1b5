import type { Position } from '../core/position.js';
import { BlockGoPosition } from '../games/blockgo/position.js';
import { GoPosition } from '../games/go/position.js';
import { MargoPosition } from '../games/margo/position.js';
import { BlockGoEvaluator } from './blockgo/evaluator.js';
import { BlockGoSight, hasBlockGoNetwork } from './blockgo/sight.js';
import type { Evaluator } from './evaluator.js';
import { GoNetworkEvaluator } from './go/net/evaluator.js';
import { GoNetwork } from './go/net/go-network.js';
import { loadKataGoNetwork } from './go/net/load.js';
import { heuristicEvaluator } from './heuristics.js';
import { hasMargoNetwork, MargoSight } from './margo/sight.js';
import { SightEvaluator } from './net/evaluator.js';
import { canRunKernels } from './net/kernels.js';
import type { Network } from './net/network.js';
import { isLearnt, loadOwnNetwork } from './net/own.js';

/** Runs in a worker, once for each set of game options. `model` is the user's own Go network. */
export async function loadEvaluator(position: Position, model?: Uint8Array): Promise<Evaluator> {
  if (model && position instanceof GoPosition) {
    return new GoNetworkEvaluator(await loadKataGoNetwork(model));
  }
  if (!isLearnt(position.game) || !suitsNetwork(position) || !(await canRunKernels())) {
    return heuristicEvaluator(position);
  }
  return networkEvaluator(position, await loadOwnNetwork(position.game));
}

/** `network` is one that training/ made for the position's game. */
export function networkEvaluator(position: Position, network: Network): Evaluator {
  if (position instanceof BlockGoPosition) {
    return new BlockGoEvaluator(new SightEvaluator(network, new BlockGoSight(position)));
  }
  if (position instanceof MargoPosition) {
    return new SightEvaluator(network, new MargoSight(position));
  }
  return new GoNetworkEvaluator(new GoNetwork(network));
}

function suitsNetwork(position: Position): boolean {
  if (position instanceof BlockGoPosition) return hasBlockGoNetwork(position);
  return !(position instanceof MargoPosition) || hasMargoNetwork(position);
}
