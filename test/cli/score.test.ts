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
