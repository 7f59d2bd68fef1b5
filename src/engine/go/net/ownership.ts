import { BLACK, WHITE } from '../../../core/color.js';
import type { GoPosition } from '../../../games/go/position.js';
import { SYMMETRIES } from '../../net/symmetry.js';
import type { GoNetwork } from './go-network.js';

/**
 * Who will own each point, from −1 (White) to 1 (Black), judged from the board alone. It is the
 * mean over both sides to move and over the first `symmetries` of the eight.
 */
export function boardOwnership(
  network: GoNetwork,
  position: GoPosition,
  symmetries = SYMMETRIES,
): Float32Array {
  const asked = position.clone();
  const mean = new Float32Array(position.moveLimit);
  const one = new Float32Array(position.moveLimit);
  for (const side of [BLACK, WHITE] as const) {
    asked.turn = side;
    for (let symmetry = 0; symmetry < symmetries; symmetry++) {
      network.look(asked, symmetry, false);
      network.readOwnership(one);
      for (const point of position.grid.points) mean[point] += one[point] / (2 * symmetries);
    }
  }
  return mean;
}
