import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { createGame } from '../../src/index.js';
import { clocksAt, phaseOf, resultOf, seatToMove } from '../../src/match/match.js';
import { matchAt, reduce, replayMatch } from '../../src/match/reduce.js';
import { LocalSession } from '../../src/play/local-session.js';

const settingsFor = (options, more = {}) => ({
  options: createGame(options).options,
  blackSeat: 0,
  clock: null,
  swap: false,
  strict: false,
  ...more,
});
const start = (options, more) => replayMatch(settingsFor(options, more), []);
const act = (match, seat, type, more = {}) => reduce(match, { type, seat, at: 0, ...more });
const play = (match, moves, at = 0) =>
  moves.split(' ').reduce((now, move) => act(now, seatToMove(now), 'move', { move, at }), match);
const GO = { game: 'go', size: 9 };

test('a move gives a new match, and one out of turn is refused', () => {
  const before = start(GO);
  expect(play(before, 'E5').game.moves).toEqual(['E5']);
  expect(before.game.moves).toEqual([]);
  expect(() => act(before, 1, 'move', { move: 'E5' })).toThrow('not your turn');
});

describe('janken', () => {
  const round = (match, first, second) =>
    act(act(match, 0, 'janken', { hand: first }), 1, 'janken', { hand: second });
  const undecided = start({ game: 'blockgo' }, { blackSeat: 'janken' });

  test.each([
    ['rock', 'scissors'],
    ['scissors', 'paper'],
    ['paper', 'rock'],
  ])('%s beats %s and takes Black', (winner, loser) => {
    expect(round(undecided, winner, loser).blackSeat).toBe(0);
    expect(round(undecided, loser, winner).blackSeat).toBe(1);
  });

  test('a tie is played again, a hand cannot be changed, and nobody moves meanwhile', () => {
    const tied = round(undecided, 'rock', 'rock');
    expect(phaseOf(tied)).toBe('janken');
    expect(() => play(tied, 'A1')).toThrow('Janken');
    expect(() =>
      act(act(tied, 0, 'janken', { hand: 'rock' }), 0, 'janken', { hand: 'paper' }),
    ).toThrow('already');
    expect(phaseOf(round(tied, 'paper', 'rock'))).toBe('playing');
  });
});

describe('the swap', () => {
  const opened = play(start({ game: 'margo', size: 4 }, { blackSeat: 1, swap: true }), 'C3');

  test('gives the opener Black and the second ball, and is no move', () => {
    const swapped = act(opened, 1, 'swap');
    expect([swapped.blackSeat, seatToMove(swapped), swapped.game.moves]).toEqual([0, 0, ['C3']]);
    expect(() => act(swapped, 0, 'swap')).toThrow('only once');
    expect(() => act(opened, 0, 'swap')).toThrow('not your turn');
    expect(() => act(play(opened, 'E5'), 0, 'swap')).toThrow('only once');
  });

  test.each([
    [1, ['C3']],
    [0, []],
  ])('is undone by a takeback of seat %i', (seat, moves) => {
    const asked = act(act(opened, 1, 'swap'), seat, 'takeback');
    const back = act(asked, 1 - seat, 'answer-takeback', { accept: true });
    expect([back.blackSeat, seatToMove(back), back.game.moves]).toEqual([1, seat, moves]);
  });
});

describe('takebacks', () => {
  const match = play(start(GO), 'E5 C3 G7');

  test.each([
    [0, true, ['E5', 'C3']],
    [1, true, ['E5']],
    [0, false, ['E5', 'C3', 'G7']],
  ])('asked by seat %i and answered %s leave %j', (seat, accept, moves) => {
    expect(
      act(act(match, seat, 'takeback'), 1 - seat, 'answer-takeback', { accept }).game.moves,
    ).toEqual(moves);
  });

  test('cannot be granted to oneself, and lapse with the next move', () => {
    const asked = act(match, 0, 'takeback');
    expect(() => act(asked, 0, 'answer-takeback', { accept: true })).toThrow('Nobody');
    expect(play(asked, 'D4').takebackAskedBy).toBeNull();
  });

  test('are a foul in a strict game', () => {
    const strict = play(start({ game: 'blockgo' }, { strict: true }), 'E5');
    expect(() => act(strict, 0, 'takeback')).toThrow('strict');
    const lost = act(strict, 0, 'do-over');
    expect(resultOf(lost)).toEqual({ winner: 'white', reason: 'foul' });
    expect(() => play(lost, 'A1')).toThrow('game-over');
  });
});

test('the count needs both acceptances, and a change withdraws them', () => {
  const accepted = act(play(start(GO), 'E5 A1 D4 A2 pass pass'), 0, 'accept');
  const marked = act(accepted, 1, 'mark', { dead: ['A1'] });
  expect([marked.dead, marked.accepted]).toEqual([
    ['A1', 'A2'],
    [false, false],
  ]);
  const finished = act(act(marked, 1, 'accept'), 0, 'accept');
  expect(resultOf(finished).score).toEqual({ black: 81, white: 6.5 });
  const resumed = act(marked, 0, 'resume');
  expect([phaseOf(resumed), resumed.dead]).toEqual(['playing', null]);
});

describe('clocks', () => {
  const fischer = { kind: 'fischer', mainMs: 10_000, incrementMs: 2000 };
  const byoyomi = { kind: 'byoyomi', mainMs: 10_000, periodMs: 5000, periods: 3 };

  test('start with the first move; Fischer adds after each', () => {
    const match = play(play(start(GO, { clock: fischer }), 'E5', 60_000), 'C3', 63_000);
    expect(clocksAt(match, 64_000).map(({ mainMs }) => mainMs)).toEqual([11_000, 9000]);
    expect(resultOf(matchAt(match, 74_999))).toBeNull();
    expect(resultOf(matchAt(match, 75_000))).toEqual({ winner: 'white', reason: 'time' });
    expect(() => play(match, 'G7', 75_000)).toThrow('game-over');
  });

  test.each([
    [14_999, 3],
    [15_000, 2],
    [24_999, 1],
  ])('a byo-yomi move after %i ms leaves %i whole periods', (at, periods) => {
    const match = play(play(start(GO, { clock: byoyomi }), 'E5'), 'C3', at);
    expect(match.clocks[1]).toEqual({ mainMs: 0, periods, periodMs: 5000 });
  });

  test('stand still during the count', () => {
    const resumed = act(play(start(GO, { clock: fischer }), 'pass pass'), 0, 'resume', { at: 1e6 });
    expect(clocksAt(resumed, 1e6 + 500)[0].mainMs).toBe(11_500);
  });

  test('do not run while a local game is closed', () => {
    let now = 0;
    const setup = {
      settings: settingsFor(GO, { clock: fischer }),
      players: [{ kind: 'here' }, { kind: 'here' }],
      random: new Random(1),
      now: () => now,
    };
    const first = new LocalSession(setup);
    first.act(0, { type: 'move', move: 'E5' });
    now = 1e9;
    const reopened = new LocalSession({ ...setup, actions: first.actions });
    reopened.resumeAfter(4000);
    expect(clocksAt(reopened.match, now)[1].mainMs).toBe(6000);
    now += 6000;
    expect(reopened.checkClock()).toBe(true);
    expect(resultOf(replayMatch(setup.settings, reopened.actions)).reason).toBe('time');
  });
});
