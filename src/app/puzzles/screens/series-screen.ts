import { html, type TemplateResult } from 'lit';
import { icon, ICONS } from '../../../ui/index.js';
import { LearnScreen } from '../../learn/screens/parts.js';
import { playerSwitcher } from '../../players/switcher.js';
import { selectField } from '../../shell/fields.js';
import { words } from '../../words/words.js';
import type { Problem, Series } from '../problem.js';
import { puzzleWords } from '../current-words.js';
import { isChildrensGame, numberIn, tallyOf, thumbnail } from './parts.js';

/** Each picture is a whole board, so they come a page at a time. */
export const PAGE = 24;

/** A theme, a grade or a set, as pictures. */
export class SeriesScreen extends LearnScreen {
  /** The first problem of the page that is shown. It starts where the player has got to. */
  protected first: number;

  constructor(
    protected series: Series,
    private readonly back: string,
  ) {
    super();
    this.first = PAGE * Math.floor(Math.max(0, this.next) / PAGE);
  }

  protected get heading(): string {
    return this.series.title();
  }

  protected get isForChildren(): boolean {
    return isChildrensGame(this.series.problems[0]?.game);
  }

  protected get next(): number {
    return this.series.problems.findIndex((problem) => !problem.isSolved());
  }

  /** Under the header, and beside the buttons. */
  protected notices(): unknown {
    return playerSwitcher();
  }

  protected moreButtons(): unknown {
    return '';
  }

  protected tileButton(_index: number): unknown {
    return '';
  }

  protected override render(): TemplateResult {
    const { series, next, first } = this;
    const own = puzzleWords();
    const start = html`<a class="button filled" href="#${next < 0 ? '' : series.pathTo(next)}">
      ${icon(ICONS.play)}<span>${this.say(own.next)}</span>
    </a>`;
    const page = series.problems.slice(first, first + PAGE);
    return html`<div class="page puzzles">
      ${this.header(this.back)} ${this.notices()}
      <div class="buttons">
        ${next < 0 ? '' : start}
        <a class="button" href="#${series.path}/print/${first + 1}">${own.worksheet.print}</a>
        ${this.moreButtons()}
      </div>
      <p class="tally" role="status">${tallyOf(series)}</p>
      <ul class="tiles">
        ${page.map((problem, index) => this.tile(problem, first + index))}
      </ul>
      ${this.pager()}
    </div>`;
  }

  private tile(problem: Problem, index: number): TemplateResult {
    const isSolved = problem.isSolved();
    const own = puzzleWords();
    return html`<li>
      <a class=${isSolved ? 'solved' : ''} href="#${this.series.pathTo(index)}">
        ${thumbnail(problem)}
        <b>${numberIn(this.series, index)}${isSolved ? icon(ICONS.check) : ''}</b>
        <span class="unseen"
          >${isSolved ? own[this.series.countsTries ? 'isDone' : 'isSolved'] : ''}</span
        >
      </a>
      ${this.tileButton(index)}
    </li>`;
  }

  private pager(): TemplateResult | null {
    const { length } = this.series.problems;
    if (length <= PAGE) return null;
    const turn = (first: number): void => {
      this.first = first;
      this.requestUpdate();
      scrollTo(0, 0);
    };
    const firsts = Array.from({ length: Math.ceil(length / PAGE) }, (_, page) => page * PAGE);
    const more = html`<button class="button" @click=${() => turn(this.first + PAGE)}>
      ${words().list.more}
    </button>`;
    return html`<div class="pager">
      ${selectField({
        label: puzzleWords().page,
        value: this.first,
        options: firsts.map((value) => ({
          value,
          label: `${value + 1}–${Math.min(length, value + PAGE)}`,
        })),
        change: turn,
      })}
      ${this.first + PAGE < length ? more : ''}
    </div>`;
  }
}

customElements.define('kokyu-series', SeriesScreen);
