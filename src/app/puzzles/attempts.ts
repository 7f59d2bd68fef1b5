import * as v from 'valibot';
import { GAME_NAMES, type GameName } from '../../games/registry.js';
import { isDue } from '../../review/practice.js';
import { storedMistakes } from '../review/stored-mistakes.js';
import { PersonalCollection } from '../storage/players.js';
import { savedGames } from '../storage/saved-games.js';
import { setProblemKeys } from './sets/stored.js';

const ATTEMPT = v.object({
  version: v.literal(1),
  updatedAt: v.number(),
  game: v.picklist(GAME_NAMES),
  /** The very first try, from which the rating is worked out. A file's problem has no rating. */
  first: v.optional(
    v.object({ at: v.number(), isRight: v.boolean(), rating: v.optional(v.number()) }),
  ),
  /** The start of the day on which it comes back, or `null` if it does not. */
  due: v.nullable(v.number()),
  /** Once it has been missed, what FSRS knows of the player's memory of it. */
  memory: v.optional(v.object({ stability: v.number(), difficulty: v.number(), at: v.number() })),
});

export type Attempt = v.InferOutput<typeof ATTEMPT>;

/** One value for each problem that was tried, by its address, so that two devices add up. */
export const attempts = new PersonalCollection('attempt', ATTEMPT);

/** The addresses of the problems and mistakes that are due, those that have waited longest first. */
export function dueProblems(now = Date.now()): string[] {
  const mistakes = storedMistakes
    .entries()
    .map(([id, stored]) => [`mistake/${id}`, stored] as const);
  const due = [...attempts.entries(), ...mistakes].filter(([, each]) => isDue(each, now));
  const kept = due.length > 0 ? setProblemKeys() : new Set();
  return due
    .filter(([address]) => !address.startsWith('set/') || kept.has(address.slice('set/'.length)))
    .sort(([, a], [, b]) => Number(a.due) - Number(b.due))
    .map(([address]) => address);
}

/** The game whose problems were tried last, or else the one that was played last. */
export function gameToPractise(): GameName {
  const latest = <T extends { updatedAt: number }>(entries: [string, T][]): T | undefined =>
    entries.map(([, each]) => each).sort((a, b) => b.updatedAt - a.updatedAt)[0];
  const played = latest(savedGames.entries())?.settings.options?.game;
  return (
    latest(attempts.entries())?.game ?? GAME_NAMES.find((game) => game === played) ?? GAME_NAMES[0]
  );
}
