import { fsrs, Rating } from 'ts-fsrs';
import type { GameName } from '../../games/registry.js';
import { isDue, startOfDay } from '../../review/practice.js';
import type { Attempt } from './attempts.js';

const DAY_MS = 86_400_000;
/** A problem that would not come back for longer than this has been learnt. */
const LONGEST_DAYS = 60;

const scheduler = fsrs({ enable_short_term: false });

export interface Try {
  readonly game: GameName;
  readonly isRight: boolean;
  readonly at: number;
  /** The problem's own. */
  readonly rating?: number;
  /** It was solved before tries were kept. */
  readonly isKnown?: boolean;
}

/** A miss comes back the next day, and then after ever longer. Solving it early changes nothing. */
export function afterTry(
  before: Attempt | undefined,
  { game, isRight, at, rating, isKnown }: Try,
): Attempt {
  const first = before || isKnown ? before?.first : { at, isRight, rating };
  const noted = { version: 1, due: null, ...before, game, first, updatedAt: at } as const;
  if (isRight && !isDue(noted, at)) return noted;
  const { memory = null } = noted as Attempt;
  const elapsedDays = memory ? Math.round((startOfDay(at) - startOfDay(memory.at)) / DAY_MS) : 0;
  const grade = isRight ? Rating.Good : Rating.Again;
  const { stability, difficulty } = scheduler.next_state(memory, Math.max(0, elapsedDays), grade);
  const days = isRight ? scheduler.next_interval(stability, elapsedDays) : 1;
  const due = days > LONGEST_DAYS ? null : startOfDay(at, days);
  return { ...noted, due, memory: { stability, difficulty, at } };
}
