import { html, type TemplateResult } from 'lit-html';
import type { Crop, Scene } from '../../core/scene.js';
import type { GameRecord } from '../../records/index.js';
import { withMarks } from '../../records/scene.js';
import { forEachNode, mainLine, type RecordNode } from '../../records/tree.js';
import { Editor } from '../../records/edit/editor.js';
import type { BoardHost } from '../host.js';
import { icon, ICONS } from '../views/icons.js';
import { commentOn, narrate } from './narrate.js';
import { RecordSession } from './session.js';
import type { SourceListener } from './source.js';
import { replayWords } from './words.js';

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
export class Problem {
  private readonly editor: Editor;
  private readonly session: RecordSession;
  private readonly right: Set<RecordNode>;
  private readonly start: readonly RecordNode[];
  private readonly crop: Crop | undefined;
  private verdict: 'right' | 'wrong' | null = null;
  private reply?: ReturnType<typeof setTimeout>;

  constructor(
    record: GameRecord,
    private readonly listener: SourceListener,
  ) {
    this.right = rightEnds(record.root);
    this.editor = new Editor(record);
    this.editor.goToMove(0);
    this.start = [...this.editor.path];
    this.crop = cropRound(this.editor.stop.scene);
    this.session = new RecordSession(this.editor, (move) => this.attempt(move));
  }

  get parts(): Partial<BoardHost> {
    return {
      session: this.session,
      bare: true,
      announces: true,
      noPreview: true,
      decorate: (scene) => {
        const marked = withMarks(scene, this.editor.path);
        return { ...marked, crop: marked.crop ?? this.crop };
      },
      panel: () => this.panel(),
      actions: () => this.retryButton(),
    };
  }

  private attempt(move: string): void {
    if (this.verdict || this.reply) return;
    this.editor.play(move);
    if (this.editor.node.children.length > 0) {
      this.reply = setTimeout(() => {
        this.reply = undefined;
        this.editor.step(1);
        this.judge();
      }, REPLY_AFTER_MS);
    }
    this.judge();
  }

  private judge(): void {
    const { node } = this.editor;
    if (node.children.length === 0) this.verdict = this.right.has(node) ? 'right' : 'wrong';
    this.session.show(this.editor);
    if (this.verdict) this.listener.answered(this.verdict === 'right');
  }

  private retryButton(): TemplateResult {
    const retry = (): void => {
      clearTimeout(this.reply);
      [this.reply, this.verdict] = [undefined, null];
      this.editor.goTo(this.start);
      this.session.show(this.editor);
    };
    return html`<button class="action" part="button" @click=${retry}>
      ${icon(ICONS.undo)}<span>${this.listener.words().buttons.retry}</span>
    </button>`;
  }

  private panel(): TemplateResult {
    const { editor, verdict } = this;
    const words = this.listener.words();
    const prompt = this.reply ? '' : words.status.turn(this.session.match.game.turn);
    return html`<div class="replay" part="status" role="status" aria-atomic="false">
      <p class="unseen">${narrate(words, editor)}</p>
      <p><b>${verdict ? replayWords(words).verdicts[verdict] : prompt}</b></p>
      <p class="comment">${commentOn(editor.node).replace(/\bRIGHT\b/, '')}</p>
    </div>`;
  }
}
