import { expect, test } from 'vitest';
import { COLORS } from '../../src/core/color.js';
import { Random } from '../../src/core/random.js';
import { knowledgeOf } from '../../src/engine/games.js';
import { settingsOfLevel, TOP_LEVEL } from '../../src/engine/levels.js';
import { createGame, GAME_NAMES } from '../../src/games/registry.js';
import { capturingMove, randomMove, stubbornMove } from '../../tools/support/simple-players.js';
import { localService, playOut, seated } from './support.js';

const DOMINOES = [
  { shape: [1, 2], count: 8 },
  { shape: [2, 2], count: 3 },
];

async function winsOf(options, games, ours, theirs) {
  let wins = 0;
  for (let round = 0; round < games; round++) {
    const color = COLORS[round % 2];
    if ((await playOut(createGame(options), seated(color, ours, theirs))) === color) wins++;
  }
  return wins;
}

function playerOf(order) {
  const { choose } = localService();
  return async (game) => (await choose(game, order)).move;
}

test.each([
  [{ game: 'go', size: 7 }, 30, randomMove],
  [{ game: 'go', size: 7, rules: 'tromp-taylor' }, 30, stubbornMove],
  [{ game: 'blockgo' }, 150, randomMove],
  [{ game: 'blockgo', size: 7, blocks: DOMINOES, freePass: true }, 150, randomMove],
  [{ game: 'margo', size: 4 }, 300, randomMove],
  [{ game: 'margo', size: 6, rules: 'browne' }, 50, randomMove],
  [{ game: 'margo', size: 5, firstCapture: true }, 200, randomMove],
])('beats a random player at %j with either colour', async (options, visits, opponent) => {
  const random = new Random(1);
  expect(await winsOf(options, 2, playerOf({ visits }), (game) => opponent(game, random))).toBe(2);
});

test.each([
  { game: 'go', size: 2 },
  { game: 'go', size: [2, 7], rules: 'new-zealand' },
  { game: 'go', size: 3, rules: 'tromp-taylor' },
  { game: 'blockgo', size: 2 },
  { game: 'blockgo', size: 3, blocks: [{ shape: [4, 4], count: 1 }] },
  { game: 'blockgo', size: 4, blocks: [{ shape: [1, 1], count: 1000 }] },
  { game: 'margo', size: 3 },
])('plays %j against itself to the end', async (options) => {
  const game = createGame(options);
  await playOut(game, { black: playerOf({ visits: 20 }), white: playerOf({ level: 3 }) });
  expect(game.phase).toBe('finished');
});

test.each(GAME_NAMES)('%s: each level looks harder than the one before', (game) => {
  const knowledge = knowledgeOf(createGame({ game }).position);
  for (let level = 2; level <= TOP_LEVEL; level++) {
    const [lower, higher] = [
      settingsOfLevel(level - 1, knowledge),
      settingsOfLevel(level, knowledge),
    ];
    expect(higher.focus).toBeGreaterThan(lower.focus);
    expect(higher.breadth).toBeGreaterThanOrEqual(lower.breadth);
    expect(higher.visits).toBeGreaterThanOrEqual(lower.visits);
  }
  const focus = game === 'blockgo' ? expect.closeTo(-0.21) : 0;
  expect(settingsOfLevel(1, knowledge)).toMatchObject({ visits: 1, breadth: 1, focus });
  expect(settingsOfLevel(TOP_LEVEL, knowledge).visits).toBe(knowledge.topVisits);
});

test.each([{ game: 'go', size: 9 }, { game: 'blockgo' }, { game: 'margo', size: 5 }])(
  '$game: level 1 mostly loses to a player that only captures, and to level 7',
  async (options) => {
    const random = new Random(1);
    const beginner = playerOf({ level: 1 });
    expect(await winsOf(options, 16, beginner, (game) => capturingMove(game, random))).toBeLessThan(
      8,
    );
    expect(await winsOf(options, 4, beginner, playerOf({ level: 7 }))).toBeLessThan(2);
  },
);
