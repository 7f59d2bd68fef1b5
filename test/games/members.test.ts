import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, restoreGame } from '../../src/index.js';

function played(options, moves) {
  const game = createGame(options);
  for (const move of moves.split(' ').filter(Boolean)) game.play(move);
  return game;
}

test('options come back with every default, and cannot be changed', () => {
  const setup = { black: [], white: [], turn: 'white' };
  const { options } = createGame({ game: 'go', handicap: 2 });
  expect(options).toEqual({
    game: 'go',
    size: 19,
    rules: 'japanese',
    komi: 0.5,
    handicap: 2,
    setup,
  });
  expect(createGame({ game: 'margo' }).options).toEqual({
    game: 'margo',
    size: 7,
    rules: 'standard',
    firstCapture: false,
    setup,
  });
  expect(() => options.setup.black.push('A1')).toThrow(TypeError);
});

test('version 1 of each saved game opens whole', () => {
  const samples = JSON.parse(readFileSync('test/fixtures/storage/games-v1.json', 'utf8'));
  expect(samples.map((saved) => restoreGame(saved).result)).toEqual([
    { winner: 'black', reason: 'score', score: { black: 13, white: 0.5 } },
    { winner: 'black', reason: 'empty-case', score: { black: 3.5, white: 1 } },
    { winner: 'white', reason: 'first-capture', score: { black: 0, white: 2 } },
  ]);
});

describe('Go', () => {
  const WALL = {
    black: ['C1', 'C2', 'C3', 'C4', 'C5'],
    white: ['D1', 'D2', 'D3', 'D4', 'D5', 'A2', 'A3'],
  };

  test.each([
    ['japanese', 6.5],
    ['chinese', 7.5],
    ['new-zealand', 7],
  ])('komi under %s rules is %d, and 0.5 with a handicap of 1', (rules, komi) => {
    expect(createGame({ game: 'go', rules }).options.komi).toBe(komi);
    const game = createGame({ game: 'go', rules, handicap: 1 });
    expect([game.turn, game.pieces('black'), game.score().white]).toEqual(['black', [], 0.5]);
  });

  test.each([
    ['chinese', 4],
    ['aga', 3],
    ['new-zealand', 0],
    ['japanese', 0],
  ])('under %s rules four handicap stones give White %d', (rules, extra) => {
    expect(createGame({ game: 'go', rules, handicap: 4, komi: 0 }).score().white).toBe(extra);
  });

  test('handicap stones lie on the third line up to 12, and each side of a rectangle decides for itself', () => {
    expect(createGame({ game: 'go', size: 12, handicap: 2 }).pieces('black')).toEqual([
      'C3',
      'K10',
    ]);
    expect(createGame({ game: 'go', size: [13, 9], handicap: 2 }).pieces('black')).toEqual([
      'D3',
      'K7',
    ]);
  });

  test('black setup stones are a free handicap', () => {
    const game = createGame({ game: 'go', handicap: 2, setup: { black: ['C3', 'K10'] } });
    expect([game.turn, game.pieces('black')]).toEqual(['white', ['C3', 'K10']]);
  });

  test('one dead stone names its group, except under Tromp-Taylor, where none is dead', () => {
    const score = (rules) =>
      createGame({ game: 'go', size: 5, rules, komi: 0, setup: WALL }).score({ dead: ['a2'] });
    expect(score('japanese')).toEqual({ black: 12, white: 5 });
    expect(score('tromp-taylor')).toEqual({ black: 5, white: 12 });
  });

  test('resuming needs two new passes, and survives saving and undo', () => {
    const game = played({ game: 'go', size: 5 }, 'C3 pass pass');
    game.resume();
    expect(restoreGame(game.toJSON()).phase).toBe('playing');
    game.play('pass');
    game.play('B2');
    game.undo();
    expect([game.phase, restoreGame(game.toJSON()).phase]).toEqual(['playing', 'playing']);
    game.play('pass');
    expect(game.phase).toBe('counting');
    game.finish();
    game.undo();
    expect([game.phase, game.result]).toEqual(['playing', null]);
  });

  test('a whole-number komi can give a draw', () => {
    const game = played({ game: 'go', size: 5, komi: 0 }, 'pass pass');
    game.finish({ dead: [] });
    expect(game.result.winner).toBeNull();
  });
});

describe('BlockGo', () => {
  test('boo and dead-end squares can be asked for', () => {
    const setup = { black: ['A2', 'C1', 'C2', 'B3', 'H9', 'J8'], white: ['B1', 'B2', 'A3'] };
    const game = createGame({ game: 'blockgo', setup });
    expect(game.boo('black')).toEqual(['A1']);
    expect(game.boo('white')).toEqual(['A1', 'J9']);
    expect(game.deadEnds()).toEqual(['A1']);
  });

  test('a captured block is back in its pile', () => {
    const game = played({ game: 'blockgo' }, 'A1 B1-C3 D1-F2 A2');
    expect(game.blocksLeft('black').map(({ count }) => count)).toEqual([6, 6, 5]);
  });

  test('two piles of one shape are one pile', () => {
    const blocks = [
      [1, 2],
      [2, 1],
    ].map((shape) => ({ shape, count: 2 }));
    expect(createGame({ game: 'blockgo', blocks }).options.blocks).toEqual([
      { shape: [1, 2], count: 4 },
    ]);
  });
});

describe('Margo', () => {
  const OVERPASS = 'A3 C3 A5 C5 E3 C1 E5 C7 B4 E7 D4';

  test('an overpass parts two groups, each with its own freedoms', () => {
    const groups = played({ game: 'margo', size: 4 }, OVERPASS).groups();
    expect(groups.filter(({ color }) => color === 'black')).toEqual([
      { color: 'black', pieces: ['C1@0', 'C3@0'], liberties: ['A1', 'E1'] },
      { color: 'black', pieces: ['C5@0', 'C7@0', 'E7@0'], liberties: ['A7', 'G7'] },
    ]);
  });

  test('a pinned ball is a zombie only once it has survived a capture, and stays one with freedom', () => {
    expect(played({ game: 'margo', size: 4 }, `${OVERPASS} G7 A1 G5`).zombies()).toEqual([]);
    const game = played({ game: 'margo', size: 4 }, `${OVERPASS} G7 A1 G5 E1`);
    expect(game.zombies()).toEqual(['C3@0']);
    expect(game.groups().find(({ pieces }) => pieces.includes('C3@0')).liberties).toEqual(['C1']);
  });

  test('a zombie is an ordinary ball again when what pinned it is captured', () => {
    const setup = {
      black: 'A1@0 A3@0 A5@0 C1@0 C3@0 C3@2 C7@0 D4@1 E1@0 E5@0 G3@0'.split(' '),
      white: 'B2@1 B4@1 C5@0 D2@1 E3@0 E7@0'.split(' '),
    };
    const game = played({ game: 'margo', setup }, 'G5');
    expect(game.zombies()).toContain('C3@0');
    game.play('E5');
    expect([game.pieces('white'), game.zombies()]).toEqual([['G5@0', 'E7@0'], []]);
  });
});
