import { html, type TemplateResult } from 'lit';
import { icon, ICONS } from '../../../ui/index.js';
import { language } from '../../shell/appearance.js';
import { APP_ICONS } from '../../shell/icons.js';
import { samplePicture } from '../../shell/picture.js';
import type { Course, CourseName } from '../lesson.js';
import { itemsOf, type CourseItem } from '../progress.js';
import { LearnScreen, learnWords, playTheComputer } from './parts.js';

/** The course that a learner may want after each, and the words that lead there. */
const NEIGHBOURS: Partial<
  Record<CourseName, [CourseName, 'nextCourse' | 'goCourse' | 'fromBlocks']>
> = {
  blockgo: ['blocks-to-stones', 'nextCourse'],
  'blocks-to-stones': ['go', 'goCourse'],
  go: ['blocks-to-stones', 'fromBlocks'],
};

export class CourseScreen extends LearnScreen {
  constructor(private readonly course: Course) {
    super();
  }

  protected get heading(): string {
    return this.course.title[language()];
  }

  protected get isForChildren(): boolean {
    return Boolean(this.course.isForChildren);
  }

  protected override render(): TemplateResult {
    const { name, game } = this.course;
    const words = learnWords();
    const stops = itemsOf(this.course);
    const neighbour = NEIGHBOURS[name];
    return html`<div class="page narrow">
      ${this.header()} ${this.summary(stops)}
      <ol class="card stops">
        ${stops.map((stop, index) => this.stopView(stop, index + 1))}
        <li>
          <button class="stop" @click=${() => playTheComputer(game)}>
            <span class="bullet">${icon(ICONS.play)}</span><b>${this.say(words.playGame)}</b>
          </button>
        </li>
      </ol>
      <nav class="card stops">
        ${neighbour ? this.link(`/learn/${neighbour[0]}`, APP_ICONS.forward, words[neighbour[1]]) : ''}
        ${this.link(`/puzzles/${game}`, APP_ICONS.puzzle, words.puzzles)}
        ${this.link(`/rules/${game}`, APP_ICONS.games, words.rules)}
      </nav>
    </div>`;
  }

  private summary(stops: readonly CourseItem[]): TemplateResult {
    const { game, blurb } = this.course;
    const words = learnWords();
    const done = stops.filter(({ isDone }) => isDone).length;
    const next = stops.find(({ isDone }) => !isDone);
    const start = next
      ? html`<a class="button filled" href="#${next.path}"
          ><span>${this.say(done > 0 ? words.carryOn : words.start)}</span></a
        >`
      : html`<button class="button filled" @click=${() => playTheComputer(game)}>
          <span>${this.say(words.playGame)}</span>
        </button>`;
    return html`<section class="summary">
      ${samplePicture(game)}
      <div>
        <p>${this.say(blurb[language()])}</p>
        <p class="tally">${this.say(words.tally(done, stops.length))}</p>
        ${start}
      </div>
    </section>`;
  }

  private stopView({ path, title, isDone }: CourseItem, number: number): TemplateResult {
    return html`<li>
      <a class="stop" href="#${path}">
        <span class="bullet ${isDone ? 'done' : ''}" aria-hidden="true"
          >${isDone ? icon(ICONS.check) : number}</span
        >
        <span>${this.say(title[language()])}</span>
        ${isDone ? html`<span class="unseen">${learnWords().finished}</span>` : ''}
      </a>
    </li>`;
  }

  private link(path: string, drawing: string, label: string): TemplateResult {
    return html`<a class="stop" href="#${path}">
      <span class="bullet">${icon(drawing)}</span><span>${this.say(label)}</span>
    </a>`;
  }
}

customElements.define('kokyu-course', CourseScreen);
