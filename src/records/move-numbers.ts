import { MoveNumbers } from '../games/move-numbers.js';
import { applyNode, moveNamer, startPosition } from './replay.js';
import { hasSetup, type GameTree, type Path } from './tree.js';

/** The numbers of the pieces at the end of `path`. */
export function moveNumbersAlong(record: GameTree, path: Path): MoveNumbers {
  const [numbers, position] = [new MoveNumbers(), startPosition(record)];
  const nameMove = moveNamer(record);
  for (const node of path) {
    if (hasSetup(node)) numbers.forgetCaptured(position);
    const move = nameMove(node);
    if (move) numbers.add(position, move);
    applyNode(position, node);
  }
  return numbers;
}
