import * as v from 'valibot';
import { GAME_NAMES } from '../../../games/registry.js';
import { fingerprintOf } from '../../review/library/fingerprint.js';
import { Collection } from '../../storage/collection.js';

/** All sets are in memory, and a set is stored as one value. */
export const MOST_PROBLEMS = 5000;
export const MOST_SET_MEGABYTES = 10;
export const LONGEST_SET_NAME = 60;

const PROBLEM_SET = v.object({
  version: v.literal(1),
  updatedAt: v.number(),
  name: v.string(),
  /** `key` is the fingerprint of `sgf`, so a problem is known again in any set and on any device. */
  problems: v.array(v.object({ key: v.string(), game: v.picklist(GAME_NAMES), sgf: v.string() })),
});

export type ProblemSet = v.InferOutput<typeof PROBLEM_SET>;
export type StoredProblem = ProblemSet['problems'][number];

/** The device's sets, which all its players share. */
export const problemSets = new Collection('problem-set', PROBLEM_SET);

export function setProblemKeys(): Set<string> {
  return new Set(problemSets.entries().flatMap(([, set]) => set.problems.map(({ key }) => key)));
}

/** Gives the set's id, which follows from what it holds: the same set again changes nothing. */
export function saveSet(
  name: string,
  problems: readonly StoredProblem[],
  replaced?: string,
): string {
  const set = { name: name.slice(0, LONGEST_SET_NAME), problems: [...problems] };
  const id = fingerprintOf([set.name, ...problems.map(({ key }) => key)].join());
  problemSets.update(id, (stored) => stored ?? { version: 1, updatedAt: Date.now(), ...set });
  if (replaced && replaced !== id) problemSets.delete(replaced);
  return id;
}
