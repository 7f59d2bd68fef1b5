import { html, type TemplateResult } from 'lit';
import { reschedule } from '../../review/practice.js';
import { boardWords } from '../shell/appearance.js';
import { positionView } from '../shell/board.js';
import { go } from '../shell/router.js';
import { BoardScreen, passItem, recordContent } from './board-screen.js';
import { dueMistakes } from './mistakes-screen.js';
import { studyScene } from './overlay.js';
import { storedMistakes, type StoredMistake } from './stored.js';
import { isSolved, Study } from './study.js';
import { studyView } from './views/study.js';
import { reviewWords } from './words/words.js';

/** One of My mistakes, as a puzzle. */
export class PracticeScreen extends BoardScreen {
  private readonly study: Study;
  /** Only the first answer moves the schedule. */
  private isAnswered = false;

  constructor(
    private readonly mistakeId: string,
    stored: StoredMistake,
  ) {
    super();
    this.study = new Study(stored, () => this.noticeChange());
  }

  protected get heading(): string {
    return reviewWords().mistakes.title;
  }

  protected override render(): TemplateResult {
    const { study } = this;
    const { mistakes, study: own } = reviewWords();
    const next = dueMistakes().find((id) => id !== this.mistakeId);
    const exits = {
      label: next ? mistakes.next : own.done,
      leave: () => go(next ? `/mistakes/${next}` : '/mistakes', { replace: true }),
    };
    const content = recordContent(study, {
      cursor: study.editor,
      tap: { kind: 'play', onMove: (move) => study.play(move) },
      keepsSecrets: study.state.kind === 'trying',
      decorate: (scene) => studyScene(study, scene),
      answer: (typed) => study.answer(boardWords(), typed),
    });
    const slotted = html`${this.header('#/mistakes')}${studyView(study, exits)}${passItem(content)}`;
    return positionView(content, slotted);
  }

  private noticeChange(): void {
    const { study } = this;
    const { kind } = study.state;
    this.requestUpdate();
    if (this.isAnswered || (kind !== 'checked' && kind !== 'showing')) return;
    this.isAnswered = true;
    const updatedAt = Date.now();
    const solved = isSolved(study.state);
    storedMistakes.update(
      this.mistakeId,
      (it) => it && { ...it, ...reschedule(it, solved, updatedAt), updatedAt },
    );
  }
}

customElements.define('kokyu-practice', PracticeScreen);
