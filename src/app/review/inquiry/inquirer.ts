import { html, type TemplateResult } from 'lit';
import type { Scene } from '../../../core/scene.js';
import { PositionView } from '../../../games/position-view.js';
import { replayTranscript, type Transcript } from '../../../games/transcript.js';
import { keyOf } from '../../../review/game-review.js';
import { icon, ICONS, inEnglish, type Content, type Typed } from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { APP_ICONS } from '../../shell/icons.js';
import { Estimate } from './estimate.js';
import type { Inquiry } from './inquiry.js';
import { LifeQuestion } from './life.js';
import { inquiryWords } from './words.js';

export type InquiryKind = 'estimate' | 'life';

export interface Asker {
  /** The position on the board, if the computer may be asked about it. */
  transcript(): Transcript | undefined;
  onChange(): void;
  /** The estimate stays on from one position to the next, and leaves the buttons as they are. */
  readonly keepsEstimating?: boolean;
}

/** Estimate and "Is it alive?", for any screen with a board. */
export class Inquirer {
  current?: Inquiry;
  private marks?: { readonly key: readonly unknown[]; decorate(scene: Scene): Scene };

  constructor(private readonly asker: Asker) {}

  get kind(): InquiryKind | undefined {
    return this.current && (this.current instanceof Estimate ? 'estimate' : 'life');
  }

  get offered(): InquiryKind[] {
    const game = this.asker.transcript()?.options.game;
    return game ? ['estimate', ...(game === 'go' ? ['life' as const] : [])] : [];
  }

  /** With no kind, it ends the inquiry. */
  ask(kind?: InquiryKind): void {
    const { transcript, onChange } = this.asker;
    const position = kind && transcript();
    const Kind = kind === 'life' ? LifeQuestion : Estimate;
    this.current?.close();
    this.current = position && new Kind(position, onChange);
    onChange();
  }

  toggle(kind: InquiryKind): void {
    this.ask(kind === this.kind ? undefined : kind);
  }

  /** To be called whenever the position may have changed. */
  follow(): void {
    if (!this.current) return;
    const now = this.asker.transcript();
    if (now && keyOf(now) === keyOf(this.current.transcript)) return;
    this.ask(this.staysOn ? 'estimate' : undefined);
  }

  menuItems(): TemplateResult[] {
    const icons = { estimate: APP_ICONS.graph, life: APP_ICONS.puzzle };
    return this.offered.map(
      (kind) =>
        html`<button slot="menu" class="menu-item" @click=${() => this.toggle(kind)}>
          ${icon(icons[kind])}${inquiryWords()[kind]}
        </button>`,
    );
  }

  /** Lays the inquiry over a board: its marks, its taps, its buttons and its typed commands. */
  over(content: Content): Content {
    const { current } = this;
    const { shown } = content;
    const answer = (typed: Typed): string | null =>
      this.answer(typed, shown.position.isOver()) ?? shown.answer?.(typed) ?? null;
    if (!current) return { ...content, shown: { ...shown, answer } };
    // The board names all its cells again for a new function.
    const key = [current, current.revision, shown.decorate];
    if (!this.marks?.key.every((part, index) => part === key[index])) {
      this.marks = { key, decorate: (scene) => current.decorate(shown.decorate?.(scene) ?? scene) };
    }
    const done = { label: inquiryWords().done, icon: ICONS.check, run: () => this.ask() };
    const bar = { actions: [...current.actions, done], slottedActions: undefined };
    return {
      ...content,
      shown: { ...shown, answer, tap: current.tap ?? shown.tap, decorate: this.marks.decorate },
      frame: (board) => {
        const { held, aim, question } = board.state.interaction;
        const isBusy = held || aim?.waiting || question;
        return { ...content.frame(board), ...(this.staysOn || isBusy ? {} : bar) };
      },
    };
  }

  private get staysOn(): boolean {
    return this.kind === 'estimate' && Boolean(this.asker.keepsEstimating);
  }

  /** The answer itself comes later, in the status line. */
  private answer(typed: Typed, isOver: boolean): string | null {
    const transcript = this.asker.transcript();
    if (!transcript) return null;
    const { command, argument } = inEnglish(inquiryWords().commands, typed);
    const isGo = transcript.options.game === 'go';
    // Before the borders are closed, a count of Go says nothing.
    if (command === 'estimate' || (command === 'score' && isGo && !isOver)) this.ask('estimate');
    else if (command === 'alive' && isGo) {
      const [stone] = PositionView.of(replayTranscript(transcript)).piecesAtName(argument);
      if (argument && !stone) return boardWords().talk.noPiece(argument);
      this.ask('life');
      if (stone) (this.current as LifeQuestion).ask(stone.place);
    } else return null;
    return '';
  }
}
