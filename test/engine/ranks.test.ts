import { expect, test } from 'vitest';
import { fitRanks } from '../../bench/engine/rank-curve.js';
import { Random } from '../../src/core/random.js';
import { createEngine } from '../../src/engine/node/index.js';
import { kyuOfLevel, levelForRank, levelNearest, parseRank } from '../../src/engine/ranks.js';
import { createGame } from '../../src/index.js';

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);

test.each([9, 13, 19])(
  'on a side of %i the ranks rise from 30 kyu to dan, from 20 kyu by three at most',
  (side) => {
    const kyus = LEVELS.map((level) => kyuOfLevel(level, [side, side]));
    expect(kyus[0]).toBe(30);
    expect(kyus.at(-1)).toBeLessThanOrEqual(0);
    kyus.slice(1).forEach((kyu, index) => {
      expect(kyu).toBeLessThanOrEqual(kyus[index]);
      expect(Math.min(20, kyus[index]) - kyu).toBeLessThanOrEqual(3);
    });
    for (const kyu of kyus) expect(kyus[levelNearest(kyu, [side, side]) - 1]).toBe(kyu);
  },
);

test('an unusual board takes the ranks of the nearest usual one', () => {
  const ranksOn = (sides) => LEVELS.map((level) => kyuOfLevel(level, sides));
  expect(ranksOn([5, 5])).toEqual(ranksOn([9, 9]));
  expect(ranksOn([19, 9])).toEqual(ranksOn([13, 13]));
  expect(ranksOn([25, 25])).toEqual(ranksOn([19, 19]));
});

test('ranks are read as people write them', () => {
  expect(['30k', '8K', '1k', '1d', '9D', '5 kyu', '2 dan'].map(parseRank)).toEqual([
    30, 8, 1, 0, -8, 5, -1,
  ]);
});

test.each(['31k', '0k', '0d', '10d', '8', 'k', '1p', '2.5k', '', 8, null])(
  'the rank %j is refused by name',
  async (rank) => {
    await expect(createEngine({ rank })).rejects.toMatchObject({
      name: 'OptionError',
      message: expect.stringMatching(/rank.*30k to 1k/),
    });
  },
);

async function openingOf(engineOptions, options) {
  const engine = await createEngine({ ...engineOptions, seed: 1 });
  const game = createGame(options);
  while (game.moves.length < 8) game.play(await engine.chooseMove(game, { visits: 4 }));
  await engine.close();
  return game.moves;
}

test('a rank plays Go as its nearest level does, and leaves the other games to the level', async () => {
  const go = { game: 'go', size: 13 };
  const ranked = await openingOf({ rank: '22k', level: 20 }, go);
  expect(ranked).toEqual(await openingOf({ level: levelNearest(22, [13, 13]) }, go));
  expect(ranked).not.toEqual(await openingOf({ level: 20 }, go));
  const margo = { game: 'margo', size: 5 };
  expect(await openingOf({ rank: '22k', level: 20 }, margo)).toEqual(
    await openingOf({ level: 20 }, margo),
  );
});

test('the benchmark recovers known ranks from games against bots', () => {
  const random = new Random(1);
  const truth = [16, 14, 11, 8, 6];
  const games = truth.flatMap((kyu, player) =>
    Array.from({ length: 120 }, () => {
      const botKyu = kyu - 2 + random.below(8);
      const chance = 1 / (1 + 10 ** ((64 * (kyu - botKyu)) / 400));
      return { player, botKyu, score: Number(random.fraction() < chance) };
    }),
  );
  fitRanks(truth.length, games).forEach((kyu, player) => {
    expect(Math.abs(kyu - truth[player])).toBeLessThan(1.2);
  });
});

test('a rank asks for a level in Go, on 19×19 unless a size is given, and in no other game', () => {
  expect(levelForRank(13, { game: 'go' })).toBe(levelNearest(13, [19, 19]));
  expect(levelForRank(13, { game: 'go', size: 9 })).toBe(levelNearest(13, [9, 9]));
  expect(levelForRank(13, { game: 'margo' })).toBeUndefined();
  expect(levelForRank(undefined, { game: 'go' })).toBeUndefined();
});
