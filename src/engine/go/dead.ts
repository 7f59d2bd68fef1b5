import { PASS } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import type { GoPosition } from '../../games/go/position.js';
import { Evaluation, type Evaluator } from '../evaluator.js';
import { stonesOwnedByEnemy } from './owners.js';

const PLAYOUTS = 200;

/** The points of every stone that is dead at the end of a game. */
export function deadStones(
  position: GoPosition,
  evaluator: Evaluator<GoPosition>,
  random: Random,
): number[] {
  if (!position.rules.deadStones) return [];
  const evaluation = new Evaluation(position.moveLimit);
  const ownership = new Float32Array(position.moveLimit);
  const samples = evaluator.isSteady ? 1 : PLAYOUTS;
  for (let sample = 0; sample < samples; sample++) {
    evaluator.evaluate(position, Int32Array.of(PASS), 1, evaluation, random);
    evaluation.ownership.forEach((owner, point) => (ownership[point] += owner / samples));
  }
  return stonesOwnedByEnemy(position, ownership);
}
