import { PASS } from '../../core/position.js';
import type { GoPosition } from '../../games/go/position.js';
import { isEye } from './shapes.js';

/** The legal moves but those that fill an eye or are suicide. */
export function listSensibleMoves(position: GoPosition, into: Int32Array): number {
  const { board, turn } = position;
  const legal = position.listMoves(into);
  let count = 0;
  for (let index = 0; index < legal; index++) {
    const move = into[index];
    if (move === PASS || (!isEye(board, move, turn) && position.wouldBreathe(move))) {
      into[count++] = move;
    }
  }
  return count;
}
