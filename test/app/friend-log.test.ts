import { expect, test } from 'vitest';
import { withEvents, withPending } from '../../src/app/friend/online/game-log.js';

const move = (seat, at) => ({ type: 'move', move: at, seat, at: 0 });
const [E5, C3, G7] = [move(0, 'E5'), move(1, 'C3'), move(0, 'G7')];
const pending = (action) => ({ action, at: 0 });
const MY_C3 = pending({ type: 'move', move: 'C3' });
const OOPS = pending({ type: 'greet', greeting: 'oops' });

test('events that another tab has stored already are taken once, and its outbox is kept', () => {
  const log = { events: [E5], outbox: [MY_C3] };
  expect(withEvents(0, [E5], 1)(log)).toBe(log);
  expect(withEvents(0, [E5, C3, G7], 1)(log)).toEqual({ events: [E5, C3, G7], outbox: [] });
});

test('events that do not follow on from the log are left for the next connection', () => {
  const log = { events: [], outbox: [] };
  expect(withEvents(1, [C3], 1)(log)).toBe(log);
});

test('an action joins another tab’s, unless the game has moved on since it was chosen', () => {
  expect(withPending(1, OOPS, 1)({ events: [E5], outbox: [MY_C3] }).outbox).toEqual([MY_C3, OOPS]);
  expect(withPending(1, MY_C3, 1)({ events: [E5, move(1, 'D4')], outbox: [] }).outbox).toEqual([]);
});
