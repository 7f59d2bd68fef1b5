import type { Random } from '../../../core/random.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { Evaluator } from '../../evaluator.js';
import { loadWeights } from '../life/move-policy.js';
import { likeliestDead } from './likeliest-dead.js';
import { estimateOwnership } from './ownership.js';
import { findChains, stonesOf } from './groups.js';
import { markInvadersDead } from './invaders.js';
import { CaptureProver } from './proofs.js';

/**
 * The points of every stone that is dead at the end of a game. Ownership gives a first opinion,
 * exact reading corrects it where it can, and what is still unsettled goes by the borders.
 */
export async function findDeadStones(
  position: GoPosition,
  evaluator: Evaluator<GoPosition>,
  random: Random,
): Promise<number[]> {
  if (!position.rules.deadStones) return [];
  const { board } = position;
  const weights = await loadWeights();
  const ownerships = estimateOwnership(position, evaluator, random);
  const guessed = findChains(board, ownerships);
  const prover = new CaptureProver(position, guessed, ownerships, weights);
  const proved = guessed.map((chain) => prover.correct(chain));
  const chains = markInvadersDead(board, proved);
  return stonesOf(likeliestDead(board, chains, ownerships)).sort((a, b) => a - b);
}
