import type { Crop, Scene } from '../core/scene.js';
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
/** Lines of empty board shown round the pieces. */
const MARGIN = 2;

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

function cropRound({ surface, pieces }: Scene): Crop | undefined {
  if (surface.kind !== 'lines' || pieces.length === 0) return undefined;
  const [xs, ys] = [pieces.map(({ x }) => x), pieces.map(({ y }) => y)];
  // A crop that stops just short of an edge would hide what matters most about it.
  const from = (all: number[]): number =>
    Math.min(...all) > 2 * MARGIN ? Math.min(...all) - MARGIN : 0;
  const to = (all: number[], last: number): number =>
    Math.max(...all) < last - 2 * MARGIN ? Math.max(...all) + MARGIN : last;
  return {
    left: from(xs),
    bottom: from(ys),
    right: to(xs, surface.columns.length - 1),
    top: to(ys, surface.rows.length - 1),
  };
}

/** A record as a problem: the reader plays, and the record's tree answers. */
export class RecordProblem {
  readonly editor: Editor;
  readonly crop: Crop | undefined;
  /** `null` until the line being tried has ended. */
  outcome: 'right' | 'wrong' | null = null;
  onChange = (): void => {};

  private readonly right: Set<RecordNode>;
  private readonly start: Path;
  private reply?: ReturnType<typeof setTimeout>;

  constructor(record: GameRecord) {
    this.right = rightEnds(record.root);
    this.editor = new Editor(record);
    this.editor.goToMove(0);
    this.start = [...this.editor.path];
    this.crop = cropRound(this.editor.stop.scene);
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

  restart(): void {
    clearTimeout(this.reply);
    [this.reply, this.outcome] = [undefined, null];
    this.editor.goTo(this.start);
    this.onChange();
  }

  private checkEnd(): void {
    const { node } = this.editor;
    if (node.children.length === 0) this.outcome = this.right.has(node) ? 'right' : 'wrong';
    this.onChange();
  }
}
