import { cropRound } from '../core/crop.js';
import type { Crop } from '../core/scene.js';
import { Editor } from '../records/edit/editor.js';
import {
  forEachNode,
  mainLine,
  type GameRecord,
  type Path,
  type RecordNode,
} from '../records/tree.js';

/** Long enough for the solver to see their own move land first. */
const REPLY_AFTER_MS = 400;

/** The ways in which collections of problems mark a right answer. */
function isMarkedRight({ properties: { C: [comment = ''] = [], TE } }: RecordNode): boolean {
  return TE !== undefined || /\bRIGHT\b|^\W*[Cc]orrect|(?<!不)正解|정해/.test(comment);
}

/** The last nodes of the right lines. Where none is marked, the main line is the answer. */
function rightEnds(root: RecordNode): Set<RecordNode> {
  const marked: RecordNode[] = [];
  forEachNode(root, (node) => node !== root && isMarkedRight(node) && marked.push(node));
  return new Set(
    (marked.length > 0 ? marked : [root]).map((node) => mainLine(node).at(-1) ?? node),
  );
}

/** A record as a problem: the reader plays, and the record's tree answers. */
export class RecordProblem {
  readonly editor: Editor;
  crop: Crop | undefined;
  /** `null` until the line being tried has ended. */
  outcome: 'right' | 'wrong' | null = null;
  onChange = (): void => {};

  private readonly right: Set<RecordNode>;
  private start: Path = [];
  private reply?: ReturnType<typeof setTimeout>;

  constructor(record: GameRecord) {
    this.right = rightEnds(record.root);
    this.editor = new Editor(record);
    this.startAt();
  }

  get isReplying(): boolean {
    return this.reply !== undefined;
  }

  attempt(move: string): void {
    if (this.outcome || this.isReplying) return;
    this.editor.play(move);
    if (this.editor.node.children.length > 0) {
      this.reply = setTimeout(() => {
        this.reply = undefined;
        this.editor.step(1);
        this.checkEnd();
      }, REPLY_AFTER_MS);
    }
    this.checkEnd();
  }

  /** Poses the problem at the end of `path`, by default at the root. */
  startAt(path: Path = [this.editor.record.root]): void {
    this.start = path;
    this.goTo(path);
    const { scene } = this.editor.stop;
    this.crop = scene.surface.kind === 'lines' ? cropRound(scene) : undefined;
  }

  /** Lets the reader try again, from the start or from an earlier point of the attempt. */
  restart(path = this.start): void {
    this.goTo(path);
    this.onChange();
  }

  private goTo(path: Path): void {
    clearTimeout(this.reply);
    [this.reply, this.outcome] = [undefined, null];
    this.editor.goTo(path);
  }

  private checkEnd(): void {
    const { node } = this.editor;
    if (node.children.length === 0) this.outcome = this.right.has(node) ? 'right' : 'wrong';
    this.onChange();
  }
}
