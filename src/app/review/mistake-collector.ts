import { keyOf } from '../../review/game-review.js';
import { firstSchedule, type Exercise } from '../../review/practice.js';
import { newId } from '../storage/collection.js';
import { fingerprintOf } from './library/fingerprint.js';
import type { KeptAnalysis } from './library/kept.js';
import { storedMistakes } from './stored-mistakes.js';

type Collected = KeptAnalysis['collected'];

const positionOf = ({ before }: Exercise): string => fingerprintOf(keyOf(before));

/**
 * Keeps one record's key moves in My mistakes, and gives the list of all that it has added. One
 * that is no longer wanted goes, unless it has been practised. One that the player deleted stays
 * on the list, and so never comes back.
 */
export function collectMistakes(exercises: readonly Exercise[], earlier: Collected): Collected {
  const wanted = new Map(exercises.map((exercise) => [positionOf(exercise), exercise]));
  const collected = earlier.filter(({ position, id, at }) => {
    if (wanted.has(position) || storedMistakes.get(id)?.updatedAt !== at) return true;
    storedMistakes.update(id, (stored) => (stored?.updatedAt === at ? undefined : stored));
    return false;
  });
  for (const { position } of collected) wanted.delete(position);
  for (const [, stored] of storedMistakes.entries()) wanted.delete(positionOf(stored));
  for (const [position, exercise] of wanted) {
    const [id, at] = [newId(), Date.now()];
    storedMistakes.set(id, { version: 1, updatedAt: at, ...firstSchedule(at), ...exercise });
    collected.push({ position, id, at });
  }
  return collected;
}
