import * as v from 'valibot';
import { PersonalCollection, type Profile } from '../storage/players.js';
import { BADGES } from './exercises.js';
import type { Course, Text } from './lesson.js';
import { LEARN_WORDS } from './words.js';

const ACHIEVEMENT = v.object({ version: v.literal(1), updatedAt: v.number() });

/** One value for each, so that two tabs, or a backup and a device, add up instead of clashing. */
const achievements = new PersonalCollection('progress', ACHIEVEMENT);

export type Achievement = `lesson/${string}/${string}` | `badge/${string}` | `puzzle/${string}`;

/** By the current player, unless another is named. */
export function hasAchieved(achievement: Achievement, player?: Profile): boolean {
  return (player ? achievements.of(player) : achievements).get(achievement) !== undefined;
}

export function achievementsOf(player: Profile | undefined): string[] {
  return achievements
    .of(player)
    .entries()
    .map(([achievement]) => achievement);
}

/** The name of the course in which a lesson was finished last. */
export function latestCourse(): string | undefined {
  const lessons = achievements.entries().filter(([name]) => name.startsWith('lesson/'));
  return lessons.sort(([, a], [, b]) => b.updatedAt - a.updatedAt)[0]?.[0].split('/')[1];
}

export function achieve(achievement: Achievement): void {
  if (!hasAchieved(achievement))
    achievements.set(achievement, { version: 1, updatedAt: Date.now() });
}

export function forget(achievement: Achievement): void {
  achievements.delete(achievement);
}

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
