import { moveOf, type Path, type RecordNode } from '../tree.js';
import type { Cursor } from './cursor.js';

/** A node's place in the drawing of the tree. */
export interface TreeCell {
  readonly node: RecordNode;
  readonly parent?: TreeCell;
  readonly column: number;
  readonly row: number;
  /** How many moves lead to it. */
  readonly number: number;
}

export interface TreeWindow {
  readonly cells: readonly TreeCell[];
  readonly rows: number;
  pathTo(cell: TreeCell): Path;
}

/** Of a fork's branches, those that are drawn. */
const MOST_BRANCHES = 5;
/** Beyond so many rows, only the line that the cursor is on goes on branching. */
const CROWDED = 8;

/** The part of the tree around the cursor, `columns` nodes deep. Its cost does not grow with the tree. */
export function treeWindow(cursor: Cursor, columns: number): TreeWindow {
  const line = cursor.line(columns);
  const depth = cursor.path.length - 1;
  const first = Math.max(0, Math.min(depth - Math.floor(columns / 2), line.length - columns));
  const cells: TreeCell[] = [];
  let rows = 1;

  function branchesOf({ node, column }: TreeCell): readonly RecordNode[] {
    if (line[first + column] !== node) return node.children.slice(0, rows < CROWDED ? 2 : 1);
    const taken = node.children.indexOf(line[first + column + 1]);
    const from = Math.max(0, Math.min(taken - 2, node.children.length - MOST_BRANCHES));
    return node.children.slice(from, from + MOST_BRANCHES);
  }

  function grow(cell: TreeCell): void {
    cells.push(cell);
    if (cell.column === columns - 1) return;
    for (const [index, node] of branchesOf(cell).entries()) {
      const [row, number] = [index === 0 ? cell.row : rows++, cell.number + (moveOf(node) ? 1 : 0)];
      grow({ node, parent: cell, column: cell.column + 1, row, number });
    }
  }

  const movesBack = line.slice(first + 1, depth + 1).filter(moveOf).length;
  grow({ node: line[first], column: 0, row: 0, number: cursor.stop.number - movesBack });
  const pathTo = ({ parent, node }: TreeCell): Path =>
    parent ? [...pathTo(parent), node] : line.slice(0, first + 1);
  return { cells, rows, pathTo };
}
