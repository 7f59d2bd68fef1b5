import { describe, expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../src/core/color.js';
import { createGame } from '../../../src/index.js';
import { finishedBoard } from '../../support/endings.js';
import { compareWithMinimax, solveIn } from '../../support/small-fights.js';

/** The diagram is the lower left of an empty board. */
function gameWith(diagram, size = 11, rules = 'chinese') {
  const rows = diagram
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const all = [...Array.from({ length: size - rows.length }, () => []), ...rows];
  const filled = all.map((row) => Array.from({ length: size }, (_, x) => row[x] ?? '.').join(' '));
  return finishedBoard(filled.join('\n'), { rules }).game;
}

async function ask({ position }, group, turn, slices?) {
  position.turn = turn;
  const answer = await solveIn(position, group && position.parseMove(group), slices);
  const named = (points) => points.map((point) => position.formatMove(point));
  return {
    ...answer,
    group: named(answer.group),
    moves: named(answer.moves),
    line: named(answer.line),
  };
}

const inRow = (count) => `
  ${'O '.repeat(count + 2)}
  ${'X '.repeat(count + 1)}O
  ${'. '.repeat(count)}X O`;

const BENT_FOUR = `
  O O O O O O
  X X O O O O
  . X O O O O
  O X X X O O
  O O . X O O`;

describe('inside a wall it proves', () => {
  test.each([
    ['two points', inRow(2), BLACK, 'dead', []],
    ['three points, moving first', inRow(3), BLACK, 'alive', ['B1']],
    ['three points, moving second', inRow(3), WHITE, 'dead', ['B1']],
    ['four points', inRow(4), WHITE, 'alive', []],
    [
      'three stones in five points',
      'O O O O O O O\nX X X X X X O\n. O O O . X O',
      WHITE,
      'seki',
      [],
    ],
    ['bent four, played out', BENT_FOUR, WHITE, 'ko', []],
  ])('%s', async (_, diagram, turn, outcome, moves) => {
    expect(await ask(gameWith(diagram), 'B2', turn)).toMatchObject({
      outcome,
      moves,
      proved: true,
    });
  });

  test('bent four dead under territory rules', async () => {
    const answer = await ask(gameWith(BENT_FOUR, 11, 'japanese'), 'B2', BLACK);
    expect(answer).toMatchObject({ outcome: 'dead', moves: [], proved: true });
  });

  test('that it is dead even when its owner can take the four stones at once', async () => {
    const game = gameWith(BENT_FOUR.replace('O O . X', 'O O O X'), 11, 'japanese');
    expect(await ask(game, 'B2', BLACK)).toMatchObject({ outcome: 'dead', proved: true });
  });

  test('a capturing race, for whoever moves first', async () => {
    const race = gameWith(`
      O O O O X X X
      O . X X O . X
      O . X X O . X`);
    expect(await ask(race, 'E1', BLACK)).toMatchObject({ outcome: 'dead', proved: true });
    expect(await ask(race, 'E1', WHITE)).toMatchObject({ outcome: 'alive', proved: true });
  });

  test('that a stone in a snapback is not dead', async () => {
    const snapback = gameWith('X X X X\nO O O X\nX . O X');
    expect(await ask(snapback, 'A1', WHITE)).toMatchObject({ outcome: 'alive', moves: [] });
  });

  test('what plain minimax finds in small random fights', async () => {
    const outcomes = new Set();
    for (let seed = 0; seed < 100; seed++)
      outcomes.add(await compareWithMinimax(seed, 6, [seed % 16]));
    expect(outcomes.size).toBeGreaterThanOrEqual(3);
  });
});

describe('in the open it estimates', () => {
  const OPEN_THREE = `
    . . . . . . .
    O O O O O . .
    X X X X O . O
    . . . X . . .`;

  test.each([
    [BLACK, 'alive'],
    [WHITE, 'dead'],
  ])('the stones at stake, with side %i to move', async (turn, outcome) => {
    const answer = await ask(gameWith(OPEN_THREE, 19), undefined, turn);
    expect(answer).toMatchObject({ outcome, proved: false });
    expect(answer.group).toContain('A2');
    expect([answer.moves[0], answer.line[0]]).toEqual(['B1', 'B1']);
  });

  test('a group that can only live by connecting', async () => {
    const game = gameWith(`
      . . . . . X . X
      O O O O O X . .
      X X X X . X . X
      . X X X O X . .`);
    expect(await ask(game, 'A2', BLACK)).toMatchObject({ outcome: 'alive', moves: ['E2'] });
  });

  test('a stone that has the whole board to run to', async () => {
    const game = createGame({ game: 'go', size: 13, setup: { black: ['G7'], white: ['G8'] } });
    expect(await ask(game, 'G7', BLACK, 100)).toMatchObject({ outcome: 'alive', proved: false });
  });

  test('a legal move, with no time at all', async () => {
    const game = gameWith(OPEN_THREE);
    const { moves, proved } = await ask(game, undefined, BLACK, 0.001);
    expect([game.whyIllegal(moves[0]), proved]).toEqual([null, false]);
  });

  test('nothing on an empty board', async () => {
    const answer = await ask(createGame({ game: 'go', size: 9 }), undefined, BLACK);
    expect(answer).toEqual({ group: [], outcome: 'unknown', proved: false, moves: [], line: [] });
  });
});
