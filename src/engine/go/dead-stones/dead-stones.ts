import type { Random } from '../../../core/random.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { Evaluator } from '../../evaluator.js';
import { likeliestDead } from './agreement.js';
import { foresee } from './foresight.js';
import { findChains, stonesOf } from './groups.js';
import { giveUpIntruders } from './intruders.js';
import { Prover } from './proofs.js';

/**
 * The points of every stone that is dead at the end of a game. Ownership gives a first opinion,
 * exact reading corrects it where it can, and what is still unsettled goes by the borders.
 */
export function findDeadStones(
  position: GoPosition,
  evaluator: Evaluator<GoPosition>,
  random: Random,
): number[] {
  if (!position.rules.deadStones) return [];
  const { board } = position;
  const outlook = foresee(position, evaluator, random);
  const guessed = findChains(board, outlook);
  const prover = new Prover(board, guessed, outlook);
  const proved = guessed.map((chain) => prover.correct(chain));
  const chains = giveUpIntruders(board, proved);
  return stonesOf(likeliestDead(board, chains, outlook)).sort((a, b) => a - b);
}
