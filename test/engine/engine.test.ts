import { spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import * as entry from '../../src/engine/node/index.js';
import { createGame } from '../../src/index.js';

const { createEngine } = entry;
const GAMES = [{ game: 'go', size: 9 }, { game: 'blockgo' }, { game: 'margo', size: 5 }];
const FOREVER = { timeMs: 3_600_000 };

async function lastOf(reports) {
  let last;
  for await (const report of reports) last = report;
  return last;
}

let engine;
beforeAll(async () => {
  engine = await createEngine({ seed: 1 });
});
afterAll(() => engine.close());

test('exports only createEngine and its error', () => {
  expect(Object.keys(entry).sort()).toEqual(['ModelError', 'createEngine']);
});

describe.each(GAMES)('$game', (options) => {
  test.each([{ visits: 1 }, { visits: 30 }, { timeMs: 0 }, { timeMs: 20 }])(
    'chooses a legal move with %j and leaves the game as it was',
    async (limits) => {
      const game = createGame(options);
      game.play(game.legalMoves()[7]);
      const before = game.toJSON();
      expect(game.legalMoves()).toContain(await engine.chooseMove(game, limits));
      expect(game.toJSON()).toEqual(before);
    },
  );

  test('analyses for exactly the visits asked, with lines that can be played', async () => {
    const game = createGame(options);
    const { visits, candidates, winRate, ownership } = await lastOf(
      engine.analyze(game, { visits: 60 }),
    );
    expect(visits).toBe(60);
    expect(candidates.reduce((sum, each) => sum + each.visits, 0)).toBe(59);
    expect(winRate).toBeGreaterThan(0);
    expect(winRate).toBeLessThan(1);
    expect(Object.keys(ownership)).toHaveLength(options.game === 'go' ? 81 : 0);
    for (const { move, pv } of candidates) {
      const line = game.clone();
      expect(pv[0]).toBe(move);
      for (const each of pv) line.play(each);
    }
  });

  test('with a seed and visits, the answer repeats whatever was asked between', async () => {
    const game = createGame(options);
    const first = await lastOf(engine.analyze(game, { visits: 50 }));
    await engine.chooseMove(game, { timeMs: 20 });
    expect(await lastOf(engine.analyze(game, { visits: 50 }))).toEqual(first);
  });
});

test('another engine with the seed repeats the answer, and one with another seed does not', async () => {
  const ask = (each) => lastOf(each.analyze(createGame({ game: 'blockgo' }), { visits: 50 }));
  const [same, other] = await Promise.all([createEngine({ seed: 1 }), createEngine({ seed: 2 })]);
  const answer = await ask(engine);
  expect(await ask(same)).toEqual(answer);
  expect(await ask(other)).not.toEqual(answer);
  await Promise.all([same.close(), other.close()]);
});

test.each([
  [{ level: 0 }, /level.*1 to 20, or "max"/],
  [{ level: 21 }, /level/],
  [{ level: '5' }, /level/],
  [{ level: 2.5 }, /level/],
  [{ threads: 0 }, /threads.*1 to 64/],
  [{ seed: 'x' }, /seed/],
  [{ model: 3 }, /model/],
  [{ model: 'no/such/file.bin.gz' }, /model.*no\/such\/file/],
  [{ depth: 3 }, /"depth".*takes only level, rank, threads, seed, model/],
  [null, /options/],
])('refuses the options %j', async (options, message) => {
  const error = await createEngine(options).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'OptionError', message: expect.stringMatching(message) });
});

test.each([
  [{ timeMs: -1 }, /timeMs/],
  [{ timeMs: NaN }, /timeMs/],
  [{ visits: 0 }, /visits/],
  [{ visits: 1.5 }, /visits/],
  [{ signal: {} }, /signal/],
  [{ time: 5 }, /"time"/],
])('refuses the limits %j', async (limits, message) => {
  const game = createGame(GAMES[0]);
  await expect(engine.chooseMove(game, limits)).rejects.toThrow(message);
  expect(() => engine.analyze(game, limits)).toThrow(message);
});

test('refuses what is no game, and a game with no legal move', async () => {
  await expect(engine.chooseMove({ game: 'go' })).rejects.toThrow(/a game from createGame/);
  const game = createGame(GAMES[0]);
  game.play('pass');
  game.play('pass');
  await expect(engine.chooseMove(game)).rejects.toThrow(/the game is counting/);
  game.resume();
  expect(game.legalMoves()).toContain(await engine.chooseMove(game, { visits: 5 }));
});

test('the analysis of a finished game is its result', async () => {
  const game = createGame({ game: 'blockgo', blocks: [{ shape: [1, 1], count: 1 }] });
  game.play('E5');
  expect(await lastOf(engine.analyze(game))).toMatchObject({ winRate: 1, candidates: [] });
});

test('an abort rejects with its reason, and the engine goes on', async () => {
  const game = createGame(GAMES[0]);
  const reason = new Error('enough');
  await expect(engine.chooseMove(game, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  const controller = new AbortController();
  const limits = { ...FOREVER, signal: controller.signal };
  const calls = [engine.chooseMove(game, limits), lastOf(engine.analyze(game, limits))];
  setTimeout(() => controller.abort(reason), 30);
  await Promise.all(calls.map((call) => expect(call).rejects.toBe(reason)));
  expect(game.legalMoves()).toContain(await engine.chooseMove(game, { visits: 5 }));
});

test('calls overlap, each for the position that it was given, even during an endless analysis', async () => {
  const games = GAMES.flatMap((options) => [createGame(options), createGame(options)]);
  const alone = [];
  for (const game of games) alone.push(await engine.chooseMove(game, { visits: 40 }));
  for await (const _ of engine.analyze(createGame(GAMES[0]))) {
    const together = games.map((game) => engine.chooseMove(game, { visits: 40 }));
    games.forEach((game, index) => game.play(alone[index]));
    expect(await Promise.all(together)).toEqual(alone);
    break;
  }
});

test('closing rejects the calls under way and all later ones, and may be done twice', async () => {
  const closing = await createEngine();
  const game = createGame(GAMES[0]);
  const underWay = expect(closing.chooseMove(game, FOREVER)).rejects.toThrow(
    'The engine is closed.',
  );
  await closing.chooseMove(game, { visits: 2 });
  await Promise.all([closing.close(), closing.close(), underWay]);
  await expect(closing.chooseMove(game)).rejects.toThrow('The engine is closed.');
  await expect(lastOf(closing.analyze(game))).rejects.toThrow('The engine is closed.');
});

test('several threads share the visits of one search', async () => {
  const threaded = await createEngine({ threads: 3 });
  for (const options of GAMES) {
    const game = createGame(options);
    const { visits, candidates } = await lastOf(threaded.analyze(game, { visits: 300 }));
    expect(visits).toBe(300);
    expect(candidates.reduce((sum, each) => sum + each.visits, 0)).toBe(299);
    expect(game.legalMoves()).toContain(await threaded.chooseMove(game, { timeMs: 30 }));
  }
  await threaded.close();
});

test('a program ends without closing its engine, but not before it has its answers', () => {
  const program = `
    import { createGame } from '${pathToFileURL('dist/index.js')}';
    import { createEngine } from '${pathToFileURL('dist/engine.js')}';
    const engine = await createEngine({ threads: 2 });
    const game = createGame({ game: 'margo' });
    for await (const report of engine.analyze(game)) break;
    await engine.analyze(game)[Symbol.asyncIterator]().next();
    await engine.chooseMove(game, { timeMs: 3600000, signal: AbortSignal.timeout(20) }).catch(() => {});
    engine.chooseMove(game, { timeMs: 50 }).then((move) => console.log(game.whyIllegal(move)));`;
  const words = ['--input-type=module', '-e', program];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, {
    encoding: 'utf8',
    timeout: 50_000,
  });
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: 'null\n', stderr: '' });
});
