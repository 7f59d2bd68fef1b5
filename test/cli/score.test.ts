import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createGame } from '../../src/index.js';
import { recordFromGame, writeSgf } from '../../src/records/index.js';
import { finishedBoard } from '../support/endings.js';
import { kokyu } from './run.js';

const BOARD = `
  . . . X O . .
  . . . X O . .
  . X . X O . .
  o X . X O . .
  . X . X O . .
  . . . X O . .
  . . . X O . .`;

const sgfOf = (game) => writeSgf([recordFromGame(game)]);
const score = (game) => JSON.parse(kokyu(['score', '-', '--json'], sgfOf(game)).stdout);

test.each([
  ['japanese', { dead: ['A4'], black: 19, white: 20.5, result: 'W+1.5' }],
  ['new-zealand', { dead: ['A4'], black: 28, white: 28, result: '0' }],
  ['tromp-taylor', { dead: [], black: 10, white: 29.5, result: 'W+19.5' }],
])('counts by the %s rules of the record', (rules, expected) => {
  expect(score(finishedBoard(BOARD, { rules }).game)).toEqual(expected);
});

test('reads as a table without --json', () => {
  expect(kokyu(['score', '-'], sgfOf(finishedBoard(BOARD).game)).stdout).toBe(
    'Rules   japanese, komi 6.5\nDead    A4\nBlack   19\nWhite   20.5\nResult  W+1.5\n',
  );
});

test('in BlockGo the lower score wins', () => {
  const game = createGame({ game: 'blockgo' });
  game.play('C3-E4');
  expect(score(game)).toEqual({ dead: [], black: 57.5, white: 60, result: 'B+2.5' });
});

test('a file with no game in it gets one line', () => {
  const { status, stdout, stderr } = kokyu(['score', '-'], 'Dear diary');
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
});

const reported = (name) => fileURLToPath(new URL(`../fixtures/reported/${name}`, import.meta.url));

test.each([
  ['handicap-as-moves.sgf', [], 'B+5.5'],
  ['handicap-as-moves.sgf', ['--rules', 'AGA'], 'B+6.5'],
  ['no-komi-flag.sgf', ['--komi', '6.5'], 'W+1.5'],
  ['no-komi-flag.sgf', ['--komi', '-2'], 'B+7'],
])('%s with %j is %s', (name, flags, result) => {
  const { stdout, stderr } = kokyu(['score', reported(name), '--json', ...flags]);
  expect(JSON.parse(stdout).result).toBe(result);
  expect(stderr.includes('differs')).toBe(result === 'B+7');
});

test("a count that differs from the record's result is a warning", () => {
  expect(kokyu(['score', reported('no-komi-flag.sgf')])).toMatchObject({
    status: 0,
    stderr:
      "warning: The count, B+5, differs from the record's result, W+1.5. The record gives no komi; --komi sets it.\n",
  });
});

test('a komi that nobody gives follows --rules, and a resignation is not compared', () => {
  const { stdout, stderr } = kokyu(['score', '-', '--rules', 'chinese'], '(;SZ[5]RE[B+R])');
  expect([stdout.split('\n')[0], stderr]).toEqual(['Rules   chinese, komi 7.5', '']);
});

test.each([
  ['(;SZ[5])', '--rules', 'klingon', 'one of japanese'],
  ['(;SZ[5])', '--komi', 'six', 'Expected a number'],
  ['(;GM[4102])', '--komi', '1', 'Margo takes only'],
])('%s refuses %s %s', (sgf, flag, value, says) => {
  const { status, stderr } = kokyu(['score', '-', flag, value], sgf);
  expect([status, stderr]).toEqual([2, expect.stringContaining(says)]);
});
