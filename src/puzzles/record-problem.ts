import { cropRound } from '../core/crop.js';
import type { Crop } from '../core/scene.js';
import { Editor } from '../records/edit/editor.js';
import { mainLine, moveOf, pathToMove, type GameRecord, type Path } from '../records/tree.js';
import type { RecordNode } from '../records/tree.js';
import { ProblemTree } from './problem-tree.js';

/** Long enough for the solver to see their own move land first. */
const REPLY_AFTER_MS = 400;
const SHOW_EACH_MS = 800;

/** A move in the root is one that has been played already. */
const startOf = ({ root }: GameRecord): Path => (moveOf(root) ? [root] : pathToMove(root, 0));

/** A record as a problem: the reader plays, and the record's tree answers. */
export class RecordProblem {
  readonly editor: Editor;
  crop: Crop | undefined;
  /** `null` until the line being tried, or shown, has ended. */
  outcome: 'right' | 'wrong' | 'shown' | null = null;
  onChange = (): void => {};

  private tree!: ProblemTree;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(record: GameRecord) {
    this.editor = new Editor(record);
    this.startAt();
  }

  /** The record is about to play a move by itself. */
  get isReplying(): boolean {
    return this.timer !== undefined;
  }

  get hasSolution(): boolean {
    return this.tree.hasSolution;
  }

  attempt(move: string): void {
    if (this.outcome || this.isReplying) return;
    const { editor, tree } = this;
    const listed = tree.childWith(editor.node, move);
    if (listed) {
      this.enter(listed);
      const reply = tree.reply(listed);
      if (reply && !this.outcome) this.after(REPLY_AFTER_MS, () => this.enter(reply));
    } else {
      const isRight = tree.capturesAsWell(editor.node, editor.stop.position, move);
      editor.play(move);
      this.outcome = isRight ? 'right' : 'wrong';
    }
    this.onChange();
  }

  /** Plays a right line from the start, a move at a time. */
  showSolution(): void {
    const playOn = ([next, ...rest]: readonly RecordNode[]): void =>
      this.after(SHOW_EACH_MS, () => {
        this.editor.goTo([...this.editor.path, next]);
        if (rest.length > 0) playOn(rest);
        else this.outcome = 'shown';
      });
    this.goTo(this.tree.start);
    if (this.hasSolution) playOn(this.tree.solution());
    this.onChange();
  }

  /** Poses the problem at the end of `path`, by default at the record's start. */
  startAt(path = startOf(this.editor.record)): void {
    this.goTo(path);
    this.tree = new ProblemTree(this.editor.record, path);
    const { scene } = this.editor.stop;
    this.crop = scene.surface.kind === 'lines' ? cropRound(scene) : undefined;
  }

  /** Lets the reader try again, from the start or from an earlier point of the attempt. */
  restart(path = this.tree.start): void {
    this.goTo(path);
    this.onChange();
  }

  private goTo(path: Path): void {
    clearTimeout(this.timer);
    [this.timer, this.outcome] = [undefined, null];
    // A move that the record lacked must not become one of its lines.
    this.editor.undo();
    this.editor.goTo(path);
  }

  /** Goes on to `node`, and to any closing remarks after it if its line has no more moves. */
  private enter(node: RecordNode): void {
    const { editor, tree } = this;
    const isRight = tree.isRight(node);
    const line = mainLine(node);
    const isLast = !line.slice(1).some(moveOf);
    const hasEnded = isRight ? tree.solution(node).length === 0 : isLast;
    editor.goTo([...editor.path, ...(hasEnded && isLast ? line : [node])]);
    if (hasEnded) this.outcome = isRight ? 'right' : 'wrong';
  }

  private after(delayMs: number, act: () => void): void {
    this.timer = setTimeout(() => {
      this.timer = undefined;
      act();
      this.onChange();
    }, delayMs);
  }
}
