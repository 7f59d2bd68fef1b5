import { createNode, forEachNode, setProperties, type RecordNode } from '../tree.js';
import type { Context, Repairer } from './values.js';

/** `;B[pd]W[dp]` has lost a semicolon. */
function splitMoves(node: RecordNode): void {
  const second =
    Object.keys(node.properties).findLast((name) => name === 'B' || name === 'W') ?? 'W';
  const next = createNode({ [second]: node.properties[second] });
  next.children = node.children;
  node.children = [next];
  setProperties(node, { [second]: undefined });
}

/** Runs the repairer of each property over a whole tree. */
export function repairNodes(
  root: RecordNode,
  repairers: ReadonlyMap<string, Repairer>,
  context: Context,
): void {
  forEachNode(root, (node) => {
    const { properties } = node;
    let changes: Record<string, readonly string[]> | undefined;
    for (const name in properties) {
      const values = properties[name] ?? [];
      const repaired = repairers.get(name)?.(values, name, context) ?? values;
      if (repaired !== values) (changes ??= {})[name] = repaired;
    }
    if (changes) setProperties(node, changes);
    if (node.properties.B && node.properties.W) {
      context.log.add('two-moves');
      splitMoves(node);
    }
  });
}
