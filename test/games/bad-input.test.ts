import { expect, test } from 'vitest';
import { createGame, OptionError, PhaseError, restoreGame } from '../../src/index.js';

const go = (more) => ({ game: 'go', size: 9, ...more });
const blockgo = (more) => ({ game: 'blockgo', ...more });
const margo = (more) => ({ game: 'margo', size: 4, ...more });

test.each([
  [undefined, /options.*an object/],
  [{}, /game.*blockgo, go, margo/],
  [{ game: 'constructor' }, /game.*blockgo, go, margo/],
  [go({ size: 26 }), /size.*2 to 25.*26/],
  [go({ size: '9' }), /size.*2 to 25.*"9"/],
  [go({ size: [9] }), /size.*\[width, height\]/],
  [go({ size: 8.5 }), /size/],
  [go({ rules: 'ing' }), /rules.*japanese.*tromp-taylor.*"ing"/],
  [go({ komi: NaN }), /komi.*finite number.*NaN/],
  [go({ handicap: 10 }), /handicap.*0 to 9/],
  [go({ size: 8, handicap: 5 }), /handicap.*0 to 4 on 8×8/],
  [go({ size: 7, handicap: 5 }), /handicap.*0 to 4/],
  [go({ size: 5, handicap: 2 }), /handicap.*0 to 1/],
  [go({ freePass: true }), /"freePass".*size, rules, komi, handicap, setup/],
  [go({ setup: { black: 'A1' } }), /setup.black.*list/],
  [go({ setup: { blacks: [] } }), /"blacks".*black, white, turn/],
  [go({ setup: { turn: 'red' } }), /setup.turn.*black, white/],
  [go({ setup: { white: ['K1'] } }), /setup.white.*"K1".*A1 to J9/],
  [go({ setup: { black: ['A1'], white: ['a1'] } }), /"A1" already holds/],
  [go({ setup: { black: ['A1'], white: ['A2', 'B1'] } }), /"A1" has no liberty/],
  [blockgo({ size: [9, 9] }), /size.*2 to 25/],
  [blockgo({ rules: 'chinese' }), /"rules".*blocks, freePass/],
  [blockgo({ freePass: 'yes' }), /freePass.*true or false/],
  [blockgo({ blocks: [] }), /blocks.*at least one/],
  [blockgo({ blocks: [{ shape: [0, 1], count: 1 }] }), /blocks\[0\].shape.*1 to 25/],
  [blockgo({ blocks: [{ shape: [1, 1], count: -1 }] }), /blocks\[0\].count.*0 to 1000/],
  [blockgo({ setup: { black: ['A1-B2'] } }), /"A1-B2".*1×1, 1×3, 2×3/],
  [blockgo({ setup: { black: ['A1-C1'], white: ['B1'] } }), /"B1".*overlap/],
  [blockgo({ setup: { black: ['A1'], white: ['A2', 'B1'] } }), /"A1" has no breathing point/],
  [margo({ size: 10 }), /size.*3 to 9/],
  [margo({ komi: 0 }), /"komi".*firstCapture/],
  [margo({ rules: 'chinese' }), /rules.*standard, browne/],
  [margo({ setup: { black: ['C3'] } }), /"C3" is no spot.*C3@0/],
  [margo({ setup: { black: ['C3@1'] } }), /"C3@1" is no spot/],
  [margo({ setup: { black: ['B2@1'] } }), /"B2@1" needs four balls/],
  [margo({ setup: { black: ['A1@0'], white: ['A3@0', 'C1@0'] } }), /"A1@0" needs a freedom/],
])('%j is refused with %s', (options, message) => {
  expect(() => createGame(options)).toThrow(OptionError);
  expect(() => createGame(options)).toThrow(message);
});

test.each([
  [go(), 'I5', 'bad-notation', /A1 to J9, with no column I/],
  [go(), 'A0', 'off-board', /A1 to J9/],
  [go(), 42, 'bad-notation', /42/],
  [go(), null, 'bad-notation', /null/],
  [blockgo(), 'E4-C3', 'bad-notation', /lower left and upper right/],
  [blockgo(), 'A1-B2', 'no-block', /1×1, 1×3, 2×3/],
  [margo(), 'A2', 'off-board', /both odd or both even/],
])('in %j the move %j is %s', (options, move, reason, message) => {
  const game = createGame(options);
  expect(game.whyIllegal(move)).toBe(reason);
  expect(() => game.play(move)).toThrow(message);
});

test('a huge move is refused with a short message', () => {
  expect(() => createGame(go()).play('A'.repeat(1e6))).toThrow(/^.{1,200}$/);
});

test('a call that the phase does not allow says so', () => {
  expect(() => createGame(go()).undo()).toThrow(PhaseError);
  expect(() => createGame(go()).finish()).toThrow(/finish.*playing/);
  expect(() => createGame(margo()).resume()).toThrow(/resume.*only Go/);
});

test('dead stones must be stones, and a refusal leaves the count open', () => {
  const game = createGame(go());
  for (const move of ['E5', 'pass', 'pass']) game.play(move);
  expect(() => game.finish({ dead: ['E5', 'D4'] })).toThrow(/dead.*"D4"/);
  expect(() => game.finish(['E5'])).toThrow(OptionError);
  expect(game.phase).toBe('counting');
});

test.each([
  ['{', /saved game.*JSON/],
  [[], /saved game.*an object/],
  [{ version: 2, options: go(), moves: [] }, /version.*newer kokyu/],
  [{ version: 1, options: go(), moves: 'E5' }, /moves.*list/],
  [{ version: 1, options: go(), moves: ['E5', 'E5'] }, /"E5" \(occupied\)/],
  [{ version: 1, options: go(), moves: ['E5'], phase: 'finished' }, /phase.*playing/],
])('the saved game %j is refused', (saved, message) => {
  expect(() => restoreGame(saved)).toThrow(message);
});
