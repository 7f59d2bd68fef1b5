import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { knowledgeOf, loadEvaluator } from '../../src/engine/games.js';
import { slotsOf } from '../../src/engine/net/encoder.js';
import { LeafEvaluation } from '../../src/engine/search/leaf-evaluation.js';
import { createGame } from '../../src/games/registry.js';
import { randomMove } from '../../tools/support/simple-players.js';

const LETTERS = { margo: 'ABCDEFGHI', blockgo: 'ABCDEFGHJ' };

function gameAfter(options, moves) {
  const game = createGame(options);
  for (const move of moves) game.play(move);
  return game;
}

function evaluated(evaluator, { position }, symmetry = 0) {
  const evaluation = new LeafEvaluation(position.moveLimit);
  const count = position.listMoves(evaluation.moves);
  const chance = Object.assign(new Random(1), { below: (limit) => symmetry % limit });
  evaluator.evaluate(position, evaluation.moves, count, evaluation, chance);
  const priors = Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      position.formatMove(evaluation.moves[at]),
      evaluation.priors[at],
    ]),
  );
  const best = Object.keys(priors).reduce((a, b) => (priors[b] > priors[a] ? b : a));
  return { value: evaluation.value, lead: evaluation.lead, priors, best };
}

const evaluationOf = async (game, symmetry?) =>
  evaluated(await loadEvaluator(game.position), game, symmetry);

/** On a board of nine letters and nine rows. */
function turnedMove(move, letters, symmetry) {
  const ends = move.split('-').map((end) => {
    const [x, y] = [letters.indexOf(end[0]), end[1] - 1];
    const mirrored = [symmetry & 2 ? 8 - x : x, symmetry & 1 ? 8 - y : y];
    return symmetry & 4 ? mirrored.reverse() : mirrored;
  });
  const corner = (pick) =>
    letters[pick(...ends.map(([x]) => x))] + (pick(...ends.map(([, y]) => y)) + 1);
  return ends.length > 1 ? `${corner(Math.min)}-${corner(Math.max)}` : corner(Math.min);
}

test.each([
  [{ game: 'margo', size: 5 }, 30],
  [{ game: 'blockgo' }, 10],
])('%j: turning the view is the same as turning the game', async (options, length) => {
  const [game, random] = [createGame(options), new Random(3)];
  while (game.moves.length < length) game.play(randomMove(game, random));
  for (let symmetry = 1; symmetry < 8; symmetry++) {
    const turn = (move) => turnedMove(move, LETTERS[options.game], symmetry);
    const viewed = await evaluationOf(game, symmetry);
    const played = await evaluationOf(gameAfter(options, game.moves.map(turn)));
    expect(played.lead).toBe(viewed.lead);
    for (const move of game.legalMoves())
      expect(played.priors[turn(move)]).toBe(viewed.priors[move]);
  }
});

test('a block that is turned on its side moves to the map of its new shape', () => {
  const spans = [
    [1, 3],
    [3, 1],
  ];
  const patches = [null, { x: 0, y: 1, span: [1, 3] }];
  expect([...slotsOf({ spans, patches }, 5, 0)]).toEqual([-1, 5]);
  expect([...slotsOf({ spans, patches }, 5, 2)]).toEqual([-1, 9]);
  expect([...slotsOf({ spans, patches }, 5, 4)]).toEqual([-1, 25 + 1]);
});

test('with no search, BlockGo opens with a large block and knows which way the handicap counts', async () => {
  const { best } = await evaluationOf(createGame({ game: 'blockgo' }));
  const { position } = createGame({ game: 'blockgo' });
  expect(position.placements.orientationOf[position.parseMove(best)].squares).toHaveLength(6);
  const [light, heavy] = await Promise.all(
    [-8, 8].map((komi) => evaluationOf(createGame({ game: 'blockgo', komi }))),
  );
  expect(light.lead - heavy.lead).toBeGreaterThan(10);
  expect(light.value).toBeGreaterThan(heavy.value);
});

test('with no search, Margo opens away from the edge and takes four balls', async () => {
  expect((await evaluationOf(createGame({ game: 'margo' }))).best).toMatch(/^[EGI][579]$/);
  const setup = {
    white: ['A5@0', 'C5@0', 'E1@0', 'G7@0'],
    black: ['A1@0', 'A3@0', 'C3@0', 'C1@0', 'G1@0'],
  };
  expect((await evaluationOf(createGame({ game: 'margo', size: 4, setup }))).best).toBe('E3');
});

test.each([
  [{ game: 'blockgo' }, true],
  [{ game: 'blockgo', komi: -10 }, true],
  [{ game: 'blockgo', komi: 20 }, false],
  [{ game: 'blockgo', size: 8 }, false],
  [{ game: 'blockgo', freePass: true }, false],
  [{ game: 'blockgo', blocks: [{ shape: [1, 2], count: 9 }] }, false],
  [{ game: 'margo', size: 4 }, true],
  [{ game: 'margo', size: 9, rules: 'browne' }, true],
  [{ game: 'margo', size: 3 }, false],
  [{ game: 'margo', firstCapture: true }, false],
])('%j is played by a network: %s', async (options, hasNetwork) => {
  const game = createGame(options);
  const plain = evaluated(knowledgeOf(game.position).heuristicEvaluator(game.position), game);
  expect((await evaluationOf(game)).lead !== plain.lead).toBe(hasNetwork);
});

test('each game has a network of at most 2 MB', () => {
  const files = readdirSync('networks').filter((file) => file.endsWith('.net'));
  expect(files).toEqual(['blockgo.net', 'go.net', 'margo.net']);
  for (const file of files) expect(statSync(`networks/${file}`).size).toBeLessThan(2e6);
});
