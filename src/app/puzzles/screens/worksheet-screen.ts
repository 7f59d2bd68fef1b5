import { html, type TemplateResult } from 'lit';
import type { Scene } from '../../../core/scene.js';
import { PositionView } from '../../../games/position-view.js';
import { nameMove } from '../../../ui/index.js';
import { gameOn } from '../../learn/facts.js';
import type { Step } from '../../learn/lesson.js';
import { LearnScreen, solver } from '../../learn/screens/parts.js';
import { solutionOf } from '../../learn/task-checks.js';
import { lineMarks } from '../../review/candidates.js';
import { boardWords, language } from '../../shell/appearance.js';
import { selectField, switchField } from '../../shell/fields.js';
import { printedDiagram } from '../../shell/picture.js';
import type { Series } from '../problem.js';
import { puzzleWords } from '../current-words.js';
import { isChildrensGame, numberIn, posedScene } from './parts.js';

const PROBLEMS_A_PAGE = 6;
const ANSWERS_A_PAGE = 12;
const COUNTS = [6, 12, 24, 48];

interface Item {
  readonly number: number;
  readonly step: Step;
  /** Absent until it has been worked out. */
  answer?: readonly string[];
}

function pagesOf<T>(items: readonly T[], each: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / each) }, (_, page) =>
    items.slice(page * each, (page + 1) * each),
  );
}

/** Some of a series' problems to print, six to a page, with the answers on pages of their own. */
export class WorksheetScreen extends LearnScreen {
  private items: Item[] = [];
  private hasAnswers = true;

  constructor(
    private readonly series: Series,
    private readonly first: number,
  ) {
    super();
    void this.choose(COUNTS[1]);
  }

  protected get heading(): string {
    return this.series.title();
  }

  protected get isForChildren(): boolean {
    return isChildrensGame(this.series.problems[0].game);
  }

  protected override render(): TemplateResult {
    const { items, hasAnswers } = this;
    const own = puzzleWords().worksheet;
    const isReady = !hasAnswers || items.every(({ answer }) => answer);
    const button = html`<button
      class="button filled"
      aria-disabled=${!isReady}
      @click=${() => isReady && print()}
    >
      ${isReady ? own.print : own.working}
    </button>`;
    const left = this.series.problems.length - this.first;
    const counts = [...new Set(COUNTS.map((count) => Math.min(count, left)))];
    const countField = selectField({
      label: own.count,
      value: items.length,
      options: counts.map((value) => ({ value, label: String(value) })),
      change: (count) => void this.choose(count),
    });
    return html`<div class="page worksheet">
      ${this.header(`#${this.series.path}`, button)}
      <div class="options">
        ${counts.length > 1 ? countField : ''}
        ${switchField({
          label: own.withAnswers,
          value: hasAnswers,
          change: (value) => {
            this.hasAnswers = value;
            this.requestUpdate();
          },
        })}
      </div>
      ${pagesOf(items, PROBLEMS_A_PAGE).map((page) => this.pageView(page, false))}
      ${hasAnswers ? pagesOf(items, ANSWERS_A_PAGE).map((page) => this.pageView(page, true)) : ''}
    </div>`;
  }

  private async choose(count: number): Promise<void> {
    const { series, first } = this;
    const items: Item[] = series.problems
      .slice(first, first + count)
      .map((problem, index) => ({ number: numberIn(series, first + index), step: problem.step() }));
    this.items = items;
    this.requestUpdate();
    for (const item of items) {
      if (this.items !== items) return;
      item.answer = await solutionOf(item.step.task, gameOn(item.step.board), solver).catch(
        () => [],
      );
      this.requestUpdate();
    }
  }

  private pageView(items: readonly Item[], isAnswers: boolean): TemplateResult {
    const own = puzzleWords().worksheet;
    return html`<section class="paper ${isAnswers ? 'answers' : ''}">
      <h2>
        <span>${isAnswers ? own.answersTo(this.heading) : this.heading}</span>
        ${isAnswers ? '' : html`<span class="blank">${own.name}</span>`}
      </h2>
      ${items.map((item) => (isAnswers ? this.answerView(item) : this.figure(item, posedScene(item.step), item.step.say[language()])))}
    </section>`;
  }

  private answerView(item: Item): TemplateResult {
    const { step, answer = [] } = item;
    const { position } = gameOn(step.board);
    const names = answer.map((move) => nameMove(boardWords(), PositionView.of(position), move));

    const scene = { ...posedScene(step), marks: lineMarks(position, answer) };
    return this.figure(item, scene, boardWords().list(names));
  }

  private figure({ number }: Item, scene: Scene, caption: string): TemplateResult {
    return html`<figure>
      ${printedDiagram(scene, puzzleWords().numbered(number))}
      <figcaption><b>${number}</b> ${this.say(caption)}</figcaption>
    </figure>`;
  }
}

customElements.define('kokyu-worksheet', WorksheetScreen);
