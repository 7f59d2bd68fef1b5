import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { countMoves } from '../../records/edit/cursor.js';
import { Editor } from '../../records/edit/editor.js';
import { gameInfo } from '../../records/info.js';
import { withMarks } from '../../records/scene.js';
import { mainLine, type GameRecord, type Path, type RecordNode } from '../../records/tree.js';
import {
  answerAboutRecord,
  commentOn,
  nameNode,
  narrate,
  plainFrame,
  RECORD_WORDS,
  recordPosition,
  STEP_KEYS,
  stepButtons,
  type Content,
  type PlainParts,
  type Settings,
  type Words,
} from '../../ui/index.js';
import type { SourceListener } from '../source.js';
import { RecordSource } from './record-source.js';
import styles from './replay.css?inline';

const MOST_VARIATIONS = 12;

/** A record in an embedded board. It opens at its end; a move played adds a variation. */
export class ReplaySource extends RecordSource {
  private readonly editor: Editor;
  private readonly players: readonly (string | undefined)[];

  constructor(record: GameRecord, listener: SourceListener) {
    const editor = new Editor(record);
    super(editor, listener);
    this.editor = editor;
    const { black, white } = gameInfo(record).players;
    this.players = [black, white];
  }

  content({ words, preferences }: Settings, isReadonly: boolean): Content {
    const { editor } = this;
    const here = recordPosition(editor);
    const step = (by: number): void => this.browse(() => editor.step(by));
    const parts = (): PlainParts => ({
      near: here.firstTurn,
      panel: this.panel(words),
      actions: stepButtons(words, editor, { step }),
      keepsActions: true,
    });
    return {
      subject: this,
      styles,
      announce: () => narrate(words, editor),
      frame: (board) => plainFrame(board, parts()),
      shown: {
        ...here,
        tap: this.tap(isReadonly),
        coach: preferences.coach,
        decorate: (scene) => withMarks(scene, editor.path),
        answer: (typed) => this.browse(() => answerAboutRecord(words, editor, typed)),
        onKey(key) {
          const by = STEP_KEYS.get(key);
          if (by) step(by);
          return by !== undefined;
        },
      },
    };
  }

  protected onMove(move: string): void {
    this.browse(() => this.editor.play(move));
  }

  protected open(path: Path = mainLine(this.editor.record.root)): void {
    this.editor.goTo(path);
  }

  protected goBackTo(path: Path): void {
    this.browse(() => this.editor.goTo(path));
  }

  private browse<T>(work: () => T): T {
    const result = work();
    this.follow();
    return result;
  }

  private variations(words: Words): TemplateResult | null {
    const { editor } = this;
    const { choices = [], index } = editor.fork ?? {};
    const choice = (node: RecordNode, at: number): TemplateResult =>
      html`<button
        part="button"
        aria-pressed=${at === index}
        @click=${() => this.browse(() => editor.chooseVariation(at))}
      >
        ${nameNode(words, editor, node)}
      </button>`;
    if (editor.fork?.depth !== editor.path.length - 1) return null;
    return html`<div
      class="variations"
      role="group"
      aria-label=${RECORD_WORDS[words.language].variations}
    >
      ${choices.slice(0, MOST_VARIATIONS).map(choice)}
    </div>`;
  }

  private panel(words: Words): TemplateResult {
    const { editor, players } = this;
    const own = RECORD_WORDS[words.language];
    const [number, total] = [editor.stop.number, countMoves(editor.line())];
    const scrub = ({ target }: Event): void =>
      this.browse(() => editor.goToMove((target as HTMLInputElement).valueAsNumber));
    return html`<div class="replay">
      <label class="slider">
        <span>${players.some(Boolean) ? own.players(players[0], players[1]) : ''}</span>
        <input
          type="range"
          aria-label=${own.moveNumber}
          max=${total}
          .value=${live(String(number))}
          @input=${scrub}
        />
        <b aria-hidden="true">${number}/${total}</b>
      </label>
      <div part="status" role="status" aria-atomic="false">
        <p><b>${narrate(words, editor)}</b></p>
        <p class="comment">${commentOn(editor.node)}</p>
      </div>
      ${this.variations(words)}
    </div>`;
  }
}
