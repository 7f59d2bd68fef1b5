import type { GoPosition } from '../../../games/go/position.js';
import type { Outcome } from '../../types.js';
import { AreaFinder } from './areas.js';
import { fightIn } from './fight.js';
import type { Weights } from './move-policy.js';
import { ProofTable } from './proof-table.js';
import { FightReader } from './reader.js';
import { finishWithin } from './task.js';

/** For each area: 15,000 positions, a tenth of a second. */
const SLICES = 30;
const TABLE_ENTRIES = 1 << 16;

/** By reading alone, in the widest area that is quick to read. It guesses nothing, and repeats. */
export function quickOutcome(position: GoPosition, stone: number, weights: Weights): Outcome {
  const finder = new AreaFinder(position);
  if (finder.isSafe(stone)) return 'alive';
  const table = new ProofTable(TABLE_ENTRIES);
  let outcome: Outcome = 'unknown';
  for (const area of finder.areasFor([stone])) {
    const reader = new FightReader(fightIn(position, [stone], area), weights, table);
    const wider = finishWithin(reader.outcomeOf(reader.stateOf(position)), SLICES);
    if (!wider) break;
    outcome = wider;
  }
  return outcome;
}
