import { EMPTY, type Side } from '../../../core/color.js';
import { withTurn } from '../../../core/history.js';
import { PASS } from '../../../core/position.js';
import { GoPosition } from '../../../games/go/position.js';
import { RULE_SETS } from '../../../games/go/rule-sets.js';
import type { GridBoard } from '../../../games/grid/board.js';
import { isEye, selfAtariSize } from '../shapes.js';
import type { CaptureTarget } from './capture-target.js';

/** No killing shape is larger: giving up more stones gains nothing, and taking more is life. */
const LARGEST_EYE_SHAPE = 6;
/** A chain that lasts this many moves is taken to live. */
const LONGEST_LINE = 60;
/** How far a move may outgrow its rival before the search turns to that. It saves switching. */
const SWITCH_MARGIN = 1.3;

export interface CaptureConditions {
  readonly first: Side;
  /** Whether the defender may retake a ko at once, as if it had threats without end. */
  readonly winsKos?: boolean;
  /**
   * The attacker's own chain. A capture that costs the attacker that chain does not count, as when
   * the stones taken leave it a single eye.
   */
  readonly attackerChain?: CaptureTarget;
}

/** A position. Its two numbers estimate the work left to prove each result; 0 is a proof. */
interface Node {
  /** For the side to move. */
  toWin: number;
  toLose: number;
  readonly target: CaptureTarget;
  children?: { readonly move: number; readonly node: Node }[];
  isOnLine?: boolean;
}

/**
 * Reads out whether a chain can be captured, by depth-first proof-number search. Seki needs no rule
 * of its own: the defender may pass, and the attacker runs out of moves that work.
 */
export class CaptureSolver {
  /** How many moves have been tried. */
  work = 0;
  private readonly line: GoPosition[];
  private readonly nodes = new Map<number, Node>();

  constructor(
    board: GridBoard,
    private readonly target: CaptureTarget,
    private readonly conditions: CaptureConditions,
    private readonly workLimit: number,
  ) {
    this.line = [new GoPosition(board.grid, RULE_SETS.japanese)];
    this.line[0].board.copyFrom(board);
  }

  /** Whether the chain survives, or `undefined` if that takes too much work to tell. */
  survives(): boolean | undefined {
    const { first } = this.conditions;
    this.line[0].turn = first;
    const root = this.nodeFor(this.line[0], this.target);
    this.search(root, 0, Infinity, Infinity);
    if (root.toWin > 0 && root.toLose > 0) return undefined;
    return (root.toWin === 0) === (first === this.target.side);
  }

  private search(node: Node, depth: number, winLimit: number, loseLimit: number): void {
    if (node.toWin === 0 || node.toLose === 0) return;
    const position = this.line[depth];
    if (depth === LONGEST_LINE) return settle(node, position.turn === node.target.side);
    node.children ??= movesFor(position, node.target).map((move) => ({
      move,
      node: this.nodeFor(this.play(depth, move), node.target),
    }));
    node.isOnLine = true;
    for (;;) {
      const { best, rival } = updateNumbers(node, position.turn);
      if (!best || node.toWin >= winLimit || node.toLose >= loseLimit) break;
      if (this.work >= this.workLimit) break;
      this.play(depth, best.move);
      const childWinLimit = loseLimit - node.toLose + best.node.toWin;
      this.search(
        best.node,
        depth + 1,
        childWinLimit,
        Math.min(winLimit, SWITCH_MARGIN * rival + 1),
      );
    }
    node.isOnLine = false;
  }

  private play(depth: number, move: number): GoPosition {
    const next = (this.line[depth + 1] ??= this.line[depth].clone());
    next.copyFrom(this.line[depth]);
    next.playAssumingLegal(move);
    if (this.conditions.winsKos && next.turn === this.target.side) next.koPoint = 0;
    this.work++;
    return next;
  }

  private nodeFor(position: GoPosition, current: CaptureTarget): Node {
    const { board, turn, koPoint, hashLow, hashHigh } = position;
    const isTaken = board.cells[current.stone] === EMPTY;
    const target =
      isTaken && current === this.target ? (this.conditions.attackerChain ?? current) : current;
    const key = withTurn(hashLow ^ koPoint, turn) * 2 ** 20 + 2 * (hashHigh >>> 13) + target.side;
    const known = this.nodes.get(key);
    if (known) return known;
    const defends = turn === target.side;
    const liberties = board.libertyCount(target.stone);
    const node: Node = { target, toWin: defends ? 1 : liberties, toLose: defends ? liberties : 1 };
    if (board.cells[target.stone] === EMPTY) settle(node, !defends);
    else if (this.isSafe(board, target)) settle(node, defends);
    this.nodes.set(key, node);
    return node;
  }

  private isSafe(board: GridBoard, target: CaptureTarget): boolean {
    const { attackerChain } = this.conditions;
    if (attackerChain && target !== attackerChain && board.cells[attackerChain.stone] === EMPTY)
      return true;
    const { cells, heads, grid } = board;
    const head = heads[target.stone];
    let eyes = 0;
    for (const point of target.inside) {
      if (cells[point] !== EMPTY) continue;
      if (board.emptyNeighbours(point) > 0) continue;
      if (grid.steps.every((step) => (heads[point + step] || head) === head)) eyes++;
    }
    const { board: start } = this.line[0];
    const hasTakenMany =
      board.emptyCount - start.emptyCount > LARGEST_EYE_SHAPE && target !== attackerChain;
    return eyes > 1 || (hasTakenMany && board.libertyCount(target.stone) > LARGEST_EYE_SHAPE);
  }
}

function settle(node: Node, moverWins: boolean): void {
  node.toWin = moverWins ? 0 : Infinity;
  node.toLose = moverWins ? Infinity : 0;
}

/** Brings a node's numbers up to date. Gives the child nearest to a win, and its rival's distance. */
function updateNumbers(
  node: Node,
  mover: Side,
): { best?: { move: number; node: Node }; rival: number } {
  let best;
  let rival = Infinity;
  let hardest = 0;
  let open = 0;
  node.toWin = Infinity;
  for (const child of node.children ?? []) {
    const { isOnLine, toWin, toLose } = child.node;
    // Going round in a circle captures nothing, so it suits the defender.
    if (isOnLine && mover === node.target.side) {
      settle(node, true);
      return { rival };
    }
    if (isOnLine || toWin === 0) continue;
    open++;
    hardest = Math.max(hardest, toWin);
    rival = Math.min(rival, Math.max(toLose, node.toWin));
    if (toLose < node.toWin) [best, node.toWin] = [child, toLose];
  }
  // A sum would count a position once for each order of moves that reaches it.
  node.toLose = open > 0 ? hardest + open - 1 : 0;
  return { best: node.toWin > 0 ? best : undefined, rival };
}

function movesFor(position: GoPosition, { stone, side, inside, outside }: CaptureTarget): number[] {
  const { board, turn, koPoint } = position;
  const defends = turn === side;
  const points = defends ? inside : new Set([...board.libertiesOf(stone), ...inside, ...outside]);
  const moves = [...points].filter(
    (point) =>
      position.whyIllegal(point) === null &&
      !isEye(board, point, turn) &&
      selfAtariSize(board, point, turn) <= LARGEST_EYE_SHAPE,
  );
  // The attacker passes only to wait out a ko.
  return defends || koPoint !== 0 ? [PASS, ...moves] : moves;
}
