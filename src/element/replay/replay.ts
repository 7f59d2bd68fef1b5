import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { RecordError } from '../../records/errors.js';
import { gameInfo } from '../../records/info.js';
import { readRecordsInBrowser } from '../../records/read-in-browser.js';
import { MAX_BYTES, MAX_MEGABYTES, readUpTo } from '../../records/limits.js';
import { withMarks } from '../../records/scene.js';
import type { GameRecord, RecordNode } from '../../records/tree.js';
import { countMoves } from '../../records/edit/cursor.js';
import { Editor } from '../../records/edit/editor.js';
import type { BoardHost } from '../host.js';
import { answerAboutRecord, commentOn, nameNode, narrate } from './narrate.js';
import { Problem } from './problem.js';
import styles from './replay.css?inline';
import { RecordSession } from './session.js';
import type { Loaded, RecordSource, SourceListener } from './source.js';
import { STEP_KEYS, stepButtons } from './steps.js';
import { replayWords } from './words.js';

const MOST_VARIATIONS = 12;

/** A record in an embedded board. It opens at its last position; a move played adds a variation. */
class Replay {
  private readonly editor: Editor;
  private readonly session: RecordSession;
  private readonly players: readonly (string | undefined)[];

  constructor(
    record: GameRecord,
    private readonly listener: SourceListener,
  ) {
    const { black, white } = gameInfo(record).players;
    this.players = [black, white];
    this.editor = new Editor(record);
    this.editor.step(Infinity);
    this.session = new RecordSession(this.editor, (move) =>
      this.move(() => this.editor.play(move)),
    );
  }

  get parts(): Partial<BoardHost> {
    const { editor, session, listener } = this;
    const step = (by: number): void => this.move(() => editor.step(by));
    return {
      session,
      bare: true,
      announces: true,
      keepsActions: true,
      ...(!session.isPlayable && { readonly: true }),
      decorate: (scene) => withMarks(scene, editor.path),
      panel: () => this.panel(),
      actions: () => stepButtons(listener.words(), editor, { step }),
      answer: (typed) => this.move(() => answerAboutRecord(listener.words(), editor, typed)),
      onKey(key) {
        const by = STEP_KEYS.get(key);
        if (by) step(by);
        return by !== undefined;
      },
    };
  }

  private move<T>(work: () => T): T {
    const result = work();
    this.session.show(this.editor);
    return result;
  }

  private variations(): TemplateResult | null {
    const { editor } = this;
    const words = this.listener.words();
    const { choices = [], index } = editor.fork ?? {};
    const choice = (node: RecordNode, at: number): TemplateResult =>
      html`<button
        part="button"
        aria-pressed=${at === index}
        @click=${() => this.move(() => editor.chooseVariation(at))}
      >
        ${nameNode(words, editor, node)}
      </button>`;
    if (editor.fork?.depth !== editor.path.length - 1) return null;
    return html`<div class="variations" role="group" aria-label=${replayWords(words).variations}>
      ${choices.slice(0, MOST_VARIATIONS).map(choice)}
    </div>`;
  }

  private panel(): TemplateResult {
    const { editor, players } = this;
    const words = this.listener.words();
    const own = replayWords(words);
    const [number, total] = [editor.stop.number, countMoves(editor.line())];
    const scrub = ({ target }: Event): void =>
      this.move(() => editor.goToMove((target as HTMLInputElement).valueAsNumber));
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
      ${this.variations()}
    </div>`;
  }
}

async function fetchBytes(address: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const bytes = response.body ? await readUpTo(response.body, MAX_BYTES) : new Uint8Array();
  if (!bytes) throw new RecordError('too-large', MAX_MEGABYTES);
  return bytes;
}

/** Of a collection, the first game is shown. */
export async function loadReplay(
  { address, isProblem }: Pick<RecordSource, 'address' | 'isProblem'>,
  listener: SourceListener,
  signal: AbortSignal,
): Promise<Loaded> {
  try {
    const [record] = await readRecordsInBrowser(await fetchBytes(address, signal));
    return { ...new (isProblem ? Problem : Replay)(record, listener).parts, styles };
  } catch (error) {
    return () => {
      const { errors, unreachable } = replayWords(listener.words());
      if (error instanceof RecordError) return errors[error.code](error.detail);
      return unreachable(address.slice(0, 200), (error as Error).message);
    };
  }
}
