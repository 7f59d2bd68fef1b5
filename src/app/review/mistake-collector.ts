import { keyOf } from '../../review/game-review.js';
import { firstSchedule, type Exercise } from '../../review/practice.js';
import { newId } from '../storage/collection.js';
import { storedMistakes } from './stored.js';

/** Keeps one review's key moves in My mistakes, while the analysis may still change its mind. */
export class MistakeCollector {
  /** By position, what this review added and when, which tells whether it was practised since. */
  private readonly added = new Map<string, { readonly id: string; readonly at: number }>();

  keep(exercises: readonly Exercise[]): void {
    const wanted = new Map(exercises.map((exercise) => [keyOf(exercise.before), exercise]));
    for (const [key, { id, at }] of this.added) {
      if (wanted.has(key) || storedMistakes.get(id)?.updatedAt !== at) continue;
      storedMistakes.update(id, (stored) => (stored?.updatedAt === at ? undefined : stored));
      this.added.delete(key);
    }
    const known = new Set(storedMistakes.entries().map(([, { before }]) => keyOf(before)));
    for (const [key, exercise] of wanted) {
      if (known.has(key) || this.added.has(key)) continue;
      const [id, at] = [newId(), Date.now()];
      storedMistakes.set(id, { version: 1, updatedAt: at, ...firstSchedule(at), ...exercise });
      this.added.set(key, { id, at });
    }
  }
}
