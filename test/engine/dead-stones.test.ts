import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { findDeadStones } from '../../src/engine/go/dead-stones/dead-stones.js';
import { loadEvaluator } from '../../src/engine/games.js';
import { createGame } from '../../src/index.js';
import { finishedBoard } from '../support/endings.js';

async function deadIn({ position }) {
  const points = await findDeadStones(position, await loadEvaluator(position), new Random(1));
  return points.map((point) => position.formatMove(point)).toSorted();
}

// Small letters are the dead stones.
test.each(
  Object.entries({
    'stones left in a territory': `
      . . . X O . . . .
      . o . X O . x . .
      . . X X O O . x .
      . X . X O . . . .
      . . . X O . O . .
      . o X X O . . . .
      . o X O O . x O .
      . X X X O . . . .
      . . . X O . . . .`,
    'a group with one eye and a false one': `
      . o . o X . . X O . .
      o o o X X . . X O . .
      X X X X . . . X O . .
      . . . . . X . X O . .
      . . X . . . . X O . .
      . . . . . . . X O . .`,
    'a big eye filled with a killing shape': `
      X X . o X . . X O . .
      X X o o X . . X O . .
      o o o X X . . X O . .
      X X X X . . . X O . .
      . . . . . . . X O . .
      . . X . . . . X O . .`,
    'a seki with no eyes': `
      . . . O X . O X . . .
      . O . O X . O X . X .
      . . . O X X O X . . .
      . O . O O O X X . X .
      . . . . . O X . . . .`,
    'a seki with an eye each': `
      . X . O . O X . . .
      X X X O O O X . X .
      O O O X X X X . . .
      . . O O O X . . X .
      . O . . O X . . . .
      . . . . O X . . . .`,
    'three stones in seki inside an eye': `
      . O O O . X O . O X . .
      X X X X X X O . O X . .
      O O O O O O O . O X . .
      . . . . . . . . O X . .
      . . O . . . . . O X . .`,
    'the same with its outside liberties unfilled': `
      . O O O . X . O . O X . .
      X X X X X X . O . O X . .
      O O O O . . O O . O X . .
      O O O O O O O O . O X . .
      . . . . . . . . . O X . .`,
    'a seki with a stone thrown in': `
      . X . O . x O X . . .
      X X X O O O O X . X .
      O O O X X X X X . . .
      . . O O O O X . . X .
      . O . . . O X . . . .`,
    'a snapback that was left on the board': `
      X . o X . . X O . .
      o o o X . . X O . .
      X X X X . . X O . .
      . . . . . . X O . .
      . . X . . . X O . .`,
    'a corner that its owner could still save': `
      . . . X O . . O X . .
      X X X X O . . O X . .
      O O O O O . . O X . .
      . . . . . . . O X . .
      . . O . . . . O X . .`,
    'borders with gaps, as children leave them': `
      . . . . . . . . .
      . . . X . O . . .
      . . X X O O . . .
      . . . X O . . O .
      . . . X . O . . .
      . X . X O O . . .
      X o X X O . . O .
      . . . X O . . . .
      . . . . . . . . .`,
    'a game given up after a few moves': `
      . . . . . . . . .
      . . . . . . . . .
      . . O . . . O . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . X . . . O . .
      . . . . . . . . .
      . . . . . . . . .`,
    'a game given up, with one stone between two': `
      . . . . . . . . .
      . . . . . . . . .
      . . . . O . . . .
      . . . . . . . . .
      . . O . . . O . .
      . . . . . . . . .
      . . . . X . . . .
      . . . . . . . . .
      . . . . . . . . .`,
    'an empty board': `
      . . .
      . . .`,
  }),
)('%s', async (_, diagram) => {
  const { game, dead } = finishedBoard(diagram);
  expect(await deadIn(game)).toEqual(dead.toSorted());
});

test('a lone stone in a closed territory is dead, though it has room to live', async () => {
  const game = createGame({ game: 'go', size: 9 });
  const moves = 'D6 E6 C5 F5 D4 E4 E5 D5 D7 E5 D8 E7 D9 E8 D3 E9 D2 E3 D1 E2 H5 E1 pass pass';
  for (const move of moves.split(' ')) game.play(move);
  expect(await deadIn(game)).toEqual(['H5']);
});

test('after random play on any board, whole groups die and something lives', async () => {
  const side = fc.integer({ min: 2, max: 9 });
  const check = async (seed, size, filled) => {
    const random = new Random(seed);
    const game = createGame({ game: 'go', size });
    while (game.moves.length < filled * size[0] * size[1] && game.phase === 'playing') {
      game.play(random.pick(game.legalMoves()));
    }
    const dead = await deadIn(game);
    const isDead = (stone) => dead.includes(stone);
    const groups = game.groups().map(({ pieces }) => pieces);
    expect(
      groups
        .filter((stones) => stones.some(isDead))
        .flat()
        .toSorted(),
    ).toEqual(dead);
    expect(groups.length === 0 || !groups.flat().every(isDead)).toBe(true);
  };
  await fc.assert(
    fc.asyncProperty(fc.integer(), fc.tuple(side, side), fc.constantFrom(0.1, 0.5, 1, 2), check),
    { seed: 1, numRuns: 15 },
  );
});

const BENT_FOUR = `
  X X . o X . . . .
  X o o o X . . . .
  . o X X X . . . .
  o o X . . . . . .
  X X X X X X X X X
  O O O O O O O O O
  . . . . . . . . .
  . . . . . . . . .`;

test.each(['japanese', 'korean'])(
  'bent four in the corner is dead under %s rules',
  async (rules) => {
    const { game, dead } = finishedBoard(BENT_FOUR, { rules });
    expect(await deadIn(game)).toEqual(dead.toSorted());
  },
);
