import type { Position } from '../core/position.js';
import type { GameName } from '../games/registry.js';
import { BLOCKGO_KNOWLEDGE } from './blockgo/knowledge.js';
import type { Evaluator } from './evaluator.js';
import { GO_KNOWLEDGE } from './go/knowledge.js';
import type { GameKnowledge } from './knowledge.js';
import { MARGO_KNOWLEDGE } from './margo/knowledge.js';
import { loadOwnNetwork } from './net/file.js';
import { canRunKernels } from './net/kernels.js';

/** The engine's only list of games. Only workers may import it: it brings every evaluator. */
const KNOWLEDGE: Record<GameName, GameKnowledge> = {
  blockgo: BLOCKGO_KNOWLEDGE,
  go: GO_KNOWLEDGE,
  margo: MARGO_KNOWLEDGE,
};

export function knowledgeOf(position: Position): GameKnowledge {
  return KNOWLEDGE[position.game as GameName];
}

/** The best evaluator that can run here. `model` is a network file that the user brings. */
export async function loadEvaluator(position: Position, model?: Uint8Array): Promise<Evaluator> {
  const knowledge = knowledgeOf(position);
  const { network } = knowledge;
  if (model && knowledge.modelEvaluator) return knowledge.modelEvaluator(model);
  if (!network?.suits(position) || !(await canRunKernels())) {
    return knowledge.heuristicEvaluator(position);
  }
  return network.evaluator(position, await loadOwnNetwork(network.module));
}
