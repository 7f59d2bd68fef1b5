import { colorOf } from '../../core/color.js';
import type { Position } from '../../core/position.js';
import { GoPosition } from '../../games/go/position.js';
import { sgfPoint } from '../options.js';
import { createNode, MOVE_NAMES, type RecordNode } from '../tree.js';

/** The node of a move, in the game's notation, by the side to move. */
export function moveNode(position: Position, move: string): RecordNode {
  const asPoint = (): string =>
    position instanceof GoPosition
      ? sgfPoint(move, [position.grid.width, position.grid.height])
      : move;
  return createNode({ [MOVE_NAMES[colorOf(position.turn)]]: [move === 'pass' ? '' : asPoint()] });
}

/** The legal part of a line of play, as a chain of nodes. */
export function branchOf(start: Position, moves: readonly string[]): RecordNode | undefined {
  const position = start.clone();
  const nodes: RecordNode[] = [];
  for (const move of moves) {
    const parsed = position.parseMove(move);
    if (typeof parsed !== 'number' || position.isOver() || position.whyIllegal(parsed)) break;
    nodes.push(moveNode(position, move));
    position.playAssumingLegal(parsed);
  }
  nodes.forEach((node, index) => (node.children = nodes.slice(index + 1, index + 2)));
  return nodes[0];
}
