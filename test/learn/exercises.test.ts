import { expect, test } from 'vitest';
import { FreeBoard } from '../../src/app/learn/exercises.js';
import { placesNamed } from '../../src/app/learn/facts.js';

const TOOLS = { b: 'black', w: 'white', e: 'eraser' };

/** `wA1 bB1 eA1`: a tool's initial, then a square. */
function after(uses: string) {
  const board = new FreeBoard();
  const outcomes = uses
    .split(' ')
    .map((use) => board.use(TOOLS[use[0]], placesNamed(board.game, [use.slice(1)])[0]));
  return { badges: board.badges, last: outcomes.at(-1), game: board.game };
}

test.each([
  ['wA1 bB1 bA2', 'in the corner'],
  ['wD7 bC7 bE7 bD6', 'on the edge'],
  ['bC4 bE4 bD5 wD4 bD3', 'in the middle'],
  ['wA1 wB1 bA2 bB2 bC1', 'two at once'],
])('%s captures %s', (uses) => {
  const { badges, game } = after(uses);
  expect(badges).toContain('capture');
  expect(game.pieces('white')).toEqual([]);
});

test('capturing a black block, or erasing a white one, is not the first exercise', () => {
  expect(after('bA1 bB1 wA2 wB2 wC1').badges).toEqual([]);
  expect(after('wA1 bB1 eA1').badges).toEqual([]);
});

test.each(['bA2 bB1', 'wA2 wB1', 'wC4 wE4 wD5 wD3', 'bG7 bG6 bF7 eG7'])(
  '%s is boo for one colour',
  (uses) => {
    expect(after(uses).badges).toEqual(['boo']);
  },
);

test('a dead-end is boo for both, so it is not the second exercise', () => {
  expect(after('wA2 wB2 wB1 bA3 bB3 bC2 bC1').badges).toEqual(['dead-end']);
  expect(after('wA2 bA3 bB2 bB1 wC1').badges).not.toContain('dead-end');
});

test('boo and stacking are refused, and change nothing', () => {
  const boo = after('bA2 bB1 wA1');
  expect([boo.last, boo.game.pieces('white')]).toEqual(['suicide', []]);
  const stacked = after('bA1 wA1');
  expect([stacked.last, stacked.game.pieces('black')]).toEqual(['occupied', ['A1']]);
  expect(after('eA1').last).toBe('nothing');
});

test('one colour may cover all but one square', () => {
  const squares = [...'ABCDEFG'].flatMap((column) =>
    [1, 2, 3, 4, 5, 6, 7].map((row) => `b${column}${row}`),
  );
  const { last, game, badges } = after(squares.join(' '));
  expect([last, game.pieces('black').length, badges]).toEqual(['suicide', 48, ['dead-end']]);
});
