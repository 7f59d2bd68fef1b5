import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { createEngine } from '../../src/engine/node/index.js';
import { mostHandicapStones } from '../../src/games/go/handicap.js';
import { GO_RULES } from '../../src/games/go/rule-sets.js';
import { createGame } from '../../src/games/registry.js';
import { playOut } from '../engine/support.js';

const GAMES = 1000;
const random = new Random(1);
const from = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

function goOptions([width, height], rules) {
  const most = mostHandicapStones(width, height);
  const handicap = random.fraction() < 0.3 ? random.below(most + 1) : 0;
  return { game: 'go', size: [width, height], rules, handicap };
}

const goOn = (sizes) => sizes.flatMap((size) => GO_RULES.map((rules) => goOptions(size, rules)));
const OTHERS = [
  ...from(2, 25).flatMap((size) =>
    [false, true].map((freePass) => ({ game: 'blockgo', size, freePass })),
  ),
  ...from(3, 9).flatMap((size) =>
    ['standard', 'browne'].flatMap((rules) =>
      [false, true].map((firstCapture) => ({ game: 'margo', size, rules, firstCapture })),
    ),
  ),
];
const EVERY_KIND = [
  ...goOn(from(2, 25).map((side) => [side, side])),
  ...goOn([
    [2, 25],
    [9, 5],
    [7, 13],
  ]),
  ...OTHERS,
];
/** The rest of the thousand are the boards that people play on most, and that are quick. */
const USUAL = [
  ...goOn(from(5, 9).map((side) => [side, side])),
  ...Array(15).fill({ game: 'blockgo' }),
  ...OTHERS.filter(({ game, size }) => game === 'margo' && size <= 7),
];

test('a thousand computer games all end, with no error and no growth in memory', async () => {
  const engines = await Promise.all([1, 5, 8, 'max'].map((level) => createEngine({ level })));
  onTestFinished(() => Promise.all(engines.map((engine) => engine.close())));
  const player = () => {
    const engine = random.pick(engines);
    return (game) => engine.chooseMove(game, { visits: game.position.moveLimit > 200 ? 1 : 4 });
  };
  const megabytes = [];
  for (let number = 0; number < GAMES; number++) {
    const game = createGame(EVERY_KIND[number] ?? random.pick(USUAL));
    await playOut(game, { black: player(), white: player() });
    expect(game.phase).toBe('finished');
    megabytes.push(process.memoryUsage.rss() / 1e6);
  }
  // Garbage comes and goes, so the troughs are compared.
  const [earlier, later] = [megabytes.slice(300, 500), megabytes.slice(800)].map((part) =>
    Math.min(...part),
  );
  expect(later).toBeLessThan(1.25 * earlier);
});
