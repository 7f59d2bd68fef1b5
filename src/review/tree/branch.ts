import { colorOf } from '../../core/color.js';
import type { Position } from '../../core/position.js';
import { GoPosition } from '../../games/go/position.js';
import { sgfPoint } from '../../records/options.js';
import { createNode, MOVE_NAMES, type RecordNode } from '../../records/tree.js';
import { follow } from '../facts/tactics.js';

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
  const positions = [start, ...follow(start, moves).map(({ after }) => after.position)];
  const nodes = positions.slice(0, -1).map((position, index) => moveNode(position, moves[index]));
  nodes.forEach((node, index) => (node.children = nodes.slice(index + 1, index + 2)));
  return nodes[0];
}
