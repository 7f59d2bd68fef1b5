import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Random } from '../../src/core/random.js';
import { createGame } from '../../src/index.js';
import { clocksAt } from '../../src/match/match.js';
import { replayMatch } from '../../src/match/reduce.js';
import { LiveGame } from '../../src/play/live-game.js';
import { LocalSession } from '../../src/play/local-session.js';
import '../../src/play/computer-turn.js';

const HERE = { kind: 'here' };
const COMPUTER = { kind: 'computer', level: 3 };
const BYOYOMI = { kind: 'byoyomi', mainMs: 0, periodMs: 5000, periods: 2 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Lets time pass, once the computer's code has been fetched. */
async function wait(ms: number) {
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(ms);
}

/** A running game of Go, whose engine plays `replies` in turn and finds `dead` dead. */
function start({ players = [HERE, COMPUTER], replies = [], dead = [], ...settings } = {}) {
  const options = createGame({ game: 'go', size: 5 }).options;
  const session = new LocalSession({
    settings: { options, blackSeat: 0, clock: null, swap: false, strict: false, ...settings },
    players,
    random: new Random(1),
    now: Date.now,
  });
  const choose = vi.fn(async () => {
    const move = replies.shift();
    if (move instanceof Error) throw move;
    return { move, winRate: 0.5, hopeless: false };
  });
  const live = new LiveGame(session, async () => ({ choose, deadStones: async () => dead }));
  const events = [];
  live.start((event) => event.type !== 'changed' && events.push(event));
  return { live, session, events, choose };
}

test('the computer answers a move, and each is an event', async () => {
  const { live, events } = start({ replies: ['D4'] });
  live.play('c3');
  expect(live.canMove).toBe(false);
  await wait(400);
  expect(events).toEqual([
    { type: 'moved', move: 'C3', color: 'black' },
    { type: 'moved', move: 'D4', color: 'white' },
  ]);
  expect(live.canMove).toBe(true);
});

test('a reply that is overtaken by an undo, or by leaving, is never played', async () => {
  const { live, session } = start({ replies: ['D4', 'D3'] });
  live.play('C3');
  await wait(100);
  session.act(0, { type: 'takeback' });
  await wait(1000);
  expect([live.game.moves, live.news]).toEqual([[], 'tookBack']);
  live.play('B2');
  await wait(100);
  live.stop();
  await wait(1000);
  expect([live.game.moves, vi.getTimerCount()]).toEqual([['B2'], 0]);
});

test('a clock that ticks does not make the computer think again', async () => {
  const { live, choose } = start({ clock: BYOYOMI });
  choose.mockReturnValue(new Promise(() => {}));
  live.play('C3');
  await wait(3000);
  await wait(1000);
  expect(choose).toHaveBeenCalledOnce();
});

test('a computer that fails says so, and plays when it is tried again', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { live } = start({ replies: [new Error('no worker'), 'D4'] });
  live.play('C3');
  await wait(400);
  expect(live.hasComputerFailed).toBe(true);
  live.retryComputer();
  await wait(400);
  expect([live.hasComputerFailed, live.game.moves]).toEqual([false, ['C3', 'D4']]);
});

test('time runs out with nobody looking', async () => {
  const { live, events } = start({ players: [HERE, HERE], clock: BYOYOMI });
  live.play('C3');
  await wait(9999);
  expect(live.phase).toBe('playing');
  await wait(1);
  expect(events.at(-1)).toEqual({ type: 'ended', result: { winner: 'black', reason: 'time' } });
});

test('the computer proposes dead stones, and a tap changes a whole group', async () => {
  const { live } = start({ players: [HERE, HERE], dead: ['A1'] });
  for (const move of 'C3 A1 C2 A2 pass pass'.split(' ')) live.play(move);
  await wait(0);
  expect(live.match.dead).toEqual(['A1', 'A2']);
  live.toggleDead({ x: 0, y: 1, z: 0 });
  expect(live.match.dead).toEqual([]);
});

const blackClock = ({ match, session }) => clocksAt(match, session.now())[0];

test('against the computer, time in which the page is hidden or suspended is not counted', async () => {
  const { live } = start({ replies: ['D4'], clock: BYOYOMI });
  live.play('C3');
  await wait(400);
  await wait(2000);
  live.setAway(true);
  await wait(60_000);
  live.setAway(false);
  expect(blackClock(live)).toEqual({ mainMs: 0, periods: 2, periodMs: 3000 });
  // No timer runs while a page is suspended.
  vi.setSystemTime(Date.now() + 3_600_000);
  await wait(1000);
  expect(blackClock(live)).toEqual({ mainMs: 0, periods: 2, periodMs: 3000 });
  await wait(8000);
  expect(live.match.forfeit).toEqual({ winner: 'white', reason: 'time' });
});

test('between two people the clock runs on while the page is hidden', async () => {
  const { live } = start({ players: [HERE, HERE], clock: BYOYOMI });
  live.play('C3');
  live.setAway(true);
  await wait(10_000);
  expect(live.match.forfeit).toEqual({ winner: 'black', reason: 'time' });
});

test('an undo gives back the period that the move used up, also when it is replayed', async () => {
  const { live, session } = start({ replies: ['D4', 'D3'], clock: BYOYOMI });
  live.play('C3');
  await wait(400);
  await wait(7000);
  live.play('B2');
  await wait(400);
  expect(blackClock(live).periods).toBe(1);
  session.act(0, { type: 'takeback' });
  expect(blackClock(live)).toEqual({ mainMs: 0, periods: 2, periodMs: 5000 });
  expect(replayMatch(live.match.settings, session.actions).clocks).toEqual(live.match.clocks);
});
