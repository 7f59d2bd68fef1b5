import { copyFileSync, readFileSync } from 'node:fs';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createGame } from '../../src/index.js';
import { migrate, MIGRATIONS } from '../../src/server/store/migrations.js';
import { openDatabase } from '../../src/server/store/open.js';
import { Store } from '../../src/server/store/store.js';
import { queryPostgres } from '../../tools/support/postgres.js';
import { call, gameAt, GO_9, startGame } from './client.js';
import { DIALECTS, serveHere, useDatabases } from './setup.js';

const databases = useDatabases();
const sample = (name) => new URL(`../fixtures/server/${name}`, import.meta.url);

const GAME = {
  id: 'game',
  settings: {
    options: createGame(GO_9).options,
    blackSeat: 0,
    clock: null,
    swap: false,
    strict: true,
  },
  createdAt: 1_800_000_000_000,
  inviteHash: 'invite',
  tokenHashes: ['host', null],
};
const move = (name) => ({ type: 'move', move: name, seat: 0, at: 1_800_000_000_001 });

async function open(location) {
  const database = await openDatabase(location);
  onTestFinished(() => database.close());
  return { database, store: new Store(database.db) };
}

describe.each(DIALECTS)('on %s', (dialect) => {
  const openFresh = async () => open(await databases.fresh(dialect));

  test('a game comes back as it went in, and seats its first guest', async () => {
    const { store } = await openFresh();
    await store.addGame(GAME);
    expect([await store.game('game'), await store.game('other')]).toEqual([GAME, null]);
    await store.seatGuest('game', 'first');
    await store.seatGuest('game', 'second');
    expect((await store.game('game')).tokenHashes).toEqual(['host', 'first']);
  });

  test('a version is written once, and events come back in order', async () => {
    const { store } = await openFresh();
    await store.addGame(GAME);
    const events = Array.from({ length: 150 }, (_, index) => move(`'碁\u0000${index}`));
    const added = await Promise.all([
      store.addEvent('game', 1, events[0]),
      ...events.map((event, index) =>
        store.addEvent('game', index + 1, index ? event : move('B2')),
      ),
    ]);
    expect(added).toEqual([true, false, ...Array(149).fill(true)]);
    expect(await store.addEvent('game', 150, move('late'))).toBe(false);
    expect(await store.eventsAfter('game', 0)).toEqual(events);
    expect(await store.eventsAfter('game', 148)).toEqual(events.slice(148));
  });

  test('a deleted game takes its events along, and gets no more', async () => {
    const { store } = await openFresh();
    await store.addGame(GAME);
    await store.addEvent('game', 1, move('A1'));
    expect(await store.deleteIdleSince(GAME.createdAt + 2, 10)).toEqual(['game']);
    await expect(store.addEvent('game', 2, move('B2'))).rejects.toThrow(/foreign key/i);
    expect(await store.eventsAfter('game', 0)).toEqual([]);
  });

  test('secrets are stored only as hashes', async () => {
    const db = await databases.fresh(dialect);
    const game = await startGame((await serveHere({ db })).url);
    const rows = await (await open(db)).database.db.selectFrom('kokyu_games').selectAll().execute();
    expect(rows).toMatchObject([{ id: game.id }]);
    for (const secret of [game.invite, ...game.tokens])
      expect(JSON.stringify(rows)).not.toContain(secret);
  });

  test('a migration that fails leaves nothing behind, and a newer database is refused', async () => {
    const location = await databases.fresh(dialect);
    const { database } = await open(location);
    const withNext = (...statements) => [...MIGRATIONS, { [dialect]: statements }];
    const table = 'create table later (id text)';
    await expect(migrate(database, withNext(table, 'nonsense'))).rejects.toThrow(/syntax/);
    await migrate(database, withNext(table));
    await expect(openDatabase(location)).rejects.toThrow('needs a newer kokyu');
  });

  test.each(MIGRATIONS.map((_, index) => index + 1))(
    'a database of version %i plays on',
    async (version) => {
      const db = await databases.fresh(dialect);
      if (dialect === 'sqlite') copyFileSync(sample(`v${version}.sqlite`), db);
      else await queryPostgres(db, readFileSync(sample(`v${version}.postgres.sql`), 'utf8'));
      const games = JSON.parse(readFileSync(sample(`v${version}.json`), 'utf8'))[dialect];
      const { url } = await serveHere({ db, keepDays: 100_000 });
      const [counted, timed] = [games.counted, games.timed].map(({ id, tokens }) =>
        gameAt(url, id, tokens),
      );

      expect(await counted.state()).toMatchObject({
        moves: ['E5', 'A1', 'pass', 'pass'],
        blackSeat: 1,
        result: { winner: 'black', score: { black: 81, white: 7.5 } },
      });
      await timed.play('E5');
      expect(await timed.state()).toMatchObject({ moves: ['C3', 'A1', 'E5'], result: null });
      const { id, invite } = games.waiting;
      expect((await call(`${url}/api/games/${id}/join`, { invite })).body.color).toBe('white');
    },
  );
});

test('on postgres, a write that follows a timeout is committed', async () => {
  const url = await databases.fresh('postgres');
  const { store } = await open(url);
  const blocker = new pg.Client(url);
  await blocker.connect();
  await blocker.query('begin; lock table kokyu_pulse');
  await expect(store.beat(1, 0)).rejects.toThrow('timeout');
  await blocker.end();
  await store.addGame(GAME);
  expect((await queryPostgres(url, 'select id from kokyu_games')).rows).toEqual([{ id: 'game' }]);
});
