import { isLoneMoveOn, moveProperties } from '../points.js';
import {
  addGameNote,
  createNode,
  forEachNode,
  moveOf,
  NO_PROPERTIES,
  setProperties,
  type RecordNode,
} from '../tree.js';
import type { RepairContext, Repairer } from './values.js';

/** `;B[pd]W[dp]` has lost a semicolon. */
function splitMoves(node: RecordNode): void {
  const second =
    Object.keys(node.properties).findLast((name) => name === 'B' || name === 'W') ?? 'W';
  const next = createNode({ [second]: node.properties[second] });
  next.children = node.children;
  node.children = [next];
  setProperties(node, { [second]: undefined });
}

/** The parser's memory budget counts on a lone move's node staying small, also once repaired. */
function shareIfPlain(node: RecordNode): void {
  const count = Object.keys(node.properties).length;
  const move = moveOf(node);
  if (count === 0) node.properties = NO_PROPERTIES;
  else if (count === 1 && move?.value === '') node.properties = moveProperties(move.color, 'pass');
}

/** Runs the repairer of each property over a whole tree. */
export function repairNodes(
  root: RecordNode,
  repairers: ReadonlyMap<string, Repairer>,
  context: RepairContext,
): void {
  forEachNode(root, (node) => {
    const { properties } = node;
    if (context.isGo && isLoneMoveOn(context.size, properties)) return;
    let changes: Record<string, readonly string[]> | undefined;
    for (const name in properties) {
      const values = properties[name] ?? [];
      const repaired = repairers.get(name)?.(values, name, context) ?? values;
      if (repaired !== values) (changes ??= {})[name] = repaired;
    }
    if (changes) {
      setProperties(node, changes);
      shareIfPlain(node);
    }
    if (context.notes.length > 0) addGameNote(node, context.notes.splice(0).join('\n'));
    if (node.properties.B && node.properties.W) {
      context.log.add('two-moves');
      splitMoves(node);
    }
  });
}
