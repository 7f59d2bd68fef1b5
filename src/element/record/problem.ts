import { html, type TemplateResult } from 'lit-html';
import { RecordProblem } from '../../puzzles/record-problem.js';
import { withoutKeywords } from '../../puzzles/verdict-marks.js';
import { withMarks } from '../../records/scene.js';
import type { GameRecord, Path } from '../../records/tree.js';
import {
  answerAboutRecord,
  commentOn,
  icon,
  ICONS,
  narrate,
  plainFrame,
  RECORD_WORDS,
  recordPosition,
  type Content,
  type Settings,
  type Words,
} from '../../ui/index.js';
import type { SourceListener } from '../source.js';
import { RecordSource } from './record-source.js';
import styles from './replay.css?inline';

/** A problem in an embedded board. */
export class ProblemSource extends RecordSource {
  private readonly problem: RecordProblem;

  constructor(record: GameRecord, listener: SourceListener) {
    const problem = new RecordProblem(record);
    super(problem.editor, listener);
    this.problem = problem;
    problem.onChange = () => {
      this.follow();
      const { outcome } = problem;
      if (outcome && outcome !== 'shown') listener.answered(outcome === 'right');
    };
  }

  content({ words, preferences }: Settings, isReadonly: boolean): Content {
    const { problem } = this;
    const here = recordPosition(problem.editor);
    const retry = html`<button class="action" part="button" @click=${() => problem.restart()}>
      ${icon(ICONS.undo)}<span>${words.buttons.retry}</span>
    </button>`;
    const show = html`<button class="action" part="button" @click=${() => problem.showSolution()}>
      ${icon(ICONS.eye)}<span>${RECORD_WORDS[words.language].showMe}</span>
    </button>`;
    const actions = html`${retry}${problem.hasSolution ? show : ''}`;
    const parts = { near: here.firstTurn, panel: this.panel(words), actions };
    return {
      subject: this,
      styles,
      announce: () => narrate(words, problem.editor),
      frame: (board) => plainFrame(board, parts),
      shown: {
        ...here,
        tap: this.tap(isReadonly),
        coach: preferences.coach,
        keepsSecrets: true,
        answer: (typed) =>
          ['last', 'moves'].includes(typed.command)
            ? answerAboutRecord(words, problem.editor, typed)
            : null,
        decorate(scene) {
          const marked = withMarks(scene, problem.editor.path);
          return { ...marked, crop: marked.crop ?? problem.crop };
        },
      },
    };
  }

  override close(): void {
    this.problem.startAt();
  }

  protected onMove(move: string): void {
    this.problem.attempt(move);
  }

  protected open(path?: Path): void {
    this.problem.startAt(path);
  }

  protected goBackTo(path: Path): void {
    this.problem.restart(path);
  }

  private panel(words: Words): TemplateResult {
    const { editor, outcome, isReplying } = this.problem;
    const prompt = isReplying ? '' : words.status.turn(this.game.turn);
    return html`<div class="replay" part="status" role="status" aria-atomic="false">
      <p class="unseen">${narrate(words, editor)}</p>
      <p><b>${outcome ? RECORD_WORDS[words.language].outcomes[outcome] : prompt}</b></p>
      <p class="comment">${withoutKeywords(commentOn(editor.node))}</p>
    </div>`;
  }
}
