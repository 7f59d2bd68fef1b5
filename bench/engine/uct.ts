import type { Position } from '../../src/core/position.js';
import type { Random } from '../../src/core/random.js';
import { outcomeFor } from '../../src/engine/sides.js';

/** UCB1's, for results from 0 to 1. */
const EXPLORATION = Math.SQRT2;

interface Node {
  readonly move: number;
  readonly children: Node[];
  untried: number[] | null;
  visits: number;
  /** For the side that made `move`. */
  wins: number;
}

const nodeFor = (move: number): Node => ({ move, children: [], untried: null, visits: 0, wins: 0 });

function highest(nodes: Node[], worth: (node: Node) => number): Node {
  return nodes.reduce((best, node) => (worth(node) > worth(best) ? node : best));
}

/** The textbook search: UCB1 in the tree, and uniformly random playouts from its leaves. */
export function uctMove(start: Position, playouts: number, random: Random): string {
  const position = start.clone();
  const listed = new Int32Array(start.moveLimit);

  /** Returns the result for the side that moved into `node`. */
  function visit(node: Node): number {
    const won = 1 - (node.visits === 0 || position.isOver() ? playOut() : visit(step(node)));
    node.visits++;
    node.wins += won;
    return won;
  }

  function step(node: Node): Node {
    node.untried ??= Array.from(listed.subarray(0, position.listMoves(listed)));
    const [move] = node.untried.splice(random.below(node.untried.length), 1);
    const logVisits = Math.log(node.visits);
    const child =
      move === undefined
        ? highest(
            node.children,
            ({ wins, visits }) => wins / visits + EXPLORATION * Math.sqrt(logVisits / visits),
          )
        : node.children[node.children.push(nodeFor(move)) - 1];
    position.playAssumingLegal(child.move);
    return child;
  }

  function playOut(): number {
    const { turn } = position;
    for (let count; (count = position.listMoves(listed)) > 0;) {
      position.playAssumingLegal(listed[random.below(count)]);
    }
    return (1 + outcomeFor(turn, position)) / 2;
  }

  const root = nodeFor(0);
  while (root.visits < playouts) {
    position.copyFrom(start);
    visit(root);
  }
  return start.formatMove(
    highest(root.children, ({ visits, wins }) => visits + wins / visits).move,
  );
}
