import { html, type TemplateResult } from 'lit';
import { PositionView } from '../../games/position-view.js';
import type { Cursor } from '../../records/edit/cursor.js';
import { figuresOf, type Figure, type FigureNote } from '../../records/figures.js';
import { gameInfo } from '../../records/info.js';
import { MOST_MOVES } from '../../review/game-review.js';
import { namePiece } from '../../ui/index.js';
import { boardWords } from '../shell/appearance.js';
import { selectField } from '../shell/fields.js';
import { printedDiagram } from '../shell/picture.js';
import { Screen } from '../shell/screen.js';
import { button } from './views/parts.js';
import { reviewWords } from './words/words.js';

const MOVES_EACH = [10, 25, 50, 100, 400];

/** The line that the review was on, as a book would print it. */
export class FiguresScreen extends Screen {
  private movesEach = 50;

  constructor(
    private readonly cursor: Cursor,
    private readonly name: string,
    private readonly back: string,
  ) {
    super();
  }

  protected get heading(): string {
    return this.name;
  }

  protected override render(): TemplateResult {
    const { record } = this.cursor;
    const own = reviewWords().figures;
    const line = this.cursor.line();
    const figures = figuresOf(record, line.slice(0, MOST_MOVES + 1), this.movesEach);
    const { event, date, place, result } = gameInfo(record);
    const isCut = line.length > MOST_MOVES + 1;
    return html`<div class="page figures">
      ${this.header(
        this.back,
        button(own.print, () => print(), 'filled'),
      )}
      <p>${[event, place, date, result].filter(Boolean).join(' · ')}</p>
      ${isCut ? html`<p class="quiet">${own.onlyFirst(figures[figures.length - 1].last)}</p>` : ''}
      ${selectField({
        label: own.movesEach,
        value: this.movesEach,
        options: MOVES_EACH.map((value) => ({ value, label: String(value) })),
        change: (value) => {
          this.movesEach = value;
          this.requestUpdate();
        },
      })}
      <div class="sheets">${figures.map((figure, index) => this.figure(figure, index))}</div>
    </div>`;
  }

  private note({ number, at }: FigureNote): string {
    const own = reviewWords().figures;
    if (at === null) return own.passes(number);
    const reading = PositionView.of(this.cursor.stop.position);
    return own.at(number, typeof at === 'number' ? at : namePiece(boardWords(), reading, at));
  }

  private figure({ first, last, scene, notes, comments }: Figure, index: number): TemplateResult {
    const words = boardWords();
    const caption = reviewWords().figures.caption(index + 1, first, last);
    return html`<figure>
      ${printedDiagram(scene, caption)}
      <figcaption>
        <b aria-hidden="true">${caption}</b>
        <p>${words.list(notes.map((note) => this.note(note)))}</p>
        ${comments.map(({ number, text }) => html`<p class="comment"><b>${number || ''}</b> ${text}</p>`)}
      </figcaption>
    </figure>`;
  }
}

customElements.define('kokyu-figures', FiguresScreen);
