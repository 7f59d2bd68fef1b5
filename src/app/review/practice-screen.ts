import { html, type TemplateResult } from 'lit';
import { reschedule } from '../../review/practice.js';
import { boardWords } from '../shell/appearance.js';
import { positionView } from '../shell/board.js';
import { go } from '../shell/router.js';
import { BoardScreen } from './board-screen.js';
import { dueMistakes } from './mistakes-screen.js';
import { retryScene } from './overlay.js';
import { storedMistakes, type StoredMistake } from './stored-mistakes.js';
import { isSolved, Retry } from './retry.js';
import { retryView } from './views/retry.js';
import { reviewWords } from './words/words.js';

/** One of My mistakes, as a puzzle. */
export class PracticeScreen extends BoardScreen {
  private readonly retry: Retry;
  /** Only the first answer moves the schedule. */
  private isAnswered = false;

  constructor(
    private readonly mistakeId: string,
    stored: StoredMistake,
  ) {
    super();
    this.retry = new Retry(stored, () => this.noticeChange());
  }

  protected get heading(): string {
    return reviewWords().mistakes.title;
  }

  protected override render(): TemplateResult {
    const { retry } = this;
    const { mistakes, retry: own } = reviewWords();
    const next = dueMistakes().find((id) => id !== this.mistakeId);
    const exits = {
      label: next ? mistakes.next : own.done,
      leave: () => go(next ? `/mistakes/${next}` : '/mistakes', { replace: true }),
    };
    const content = this.recordContent(retry, {
      mode: 'retrying',
      cursor: retry.editor,
      tap: { kind: 'play', onMove: (move) => retry.play(move) },
      keepsSecrets: retry.state.kind === 'trying',
      decorate: (scene) => retryScene(retry, scene),
      answer: (typed) => retry.answer(boardWords(), typed),
    });
    const slotted = html`${this.header('#/mistakes')}${retryView(retry, exits)}${this.boardItems(content)}`;
    return positionView(content, slotted);
  }

  private noticeChange(): void {
    const { retry } = this;
    const { kind } = retry.state;
    this.requestUpdate();
    if (this.isAnswered || (kind !== 'checked' && kind !== 'showing')) return;
    this.isAnswered = true;
    const updatedAt = Date.now();
    const solved = isSolved(retry.state);
    storedMistakes.update(
      this.mistakeId,
      (it) => it && { ...it, ...reschedule(it, solved, updatedAt), updatedAt },
    );
  }
}

customElements.define('kokyu-practice', PracticeScreen);
