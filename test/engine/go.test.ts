import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { GO_RULES } from '../../src/games/go/rule-sets.js';
import { createGame } from '../../src/games/registry.js';
import { stubbornMove } from '../../tools/support/simple-players.js';
import { goFromDiagram, localService, playOut } from './support.js';

const { choose, analyze } = localService();

const FINISHED = `
  . X . X O . O . .
  X X X X O O O O O
  . . X O O . . O .
  . . X X O . . O O
  X X X O O O O O .
  . . X X O . . O O
  . . X O O . . O .
  X X X X O O O O O
  . X . X O . O . .`;

/** Black is far ahead if the three white stones on the left are dead, and behind if they are not. */
const WITH_DEAD_STONES = `
  . O . X . X O . O
  . . . X . X O O .
  X X X X X X O . O
  . . . X . X O O O
  . O . X X X O . .
  X X X X . X O O O
  . . . X . X O . O
  . O . X X X O O .
  . . . X . X O . O`;

describe.each(GO_RULES)('under %s rules', (rules) => {
  test.each([1, 8, 14, 'max'])(
    'level %s passes in a finished game, ahead or behind',
    async (level) => {
      for (const turn of ['black', 'white']) {
        const game = goFromDiagram(FINISHED, { rules, turn });
        expect((await choose(game, { level, visits: 60 })).move).toBe('pass');
      }
    },
  );

  test('it captures dead stones until it wins even with none agreed', async () => {
    const game = goFromDiagram(WITH_DEAD_STONES, { rules, turn: 'white' });
    const black = async () => (await choose(game, { visits: 30 })).move;
    expect(await playOut(game, { black, white: () => 'pass' })).toBe('black');
    expect(game.moves.length).toBeLessThan(30);
  });

  test('it ends a game against an opponent who never passes', async () => {
    const random = new Random(1);
    const game = createGame({ game: 'go', size: 9, rules });
    const black = async () => (await choose(game, { visits: 30 })).move;
    expect(await playOut(game, { black, white: () => stubbornMove(game, random) })).toBe('black');
    expect(game.moves.length).toBeLessThan(400);
  });
});

test('where dead stones will be agreed it leaves them, unless told to capture', async () => {
  const game = goFromDiagram(WITH_DEAD_STONES, { turn: 'white' });
  game.play('pass');
  expect((await choose(game, { visits: 60, deadAgreed: true })).move).toBe('pass');
  const black = async () => (await choose(game, { visits: 30, captureDead: true })).move;
  await playOut(game, { black, white: () => 'pass' });
  expect(game.pieces('white').filter((stone) => stone < 'F')).toEqual([]);
});

test('a lost game is not dragged out', async () => {
  const game = goFromDiagram(FINISHED, { komi: 30.5 });
  expect((await choose(game, { visits: 60 })).move).toBe('pass');
});

test.each([1, 10, 'max'])('level %s plays on when the opponent passes early', async (level) => {
  const game = createGame({ game: 'go', size: 9 });
  game.play('E5');
  game.play('pass');
  expect((await choose(game, { level, visits: 30 })).move).not.toBe('pass');
});

test('it never considers its own eyes', async () => {
  const { candidates } = await analyze(goFromDiagram(FINISHED), { visits: 300 });
  for (const eye of ['A9', 'C9', 'A1', 'C1']) {
    expect(candidates.map(({ move }) => move)).not.toContain(eye);
  }
});

test('it makes the second eye before it passes', async () => {
  const game = goFromDiagram(`
    . . . X O . O
    X X X X O O .
    O O O O O . O
    . O . O . O O
    O O O O O O .
    . O . O . O O
    O . O . O O .`);
  expect((await choose(game, { visits: 400 })).move).toBe('B7');
});

test('ownership and the score are seen from Black’s side, whoever moves', async () => {
  for (const turn of ['black', 'white']) {
    const game = goFromDiagram(WITH_DEAD_STONES, { rules: 'chinese', turn });
    const { ownership, scoreLead, winRate } = await analyze(game, { visits: 60 });
    expect(ownership.B2).toBeGreaterThan(0.4);
    expect(ownership.G5).toBeLessThan(-0.7);
    expect(Math.abs(scoreLead - (54 - 27 - 7.5))).toBeLessThan(8);
    expect(winRate).toBeGreaterThan(0.8);
  }
});

test('it leaves a triple ko that simple ko would let go round for ever', async () => {
  const game = goFromDiagram(`
    . X O . . . .
    X O . O . . .
    . X O . . . .
    . O X . . . .
    O X . X . . .
    . O X . . . .
    . X O . . . .
    X O . O . . .
    . X O . . . .`);
  const round = ['C8', 'C5', 'C2', 'B8', 'B5', 'B2'];
  const request = { visits: 20, allow: ['C8', 'G9'], avoid: [] };
  for (const move of [...round, ...round]) game.play(move);
  const { candidates } = await choose(game, request);
  expect(game.legalMoves()).toContain('C8');
  expect(candidates.map(({ move }) => move)).toEqual(['G9']);
});
