import { expect, test } from 'vitest';
import { ratingHistory, ratingIn } from '../../src/app/puzzles/rating.js';
import { afterTry } from '../../src/app/puzzles/schedule.js';
import { isDue } from '../../src/review/practice.js';

const day = (date, hour = 20) => new Date(2030, 0, date, hour).getTime();
const tried = (before, isRight, at, more = {}) =>
  afterTry(before, { game: 'go', isRight, at, rating: 1000, ...more });

test('a problem solved at once never comes back', () => {
  expect(tried(undefined, true, day(1)).due).toBeNull();
});

test('a miss comes back the next morning, then after ever longer, until it is learnt', () => {
  let attempt = tried(undefined, false, day(1));
  expect([isDue(attempt, day(1, 23)), isDue(attempt, day(2, 6))]).toEqual([false, true]);
  expect(tried(attempt, true, day(1, 21)).due).toBe(attempt.due);
  const gaps = [];
  while (attempt.due !== null) {
    const at = attempt.due;
    expect(tried(attempt, false, at).due - at).toBeLessThan(26 * 3_600_000);
    attempt = tried(attempt, true, at);
    if (attempt.due) gaps.push(attempt.due - at);
  }
  expect(gaps.length).toBeGreaterThan(1);
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
});

test('the rating moves with first tries only, in their own game, in any order of storage', () => {
  const start = ratingIn([], 'go');
  const missed = tried(undefined, false, day(1));
  const solved = tried(undefined, true, day(2));
  expect(ratingIn([missed], 'go')).toBeLessThan(start);
  expect(ratingIn([solved], 'go')).toBeGreaterThan(start);
  expect(ratingIn([tried(missed, true, day(3))], 'go')).toBe(ratingIn([missed], 'go'));
  expect(ratingIn([tried(undefined, true, day(1), { isKnown: true })], 'go')).toBe(start);
  expect(ratingIn([solved], 'margo')).toBe(start);
  expect(ratingHistory([solved, missed], 'go')).toEqual(ratingHistory([missed, solved], 'go'));
});
