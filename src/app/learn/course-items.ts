import { BADGES } from './exercises.js';
import type { Course, Text } from './lesson.js';
import { hasAchieved } from './progress.js';
import { LEARN_WORDS } from './words.js';

/** A lesson, or BlockGo's exercises, as a course lists it. */
export interface CourseItem {
  readonly id: string;
  readonly path: string;
  readonly title: Text;
  readonly isDone: boolean;
}

export function itemsOf({ name, lessons }: Course): CourseItem[] {
  const stop = (id: string, title: Text, isDone: boolean): CourseItem => ({
    id,
    path: `/learn/${name}/${id}`,
    title,
    isDone,
  });
  const stops = lessons.map(({ id, title }) =>
    stop(id, title, hasAchieved(`lesson/${name}/${id}`)),
  );
  if (name !== 'blockgo') return stops;
  const title = { en: LEARN_WORDS.en.exercises.title, ja: LEARN_WORDS.ja.exercises.title };
  return [
    ...stops,
    stop(
      'exercises',
      title,
      BADGES.every((badge) => hasAchieved(`badge/${badge}`)),
    ),
  ];
}
