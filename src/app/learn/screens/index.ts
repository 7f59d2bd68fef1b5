import { GAME_NAMES } from '../../../games/registry.js';
import type { Screen } from '../../shell/screen.js';
import { COURSES, lessonExplaining } from '../courses/index.js';
import { CourseScreen } from './course-screen.js';
import { ExercisesScreen } from './exercises-screen.js';
import { LessonScreen } from './lesson-screen.js';
import { RulesScreen } from './rules-screen.js';

const courseNamed = (name: string) => Object.values(COURSES).find((each) => each.name === name);
const gameNamed = (name: string) => GAME_NAMES.find((each) => each === name);

export function openCourse(name: string): Screen | null {
  const course = courseNamed(name);
  return course ? new CourseScreen(course) : null;
}

export function openLesson(name: string, id: string): Screen | null {
  const course = courseNamed(name);
  const lesson = course?.lessons.find((each) => each.id === id);
  return course && lesson ? new LessonScreen(course, lesson) : null;
}

export function openWhy(name: string, reason: string): Screen | null {
  const game = gameNamed(name);
  const lesson = game && lessonExplaining(game, reason);
  // A link opened in a tab of its own has no game to go back to.
  return game && lesson ? new LessonScreen(COURSES[game], lesson, history.length > 1) : null;
}

export function openExercises(): Screen {
  return new ExercisesScreen();
}

export function openRules(name: string): Screen | null {
  const game = gameNamed(name);
  return game ? new RulesScreen(game) : null;
}
