import { colorOf } from '../../core/color.js';
import { setGameInfo, type InfoChanges } from '../info.js';
import { startPosition } from '../replay.js';
import { createEndMark, createNode, isEndMark, moveOf, setProperties } from '../tree.js';
import type { Path, Properties, RecordNode } from '../tree.js';
import { branchOf, moveNode } from './branch.js';
import { Cursor } from './cursor.js';

/** A way back: some nodes with copies of how they were, and where the cursor was before and after. */
interface Snapshot {
  readonly nodes: readonly (readonly [RecordNode, RecordNode])[];
  readonly from: Path;
  readonly to: Path;
}

const copiesOf = (nodes: readonly RecordNode[]): Snapshot['nodes'] =>
  nodes.map((node) => [node, { ...node }]);

const withoutEndMark = (nodes: readonly RecordNode[]): RecordNode[] =>
  nodes.filter((node) => !isEndMark(node));

const MOST_UNDOS = 200;

/** A cursor that can change its record. Every change can be undone. */
export class Editor extends Cursor {
  /** Grows with every change, undo and redo. */
  revision = 0;

  private readonly past: Snapshot[] = [];
  private future: Snapshot[] = [];
  /** Names the text that was changed last, since typing in one field is one step to undo. */
  private typing?: { readonly node: RecordNode; readonly field: string };

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get isOnMainLine(): boolean {
    return this.forks().length === 0;
  }

  /** Follows the move if the tree has it here, and otherwise adds it. The game may grow by it. */
  play(move: string): void {
    const known = this.childWith(move);
    if (known) this.goTo([...this.path, known]);
    else this.append(moveNode(this.stop.position, move));
  }

  /**
   * Follows a line for as long as the tree has it, adds the rest as a variation, and stops at the
   * first new move. The main line stays as it is, even at its end.
   */
  addLine(moves: readonly string[]): void {
    for (const [index, move] of moves.entries()) {
      const branch = !this.childWith(move) && branchOf(this.stop.position, moves.slice(index));
      if (branch) return this.addVariation(branch);
      this.play(move);
    }
  }

  /** Sets properties of the present node. */
  mark(changes: Properties): void {
    this.change([this.node], () => setProperties(this.node, changes));
  }

  comment(text: string): void {
    const { node } = this;
    this.type(node, 'C', () => setProperties(node, { C: text ? [text] : undefined }));
  }

  describe(field: string, changes: InfoChanges): void {
    this.type(this.record.root, field, () => setGameInfo(this.record, changes));
  }

  /** Whether setup here would change this node. Otherwise it needs a new one, as only Go allows. */
  get setsUpInPlace(): boolean {
    return this.node.children.length === 0 && !moveOf(this.node);
  }

  /** Throws a `RecordError`, and changes nothing, for a setup that cannot stand. */
  setUp(changes: Properties): void {
    const changed = createNode(this.setsUpInPlace ? this.node.properties : {});
    setProperties(changed, changes);
    if (!this.setsUpInPlace) return this.append(changed);
    if (this.node === this.record.root) startPosition({ root: changed });
    this.mark(changes);
  }

  /** Makes the line through the present node the main line. */
  promote(): void {
    const forks = this.forks();
    if (forks.length === 0) return;
    this.change(
      forks.map(([parent]) => parent),
      () => {
        for (const [parent, child] of forks) {
          parent.children = [
            child,
            ...withoutEndMark(parent.children).filter((it) => it !== child),
          ];
        }
      },
    );
  }

  /** Deletes the present node and all that follows it. The root stays. */
  remove(): void {
    const { node, path } = this;
    const parent = path.at(-2);
    if (!parent) return;
    this.change([parent], () => {
      const left = parent.children.filter((child) => child !== node);
      parent.children = left.every(isEndMark) ? [] : left;
      this.step(-1);
    });
  }

  undo(): void {
    const snapshot = this.past.pop();
    if (snapshot) this.future.push(this.restore(snapshot));
  }

  redo(): void {
    const snapshot = this.future.pop();
    if (snapshot) this.past.push(this.restore(snapshot));
  }

  private childWith(move: string): RecordNode | undefined {
    return this.node.children.find((child) => {
      const named = this.nameMove(child);
      return named?.move === move && named.color === colorOf(this.stop.position.turn);
    });
  }

  /** Where the path leaves a first child, as parent and child. */
  private forks(): [RecordNode, RecordNode][] {
    const { path } = this;
    return path.flatMap((node, depth): [RecordNode, RecordNode][] =>
      depth > 0 && path[depth - 1].children[0] !== node ? [[path[depth - 1], node]] : [],
    );
  }

  private append(child: RecordNode): void {
    const { children } = this.node;
    this.enter(child, isEndMark(children[0]) ? children.with(0, child) : [...children, child]);
  }

  private addVariation(child: RecordNode): void {
    const { children } = this.node;
    const isGameOver = children.length === 0 && this.isOnMainLine;
    this.enter(child, [...(isGameOver ? [createEndMark()] : children), child]);
  }

  /** Gives the present node `children`, and goes to one of them. */
  private enter(child: RecordNode, children: RecordNode[]): void {
    const { node, path } = this;
    this.change([node], () => {
      node.children = children;
      this.goTo([...path, child]);
    });
  }

  private type(node: RecordNode, field: string, work: () => void): void {
    if (this.typing?.node === node && this.typing.field === field) work();
    else this.change([node], work);
    this.typing = { node, field };
    this.revision++;
    this.goTo(this.path);
  }

  /** `work` must give `nodes` new properties and children, not alter the old ones. */
  private change(nodes: readonly RecordNode[], work: () => void): void {
    const [copies, to] = [copiesOf(nodes), this.path];
    work();
    this.goTo(this.path);
    this.past.push({ nodes: copies, from: this.path, to });
    if (this.past.length > MOST_UNDOS) this.past.shift();
    this.future = [];
    this.revision++;
    this.typing = undefined;
  }

  /** Returns the snapshot that reverses this. */
  private restore({ nodes, from, to }: Snapshot): Snapshot {
    const copies = copiesOf(nodes.map(([node]) => node));
    for (const [node, old] of nodes) Object.assign(node, old);
    this.revision++;
    this.typing = undefined;
    this.goTo(to);
    return { nodes: copies, from: to, to: from };
  }
}
