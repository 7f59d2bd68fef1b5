import { legalMovesOf } from '../../src/core/position.js';
import type { GoNetwork } from '../../src/engine/go/net/go-network.js';
import type { GoPosition } from '../../src/games/go/position.js';

export interface LikelyMove {
  readonly move: number;
  readonly prior: number;
}

/** Every legal move, the network's first choice first. */
export function rankedByPolicy(
  network: GoNetwork,
  position: GoPosition,
  symmetry: number,
): LikelyMove[] {
  const logits = new Float32Array(position.moveLimit);
  network.run(position, symmetry);
  network.readLogits(logits);
  const moves = legalMovesOf(position);
  const total = moves.reduce((sum, move) => sum + Math.exp(logits[move]), 0);
  return moves
    .map((move) => ({ move, prior: Math.exp(logits[move]) / total }))
    .sort((a, b) => b.prior - a.prior);
}
