import type { Color } from '../core/color.js';
import { effectOf } from '../games/effect.js';
import type { Position } from '../core/position.js';
import { moveNamer, turnAt, type NamedMove } from '../records/replay.js';
import { forEachNode, moveOf, pathToMove } from '../records/tree.js';
import type { GameTree, Path, RecordNode } from '../records/tree.js';
import { verdictOn, type Verdict } from './verdict-marks.js';

/** A record read as a problem: which of its lines are right, and how the opponent answers. */
export class ProblemTree {
  /** The colour of whoever solves it. */
  readonly color: Color;
  /** Whether the record marks any line. Otherwise its main line is the answer. */
  readonly isMarked: boolean;

  /** The nodes from which a right ending can still be reached. */
  private readonly right = new Set<RecordNode>();
  private readonly nameMove: (node: RecordNode) => NamedMove | undefined;

  constructor(
    record: GameTree,
    readonly start: Path = pathToMove(record.root, 0),
  ) {
    this.color = turnAt(record, start);
    this.nameMove = moveNamer(record);
    const nodes: RecordNode[] = [];
    forEachNode(this.first, (node) => nodes.push(node));
    const marks = new Map(nodes.slice(1).map((node) => [node, verdictOn(node, this.color)]));
    const used = new Set(marks.values());
    this.isMarked = used.has('right') || used.has('wrong');
    this.findRightLines(nodes, marks, used);
  }

  /** The node of the position that is posed. */
  get first(): RecordNode {
    return this.start[this.start.length - 1];
  }

  get hasSolution(): boolean {
    return this.solution().length > 0;
  }

  isRight(node: RecordNode): boolean {
    return this.right.has(node);
  }

  isOwnMove(node: RecordNode): boolean {
    return moveOf(node)?.color === this.color;
  }

  /** What the opponent plays after `node`: along a right line, if it is on one. */
  reply(node: RecordNode): RecordNode | undefined {
    return node.children.find((child) => this.isRight(child)) ?? node.children[0];
  }

  /** The nodes of a right line, as far as it goes on after `from`. */
  solution(from = this.first): RecordNode[] {
    const line = [];
    const next = ({ children }: RecordNode) => children.find((child) => this.isRight(child));
    for (let node = next(from); node; node = next(node)) line.push(node);
    return line.some(moveOf) ? line : [];
  }

  movesOf(nodes: readonly RecordNode[]): string[] {
    return nodes.flatMap((node) => this.nameMove(node)?.move ?? []);
  }

  /** The child of `node` that has the solver's `move`, a right one before any other. */
  childWith(node: RecordNode, move: string): RecordNode | undefined {
    const twins = node.children.filter((child) => this.nameMove(child)?.move === move);
    return twins.find((child) => this.isRight(child)) ?? twins[0];
  }

  /**
   * Whether a move that the record lacks captures all that a right line's last move does from
   * `node`, whose position is `before`. In BlockGo several blocks often do.
   */
  capturesAsWell(node: RecordNode, before: Position, move: string): boolean {
    const capturedBy = (name: string): string[] => {
      const parsed = before.parseMove(name);
      if (typeof parsed !== 'number' || before.whyIllegal(parsed)) return [];
      return effectOf(before, parsed).captured.map((piece) => piece.name);
    };
    const captured = capturedBy(move);
    return node.children.some((child) => {
      const isLast = this.isRight(child) && this.solution(child).length === 0;
      const wanted = isLast ? this.movesOf([child]).flatMap(capturedBy) : [];
      return wanted.length > 0 && wanted.every((name) => captured.includes(name));
    });
  }

  /**
   * A mark holds for what follows it, until the next one. But a right line goes on only by the
   * solver's first choice, and not at all where a later mark says which choice is right.
   */
  private findRightLines(
    nodes: readonly RecordNode[],
    marks: ReadonlyMap<RecordNode, Verdict | undefined>,
    used: ReadonlySet<Verdict | undefined>,
  ): void {
    const leadsToRightMark = new Set<RecordNode>();
    for (const node of nodes.toReversed()) {
      const isRight = marks.get(node) === 'right';
      if (isRight || node.children.some((child) => leadsToRightMark.has(child)))
        leadsToRightMark.add(node);
    }
    const onlyWrongAreMarked = used.has('wrong') && !used.has('right');
    const standing = new Set([this.first]);
    for (const node of nodes) {
      const isToldLater = node.children.some((child) => leadsToRightMark.has(child));
      const first = node.children.find((child) => marks.get(child) !== 'wrong');
      for (const child of node.children) {
        const follows =
          !isToldLater && (!this.isOwnMove(child) || onlyWrongAreMarked || child === first);
        const mark = marks.get(child);
        if (mark ? mark === 'right' : standing.has(node) && follows) standing.add(child);
      }
    }
    for (const node of nodes.toReversed()) {
      const { children } = node;
      // A right move may be followed by nothing but what would be wrong after it.
      const ends = children.length === 0 || marks.get(node) === 'right';
      if ((ends && standing.has(node)) || children.some((child) => this.isRight(child)))
        this.right.add(node);
    }
  }
}
