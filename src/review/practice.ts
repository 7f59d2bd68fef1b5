import type { Transcript } from '../games/transcript.js';
import { findMistake, type Mistake, type Analyze } from './mistake.js';

/** A position in which the player went wrong, to be tried again. */
export interface Exercise {
  readonly before: Transcript;
  readonly mistake: Mistake;
}

/** The mistake's number in its game. */
export function numberOf({ before }: Exercise): number {
  return before.steps.filter((step) => 'move' in step).length + 1;
}

export type Attempt =
  | { readonly outcome: 'best' | 'good' }
  /** `same`: the very move of the game. */
  | { readonly outcome: 'same' | 'wrong'; readonly mistake: Mistake };

/** Accepts the best move, and any other that a review would not mark. */
export async function tryAgain(
  search: Analyze,
  exercise: Exercise,
  move: string,
): Promise<Attempt> {
  const { before, mistake } = exercise;
  if (move === mistake.better[0]) return { outcome: 'best' };
  if (move === mistake.move) return { outcome: 'same', mistake };
  const found = await findMistake(search, before, move);
  return found ? { outcome: 'wrong', mistake: found } : { outcome: 'good' };
}

/** When a mistake comes back. */
export interface Schedule {
  /** How many times in a row it was solved when due. */
  readonly solved: number;
  /** Milliseconds since 1970, or `null` once it is learnt. */
  readonly due: number | null;
}

const DAYS_BETWEEN = [1, 3, 7];

/** A thing is due from the start of a day, so that an evening's mistake is there the next morning. */
export function startOfDay(time: number, daysLater = 0): number {
  const day = new Date(time);
  day.setHours(0, 0, 0, 0);
  return day.setDate(day.getDate() + daysLater);
}

function scheduled(solved: number, now: number): Schedule {
  return {
    solved,
    due: solved < DAYS_BETWEEN.length ? startOfDay(now, DAYS_BETWEEN[solved]) : null,
  };
}

export const firstSchedule = (now: number): Schedule => scheduled(0, now);

export function isDue({ due }: Pick<Schedule, 'due'>, now: number): boolean {
  return due !== null && due <= now;
}

/** A miss starts again from one day. Solving it early changes nothing. */
export function reschedule(schedule: Schedule, isSolved: boolean, now: number): Schedule {
  if (!isSolved) return firstSchedule(now);
  return isDue(schedule, now) ? scheduled(schedule.solved + 1, now) : schedule;
}
