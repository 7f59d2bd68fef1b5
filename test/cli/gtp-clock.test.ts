import { expect, onTestFinished, test, vi } from 'vitest';
import { Clock } from '../../src/cli/gtp/clock.js';
import { ENGINE_COMMANDS } from '../../src/cli/gtp/engine-commands.js';
import { GtpGame } from '../../src/cli/gtp/game.js';
import { createGame } from '../../src/index.js';

const { position, options } = createGame({ game: 'go', size: 9 });

function clockOf(settings) {
  const clock = new Clock();
  clock.set(settings.split(' '));
  return clock;
}

/** The seconds that each of `count` moves would take, with no word from the client. */
function secondsUsed(clock, count) {
  return Array.from({ length: count }, () => {
    const ms = clock.budgetMs('black', position);
    clock.spend('black', ms);
    return ms / 1000;
  });
}

const sum = (list) => list.reduce((total, item) => total + item);

test.each(['none', 'canadian 60 10 0', 'canadian 0 0 0'])('"%s" is no limit', (settings) => {
  expect(clockOf(settings).budgetMs('black', position)).toBeUndefined();
});

test.each([
  ['absolute 60', 60],
  ['canadian 60 0 0', 60],
  ['fischer 10 2', 10 + 2 * 199],
  ['canadian 10 30 10', 10 + 30 * 20],
])('200 moves under "%s" use most of the time and no more', (settings, available) => {
  const used = sum(secondsUsed(clockOf(settings), 200));
  expect(used).toBeLessThan(available);
  expect(used).toBeGreaterThan(0.7 * available);
});

test.each(['canadian 0 5 1', 'byoyomi 0 5 3', 'fischer-capped 600 10 900 5'])(
  '"%s" allows just under five seconds a move',
  (settings) => {
    const used = secondsUsed(clockOf(settings), 5);
    expect(Math.max(...used)).toBeLessThan(5);
    expect(Math.min(...used)).toBeGreaterThan(4);
  },
);

test('the last number of time_left counts stones, but periods under byo-yomi', () => {
  const [canadian, byoyomi] = ['canadian 600 10 5', 'byoyomi 600 10 5'].map((settings) => {
    const clock = clockOf(settings);
    clock.report('black', 10, 5);
    return clock.budgetMs('black', position);
  });
  expect(canadian).toBeLessThan(2000);
  expect(byoyomi).toBeGreaterThan(8000);
  expect(byoyomi).toBeLessThan(10_000);
});

test("time_left needs no settings, and concerns one colour's clock", () => {
  const clock = new Clock();
  clock.report('white', 0.5, 0);
  expect(clock.budgetMs('white', position)).toBeLessThan(250);
  expect(clock.budgetMs('black', position)).toBeUndefined();
});

test.each([
  'fischer-capped 259200 86400 604800 -1',
  'fischer-capped 259200 86400 604800 3600',
  'fischer 259200 86400',
  'absolute 259200',
  'byoyomi 0 86400 5',
  'canadian 0 604800 10',
])('under "%s" a move takes 15 seconds, unless another ceiling is given', (settings) => {
  expect(clockOf(settings).budgetMs('black', position)).toBe(15_000);
  expect(clockOf(settings).budgetMs('black', position, 60_000)).toBe(60_000);
});

// Five seconds a move are planned as 4.4.
test.each([
  ['byoyomi 0 5 1', undefined, [1400, 4400]],
  ['byoyomi 0 5 1', 1000, [1000, 1000]],
  ['byoyomi 0 2 1', undefined, [0, 1700]],
  ['none', 1000, [1000, 1000]],
])(
  'under "%s" with --time %s, of two moves asked for 3 s before loading ended, they get %j ms',
  async (settings, timeMs, expected) => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(3000);
    onTestFinished(() => now.mockRestore());
    const choose = vi.fn(async () => ({ move: 'pass' }));
    const session = {
      game: GtpGame.start(options),
      clock: clockOf(settings),
      engineClient: { choose },
      limits: { timeMs },
      input: { receivedAt: 0, interrupt: new AbortController().signal },
      lastThoughtAt: 0,
    };
    for (const color of ['b', 'w']) await ENGINE_COMMANDS.genmove(session, [color]);
    expect(choose.mock.calls.map(([, request]) => request.timeMs)).toEqual(expected);
  },
);
