import * as v from 'valibot';
import { Collection } from '../storage/collection.js';

export const ACHIEVEMENT = v.object({ version: v.literal(1), updatedAt: v.number() });

/** One value for each, so that two tabs, or a backup and a device, add up instead of clashing. */
const achievements = new Collection('progress', ACHIEVEMENT);

export type Achievement = `lesson/${string}/${string}` | `badge/${string}` | `puzzle/${string}`;

export function hasAchieved(achievement: Achievement): boolean {
  return achievements.get(achievement) !== undefined;
}

export function achieve(achievement: Achievement): void {
  if (!hasAchieved(achievement))
    achievements.set(achievement, { version: 1, updatedAt: Date.now() });
}

export function forget(achievement: Achievement): void {
  achievements.delete(achievement);
}
