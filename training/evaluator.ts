import type { Position } from '../src/core/position.js';
import type { Evaluator } from '../src/engine/evaluator.js';
import { knowledgeOf } from '../src/engine/games.js';
import type { Network } from '../src/engine/net/network.js';

/** With a network that is being trained, or else the game's evaluator that needs none. */
export function evaluatorWith(position: Position, network?: Network): Evaluator {
  const knowledge = knowledgeOf(position);
  if (!network) return knowledge.heuristicEvaluator(position);
  if (!knowledge.network) throw new Error(`${position.game} has no encoder for a network.`);
  return knowledge.network.evaluator(position, network);
}
