import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { GAME_NAMES } from '../../games/registry.js';
import { icon, ICONS } from '../../ui/index.js';
import { APP_GAMES } from '../games/index.js';
import type { Course } from '../learn/lesson.js';
import { itemsOf, latestCourse, type CourseItem } from '../learn/progress.js';
import { dueProblems, gameToPractise } from '../puzzles/attempts.js';
import { language } from '../shell/appearance.js';
import { APP_ICONS } from '../shell/icons.js';
import { words } from '../words/words.js';

/** What waits for the player on Home: problems that are due, and the next lesson. */
export class Waiting {
  private courses?: readonly Course[];

  constructor(private readonly screen: ReactiveControllerHost) {}

  view(): TemplateResult | null {
    const own = words().homeScreen;
    const [due, lesson] = [dueProblems().length, this.nextLesson()];
    if (due === 0 && !lesson) return null;
    const line = (path: string, drawing: string, text: string): TemplateResult =>
      html`<a class="card" href="#${path}">${icon(drawing)}${text}</a>`;
    return html`<nav class="places waiting" aria-label=${own.waiting}>
      ${due > 0 ? line(`/today/${gameToPractise()}`, APP_ICONS.puzzle, own.due(due)) : ''}
      ${lesson && line(lesson.path, ICONS.hint, own.nextLesson(lesson.title[language()]))}
    </nav>`;
  }

  /** The courses are loaded only for someone who has begun one. */
  private nextLesson(): CourseItem | undefined {
    const name = latestCourse();
    if (name && !this.courses) void this.loadCourses();
    const course = this.courses?.find((each) => each.name === name);
    return course && itemsOf(course).find(({ isDone }) => !isDone);
  }

  private async loadCourses(): Promise<void> {
    this.courses = [];
    const teachings = Promise.all(GAME_NAMES.map((game) => APP_GAMES[game].loadTeaching()));
    this.courses = (await teachings.catch(() => [])).flatMap(({ courses }) => courses);
    this.screen.requestUpdate();
  }
}
