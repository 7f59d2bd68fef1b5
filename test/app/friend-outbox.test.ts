import { expect, test } from 'vitest';
import { afterEvent, predict } from '../../src/app/friend/online/outbox.js';
import { createGame } from '../../src/index.js';
import { phaseOf, startMatch } from '../../src/match/match.js';
import { advance, startOnlineMatch } from '../../src/protocol/online-match.js';

const SETTINGS = {
  options: createGame({ game: 'go', size: 9 }).options,
  blackSeat: 0,
  clock: null,
  swap: false,
  strict: false,
};
const E5 = { type: 'move', move: 'E5' };
const HELLO = { type: 'greet', greeting: 'hello' };
const [ACCEPT, RESIGN] = [{ type: 'accept' }, { type: 'resign' }];
const mark = (...dead) => ({ type: 'mark', dead });
const by = (seat, action) => ({ ...action, seat, at: 0 });

test.each([
  ['its own echo confirms an action', [E5, HELLO], by(0, E5), [HELLO]],
  ['a greeting overtakes nothing', [E5], by(1, HELLO), [E5]],
  ['a move from another tab overtakes a move', [E5], by(0, { type: 'move', move: 'C3' }), []],
  ['a takeback overtakes a move', [E5], by(1, { type: 'answer-takeback', accept: true }), []],
  ["the friend's mark withdraws an acceptance", [ACCEPT], by(1, mark('A1')), []],
  ["one's own earlier mark does not", [mark('A1'), ACCEPT], by(0, mark('A1')), [ACCEPT]],
  ["the friend's acceptance is not one's own", [ACCEPT], by(1, ACCEPT), [ACCEPT]],
  ['a resignation outlasts a move', [RESIGN], by(1, E5), [RESIGN]],
  [
    'a hidden hand confirms a hand',
    [{ type: 'janken', hand: 'paper' }],
    by(0, { type: 'janken' }),
    [],
  ],
])('%s', (_, waiting, event, left) => {
  const outbox = waiting.map((action) => ({ action, at: 0 }));
  expect(afterEvent(outbox, 0, event).map(({ action }) => action)).toEqual(left);
});

test('janken is not decided against a hand that is still hidden', () => {
  const confirmed = advance(
    startOnlineMatch({ ...SETTINGS, blackSeat: 'janken' }),
    by(1, { type: 'janken' }),
  );
  const shown = predict(confirmed.match, 0, { action: { type: 'janken', hand: 'paper' }, at: 0 });
  expect(phaseOf(shown)).toBe('janken');
  const revealed = advance(
    confirmed,
    by(0, { type: 'janken', hand: 'paper', otherHand: 'scissors' }),
  );
  expect(revealed.match).toMatchObject({ blackSeat: 1, shownHands: ['paper', 'scissors'] });
});

test('a game is not shown as over before the server has both acceptances', () => {
  const pass = { type: 'move', move: 'pass' };
  const steps = [
    [0, pass],
    [1, pass],
    [1, ACCEPT],
    [0, ACCEPT],
  ];
  const match = steps.reduce(
    (before, [seat, action]) => predict(before, seat, { action, at: 0 }),
    startMatch(SETTINGS),
  );
  expect([phaseOf(match), match.accepted]).toEqual(['counting', [true, true]]);
});
