import { html, type TemplateResult } from 'lit';
import { language } from '../../shell/appearance.js';
import { APP_ICONS } from '../../shell/icons.js';
import { go } from '../../shell/router.js';
import type { Course, Lesson } from '../lesson.js';
import { achieve, itemsOf } from '../progress.js';
import { learnWords, playTheComputer, type Action } from './parts.js';
import { PracticeScreen } from './practice-screen.js';

export class LessonScreen extends PracticeScreen {
  private index = 0;
  private readonly stepsDone = new Set<number>();

  /** `isDetour`: a refused move's "Why?" led here, and the game is waiting. */
  constructor(
    private readonly course: Course,
    private readonly lesson: Lesson,
    private readonly isDetour = false,
  ) {
    super();
    this.open(0);
  }

  protected get heading(): string {
    return this.lesson.title[language()];
  }

  protected get isForChildren(): boolean {
    return Boolean(this.course.isForChildren);
  }

  protected override firstUpdated(): void {
    if (!this.isDetour) return;
    this.querySelector('.top a')?.addEventListener('click', (event) => {
      event.preventDefault();
      history.back();
    });
  }

  protected topBar(): TemplateResult {
    const { steps } = this.lesson;
    const dots = html`<span
      class="dots"
      role="img"
      aria-label=${learnWords().step(this.index + 1, steps.length)}
    >
      ${steps.map((_, at) => html`<i class=${at === this.index ? 'here' : this.stepsDone.has(at) ? 'past' : ''}></i>`)}
    </span>`;
    return this.header(`#/learn/${this.course.name}`, steps.length > 1 ? dots : '');
  }

  protected onward(): Pick<Action, 'label' | 'run'> {
    const { course, lesson, index } = this;
    const words = learnWords();
    if (index + 1 < lesson.steps.length)
      return { label: words.next, run: () => this.open(index + 1) };
    if (this.isDetour) return { label: words.backToGame, run: () => history.back() };
    const stops = itemsOf(course);
    const next = stops.at(stops.findIndex(({ id }) => id === lesson.id) + 1);
    if (next) return { label: words.nextLesson, run: () => go(next.path, { replace: true }) };
    return { label: words.playGame, run: () => playTheComputer(course.game) };
  }

  protected onDone(): void {
    const { course, lesson, stepsDone } = this;
    stepsDone.add(this.index);
    if (stepsDone.size === lesson.steps.length) achieve(`lesson/${course.name}/${lesson.id}`);
  }

  protected override menu(): unknown {
    const back = (): void => this.open(this.index - 1);
    return this.index > 0 ? this.menuItem(learnWords().previous, APP_ICONS.back, back) : '';
  }

  private open(index: number): void {
    this.index = index;
    this.begin(this.lesson.steps[index]);
  }
}

customElements.define('kokyu-lesson', LessonScreen);
