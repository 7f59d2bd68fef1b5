import { GAME_NAMES } from '../../../games/registry.js';
import { APP_GAMES } from '../../games/index.js';
import type { Screen } from '../../shell/screen.js';
import { lessonExplaining, type Course, type Teaching } from '../lesson.js';
import { diagramsOf } from '../rules/diagram.js';
import { CourseScreen } from './course-screen.js';
import { ExercisesScreen } from './exercises-screen.js';
import { LessonScreen } from './lesson-screen.js';
import { solver } from './parts.js';
import { RulesScreen } from './rules-screen.js';

async function teachingOf(name: string): Promise<Teaching | undefined> {
  const game = GAME_NAMES.find((each) => each === name);
  return game && APP_GAMES[game].loadTeaching();
}

async function courseNamed(name: string): Promise<Course | undefined> {
  const all = await Promise.all(GAME_NAMES.map((game) => APP_GAMES[game].loadTeaching()));
  return all.flatMap(({ courses }) => courses).find((course) => course.name === name);
}

export async function openCourse(name: string): Promise<Screen | null> {
  const course = await courseNamed(name);
  return course ? new CourseScreen(course) : null;
}

export async function openLesson(name: string, id: string): Promise<Screen | null> {
  const course = await courseNamed(name);
  const lesson = course?.lessons.find((each) => each.id === id);
  return course && lesson ? new LessonScreen(course, lesson) : null;
}

export async function openWhy(name: string, reason: string): Promise<Screen | null> {
  const course = (await teachingOf(name))?.courses[0];
  const lesson = course && lessonExplaining(course, reason);
  // A link opened in a tab of its own has no game to go back to.
  return course && lesson ? new LessonScreen(course, lesson, history.length > 1) : null;
}

export function openExercises(): Screen {
  return new ExercisesScreen();
}

export async function openRules(name: string): Promise<Screen | null> {
  const teaching = await teachingOf(name);
  return teaching ? new RulesScreen(teaching.courses[0], await diagramsOf(teaching, solver)) : null;
}
