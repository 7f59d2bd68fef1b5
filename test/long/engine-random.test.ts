import { afterAll, beforeAll, expect, test } from 'vitest';
import { COLORS } from '../../src/core/color.js';
import { Random } from '../../src/core/random.js';
import { createEngine } from '../../src/engine/node/index.js';
import { GO_RULES } from '../../src/games/go/rule-sets.js';
import { createGame } from '../../src/games/registry.js';
import { playOut, seated } from '../engine/support.js';
import { randomMove, stubbornMove } from '../../tools/support/simple-players.js';

const OTHER_CASE = [
  { shape: [1, 1], count: 4 },
  { shape: [1, 2], count: 8 },
  { shape: [2, 2], count: 6 },
  { shape: [1, 5], count: 3 },
];

const GAMES = [
  ...[9, 13, 19].flatMap((size) => GO_RULES.map((rules) => ({ game: 'go', size, rules }))),
  { game: 'blockgo' },
  { game: 'blockgo', freePass: true },
  { game: 'blockgo', size: 11, blocks: OTHER_CASE },
  { game: 'blockgo', size: 7, blocks: OTHER_CASE },
  ...[4, 5, 6, 7, 8, 9].map((size) => ({ game: 'margo', size })),
  { game: 'margo', rules: 'browne' },
  { game: 'margo', firstCapture: true },
];

let engine;
beforeAll(async () => {
  engine = await createEngine();
});
afterAll(() => engine.close());

test.each(GAMES)('at 40 ms a move it beats a random player at %j', async (options) => {
  const random = new Random(1);
  for (const opponent of [randomMove, stubbornMove]) {
    for (const color of COLORS) {
      const game = createGame(options);
      const ours = () => engine.chooseMove(game, { timeMs: 40 });
      const winner = await playOut(
        game,
        seated(color, ours, () => opponent(game, random)),
      );
      expect(winner, JSON.stringify(game)).toBe(color);
    }
  }
});
