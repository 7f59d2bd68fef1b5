import type { Color } from '../../core/color.js';
import type { Position } from '../../core/position.js';
import type { Scene } from '../../core/scene.js';
import { PositionView } from '../../games/position-view.js';
import { moveNamer, positionAt, type NamedMove } from '../replay.js';
import { withMarks } from '../scene.js';
import { isEndMark, moveOf, type GameRecord, type Path, type RecordNode } from '../tree.js';

/** What is shown at one node. Each visit makes a new one, so it can be compared by identity. */
export interface Stop {
  readonly path: Path;
  readonly node: RecordNode;
  /** How many moves lead here. */
  readonly number: number;
  readonly position: Position;
  readonly turn: Color;
  /** With the node's marks and labels. */
  readonly scene: Scene;
}

export interface Fork {
  readonly depth: number;
  readonly choices: readonly RecordNode[];
  readonly index: number;
}

/** A place in a tree as plain data: its depth, and where its line takes a child other than the first. */
export interface Bookmark {
  readonly depth: number;
  readonly forks: readonly (readonly [depth: number, child: number])[];
}

export function countMoves(path: Path): number {
  return path.reduce((count, node) => count + Number(moveOf(node) !== undefined), 0);
}

/** A place in a record's tree. It remembers the variation last taken at each fork. */
export class Cursor {
  readonly nameMove: (node: RecordNode) => NamedMove | undefined;
  private nodes: Path;
  private shown?: Stop;
  private readonly taken = new WeakMap<RecordNode, RecordNode>();

  constructor(readonly record: GameRecord) {
    this.nodes = [record.root];
    this.nameMove = moveNamer(record);
  }

  get path(): Path {
    return this.nodes;
  }

  get node(): RecordNode {
    return this.nodes[this.nodes.length - 1];
  }

  get stop(): Stop {
    if (this.shown) return this.shown;
    const { path, node } = this;
    const position = positionAt(this.record, path);
    const { turn, scene: plain } = PositionView.of(position);
    const scene = withMarks(plain, path);
    return (this.shown = { path, node, number: countMoves(path), position, turn, scene });
  }

  /** The path, and what stepping forward would add to it, up to `most` more nodes. */
  line(most = Infinity): RecordNode[] {
    const line = [...this.nodes];
    const end = line.length + most;
    for (let node = this.next(this.node); node && line.length < end; node = this.next(node)) {
      if (!isEndMark(node)) line.push(node);
    }
    return line;
  }

  get bookmark(): Bookmark {
    const forks = this.line().flatMap((node, depth, line): [number, number][] => {
      const child = depth > 0 ? line[depth - 1].children.indexOf(node) : 0;
      return child > 0 ? [[depth, child]] : [];
    });
    return { depth: this.nodes.length - 1, forks };
  }

  /** Or as near to it as the tree now allows. */
  goToBookmark({ depth, forks }: Bookmark): void {
    const children = new Map(forks);
    const line = [];
    for (let node = this.record.root; node; node = node.children[children.get(line.length) ?? 0]) {
      line.push(node);
    }
    this.goTo(line);
    this.goTo(this.nodes.slice(0, depth + 1));
  }

  /** A path to the end mark stops at the last move. */
  goTo(path: Path): void {
    for (let depth = 1; depth < path.length; depth++) {
      if (path[depth - 1].children.length > 1) this.taken.set(path[depth - 1], path[depth]);
    }
    this.nodes = path.length > 1 && isEndMark(path.at(-1)) ? path.slice(0, -1) : path;
    this.shown = undefined;
  }

  /** Forward or back by some nodes, stopping at either end. */
  step(count: number): void {
    const { nodes } = this;
    this.goTo(count > 0 ? this.line(count) : nodes.slice(0, Math.max(1, nodes.length + count)));
  }

  /** To a move of the present line by its number, or as near as the line goes. */
  goToMove(number: number): void {
    let seen = 0;
    const line = this.line();
    const depth = number === 0 ? 0 : line.findIndex((node) => moveOf(node) && ++seen === number);
    this.goTo(depth < 0 ? line : line.slice(0, depth + 1));
  }

  /** The nearest node from here up that has alternatives: its depth, and its place among them. */
  get fork(): Fork | undefined {
    const { nodes } = this;
    const depth = nodes.findLastIndex((_, at) => nodes[at - 1]?.children.length > 1);
    if (depth < 0) return undefined;
    const choices = nodes[depth - 1].children;
    return { depth, choices, index: choices.indexOf(nodes[depth]) };
  }

  /** Goes to the start of a variation at the nearest fork. */
  chooseVariation(index: number): void {
    const { nodes, fork } = this;
    if (fork?.choices[index]) this.goTo([...nodes.slice(0, fork.depth), fork.choices[index]]);
  }

  switchVariation(by: 1 | -1): void {
    this.chooseVariation((this.fork?.index ?? 0) + by);
  }

  private next(node: RecordNode): RecordNode | undefined {
    const taken = this.taken.get(node);
    return taken && node.children.includes(taken) ? taken : node.children[0];
  }
}
