import Libsql from 'libsql';
import { describe, expect, test } from 'vitest';
import { PASSWORD, queryPostgres } from '../../tools/support/postgres.js';
import { call, create, startGame } from './client.js';
import { killDuringPlay } from './crash.js';
import {
  DIALECTS,
  eventually,
  serveApart,
  serveHere,
  temporaryDatabase,
  useDatabases,
} from './setup.js';

const databases = useDatabases();
const POINTS = [...'ABCDEFGHJKLMNOPQRST'].flatMap((column) =>
  [1, 3, 5, 7, 9].map((row) => column + row),
);

test('kills during play lose no acknowledged move', () => killDuringPlay(temporaryDatabase(), 3));

describe.each(DIALECTS)('two processes on %s', (dialect) => {
  test('of ten racing moves or joins one succeeds, and watchers on both see it', async () => {
    const db = await databases.fresh(dialect);
    const urls = (await Promise.all([serveApart({ db }), serveApart({ db })])).map(
      ({ url }) => url,
    );
    const race = async (send) => {
      const answers = await Promise.all(Array.from({ length: 10 }, (_, n) => send(urls[n % 2], n)));
      const statuses = answers.map(({ status }) => status);
      expect(statuses.toSorted()).toEqual([200, ...Array(9).fill(409)]);
      return statuses.indexOf(200);
    };

    const game = await startGame(urls[0], { options: { game: 'go' } });
    const streams = await Promise.all(urls.map((url) => game.via(url).watch()));
    const played = [];
    for (let ply = 0; ply < 5; ply++) {
      const winner = await race((url, n) => game.via(url).move(ply % 2, ply, POINTS[10 * ply + n]));
      played.push(POINTS[10 * ply + winner]);
    }
    await game.via(urls[1]).move(1, 5, 'T19');
    for (const stream of streams) {
      await eventually(() => stream.events.map(({ move }) => move)).toEqual([...played, 'T19']);
    }

    const { id, invite } = (await create(urls[0])).body;
    await race((url, n) => call(`${url}/api/games/${id}/join`, { invite, key: `key ${n}` }));
  });
});

test('the database goes away and returns: a 503, then play goes on', async () => {
  const db = await databases.fresh('postgres');
  const [first, second] = [await serveHere({ db }), await serveHere({ db })];
  const game = await startGame(first.url);
  const stream = await game.via(second.url).watch();
  await game.play('E5');

  await databases.postgres.halt();
  const answers = [
    await game.move(1, 1, 'C3'),
    await call(game.path),
    await call(`${first.url}/healthz`),
  ];
  await databases.postgres.start();
  expect(answers).toMatchObject(Array(3).fill({ status: 503, code: 'unavailable' }));

  await eventually(async () => (await game.move(1, 1, 'C3')).status).toBe(200);
  await eventually(() => stream.ids).toEqual([1, 2]);
  await game.play('G7');
  await eventually(() => stream.ids).toEqual([1, 2, 3]);
  expect((await call(`${first.url}/healthz`)).status).toBe(200);
  expect(first.logs.map(({ event }) => event)).toContain('database-unavailable');
  expect(JSON.stringify(first.logs)).not.toContain(PASSWORD);
});

test('a process that missed a notice catches up', async () => {
  const db = await databases.fresh('postgres');
  const [first, second] = [await serveHere({ db }), await serveHere({ db })];
  const game = await startGame(first.url);
  const stream = await game.via(second.url).watch();
  await queryPostgres(db, 'alter table kokyu_events disable trigger kokyu_event_added');
  await game.play('E5');
  expect((await game.via(second.url).move(1, 1, 'C3')).status).toBe(200);
  await eventually(() => stream.ids).toEqual([1, 2]);
});

test('a full disk: an error, and no damage', async () => {
  const db = temporaryDatabase();
  // No file of this process may grow past 400 blocks, so writes fail part of the way through.
  const full = await serveApart({ db, wrapper: ['sh', '-c', 'ulimit -f 400; exec "$@"', 'sh'] });
  const game = await startGame(full.url, { options: { game: 'go' } });
  let ply = 0;
  let answer;
  while ((answer = await game.move(ply % 2, ply, POINTS[ply])).status === 200) ply++;
  expect(answer).toMatchObject({ status: 503, code: 'unavailable' });
  expect((await create(full.url)).status).toBe(503);
  expect((await game.state()).moves).toEqual(POINTS.slice(0, ply));
  await full.stop('SIGKILL');

  const after = game.via((await serveApart({ db })).url);
  expect((await after.state()).moves).toEqual(POINTS.slice(0, ply));
  expect((await after.move(ply % 2, ply, POINTS[ply])).status).toBe(200);
  expect(new Libsql(db).prepare('pragma integrity_check').raw().get()).toEqual(['ok']);
});
