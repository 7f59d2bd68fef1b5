import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { call, create, gameAt, startGame } from './client.js';
import { DIALECTS, serveHere, useDatabases } from './setup.js';

const SECOND = 1000;
const DAY = 86_400 * SECOND;
const FISCHER = { kind: 'fischer', mainMs: 10 * SECOND, incrementMs: 3 * SECOND };
const BYOYOMI = { kind: 'byoyomi', mainMs: 2 * SECOND, periodMs: 5 * SECOND, periods: 2 };

const databases = useDatabases();

// Only the date is the test's to move. The server's timers run as ever.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const skip = (ms) => vi.setSystemTime(Date.now() + ms);

/** Lets time pass with the server up: a request about a running clock makes it note that. */
async function think(game, seconds) {
  for (let passed = 0; passed < seconds; passed += 2) {
    skip(2 * SECOND);
    await game.state();
  }
}

/** Unlike vitest's own polling, this leaves the date alone. */
async function until(condition) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 20));
}

const mainSeconds = async (game) =>
  (await game.state()).clocks.map(({ mainMs }) => mainMs / SECOND);

test('a clock waits for the second player and the first move', async () => {
  const { url } = await serveHere();
  const { id, token } = (await create(url, { clock: FISCHER })).body;
  expect((await gameAt(url, id, [token]).move(0, 0, 'E5')).code).toBe('not-joined');

  const game = await startGame(url, { clock: FISCHER });
  await think(game, 20);
  await game.play('E5');
  await think(game, 4);
  await game.play('C3');
  expect(await mainSeconds(game)).toEqual([13, 9]);
});

test('byo-yomi uses up its periods, and then the move is too late', async () => {
  const game = await startGame((await serveHere()).url, { clock: BYOYOMI });
  await game.play('E5');
  await think(game, 8);
  expect((await game.state()).clocks[1]).toEqual({ mainMs: 0, periods: 1, periodMs: 4 * SECOND });
  await think(game, 2);
  skip(2 * SECOND);
  expect((await game.move(1, 1, 'C3')).code).toBe('game-over');
  expect((await game.state()).result).toEqual({ winner: 'black', reason: 'time' });
});

test('watchers hear of a loss on time although nobody asks', async () => {
  const game = await startGame((await serveHere()).url, { clock: FISCHER });
  await game.play('E5');
  await think(game, 8);
  const stream = await game.watch('?after=1');
  skip(2 * SECOND);
  await until(() => stream.events.length > 0);
  expect(stream.events).toMatchObject([{ type: 'timeout' }]);
});

describe.each(DIALECTS)('on %s', (dialect) => {
  test('time in which the server was down is given back once, with three seconds to reconnect', async () => {
    const db = await databases.fresh(dialect);
    let server = await serveHere({ db });
    let game = await startGame(server.url, { clock: FISCHER });
    await game.play('E5');
    await think(game, 4);
    for (const [downtime, left] of [
      [DAY, 9],
      [2 * SECOND, 10],
      [0, 10],
    ]) {
      await server.stop();
      skip(downtime);
      server = await serveHere({ db });
      game = game.via(server.url);
      expect(await mainSeconds(game)).toEqual([13, left]);
    }
    await think(game, 12);
    expect((await game.state()).result).toEqual({ winner: 'black', reason: 'time' });
  });

  test('a sleeping computer counts as down', async () => {
    const { url } = await serveHere({ db: await databases.fresh(dialect) });
    const game = await startGame(url, { clock: FISCHER });
    await game.play('E5');
    await think(game, 2);
    skip(DAY);
    expect((await game.move(1, 1, 'C3')).status).toBe(200);
    expect(await mainSeconds(game)).toEqual([13, 13]);
  });

  test('the clock runs on while another process is up', async () => {
    const db = await databases.fresh(dialect);
    const [first, second] = [await serveHere({ db }), await serveHere({ db })];
    const game = await startGame(first.url, { clock: FISCHER });
    await game.play('E5');
    await first.stop();
    await think(game.via(second.url), 6);
    expect(await mainSeconds(game.via((await serveHere({ db })).url))).toEqual([13, 4]);
  });

  test('a game expires 90 days after its last action', async () => {
    const db = await databases.fresh(dialect);
    const before = await serveHere({ db });
    const [unplayed, abandoned, slow] = await Promise.all(
      [1, 2, 3].map(() => startGame(before.url)),
    );
    await abandoned.play('E5');
    skip(2 * DAY);
    await slow.play('E5');
    await before.stop();
    skip(89 * DAY);

    const { url, logs } = await serveHere({ db });
    await until(() => logs.some(({ event }) => event === 'expired'));
    const statusOf = async (game) => (await call(game.via(url).path)).status;
    expect(await Promise.all([unplayed, abandoned, slow].map(statusOf))).toEqual([404, 404, 200]);
  });
});
