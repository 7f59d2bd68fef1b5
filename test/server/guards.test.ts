import { describe, expect, test } from 'vitest';
import { call, create, gameAt, GO_9, startGame } from './client.js';
import { eventually, serveHere } from './setup.js';

describe('secrets', () => {
  test("a watcher, an invitation and another game's player can do nothing", async () => {
    const { url } = await serveHere();
    const [game, other] = [await startGame(url), await startGame(url)];
    for (const token of ['', 'made-up', game.invite, game.id, other.tokens[0]]) {
      const stranger = gameAt(url, game.id, [token]);
      expect(await stranger.move(0, 0, 'E5')).toMatchObject({ status: 401, code: 'bad-token' });
      expect((await stranger.act(0, { type: 'resign' })).status).toBe(401);
    }
    expect((await call(`${game.path}/moves`, { ply: 0, move: 'E5' })).status).toBe(401);
    expect((await game.state()).version).toBe(0);
  });

  test('no secret is shown to watchers or logged, even one put into a URL', async () => {
    const { url, logs } = await serveHere({ logRequests: true });
    const game = await startGame(url);
    const stream = await game.watch(`?status&token=${game.tokens[0]}`);
    await call(`${url}/api/games/${game.tokens[1]}`);
    await call(`${url}/${game.invite}`);
    await game.play('E5');
    await eventually(() => stream.ids).toEqual([1]);

    const shown = JSON.stringify([await game.state(), stream.text, logs]);
    for (const secret of [game.invite, ...game.tokens]) {
      expect(Buffer.from(secret, 'base64url').length).toBeGreaterThanOrEqual(16);
      expect(shown).not.toContain(secret);
    }
    expect(logs).toContainEqual(
      expect.objectContaining({ route: '/api/games/:id/moves', status: 200 }),
    );
  });
});

describe('bad requests', () => {
  test.each([
    ['', '{"options":', 'not valid JSON'],
    ['', 'null', 'must be a JSON object'],
    ['', {}, '"options" is missing'],
    ['', { options: { game: 'chess' } }, 'one of blockgo, go, margo'],
    ['', { options: { game: 'go', size: 1e9 } }, 'Invalid size'],
    ['', { options: { ...GO_9, setup: { black: ['Z9'] } } }, 'setup.black'],
    ['', { options: GO_9, colour: 'black' }, 'no field "colour"'],
    ['', { options: GO_9, color: 'red' }, 'Invalid color'],
    ['', { options: GO_9, clock: { kind: 'hourglass' } }, 'clock.kind'],
    ['', { options: GO_9, clock: { kind: 'fischer', mainMs: 0, incrementMs: 0 } }, 'clock.mainMs'],
    ['/join', { invite: 7 }, 'Invalid invite'],
    ['/moves', { ply: -1, move: 'E5' }, 'Invalid ply'],
    ['/moves', { ply: 0.5, move: 'E5' }, 'expected an integer'],
    ['/moves', { ply: 0, move: ['E5'] }, 'Invalid move'],
    ['/actions', { type: 'resign' }, '"version" is missing'],
    ['/actions', { version: 0, type: 'timeout' }, 'Invalid type'],
    ['/actions', { version: 0, type: 'resign', seat: 1 }, 'no field "seat"'],
    ['/actions', { version: 0, type: 'greet', greeting: '<b>hi</b>' }, 'Invalid greeting'],
  ])('POST %s %j is told: %s', async (route, body, message) => {
    const { url } = await serveHere();
    const game = await startGame(url);
    const path = route ? game.path + route : `${url}/api/games`;
    const answer = await call(path, body, { Authorization: `Bearer ${game.tokens[0]}` });
    expect(answer).toMatchObject({ status: 400, code: 'bad-request' });
    expect(answer.body.error.message).toContain(message);
  });

  test('what does not exist is a 404 in JSON', async () => {
    const { url } = await serveHere();
    for (const id of ['A'.repeat(16), "x'--", '%00', '%E0%A4%A']) {
      for (const route of ['', '/events']) {
        expect((await call(`${url}/api/games/${id}${route}`)).code).toBe('no-such-game');
      }
    }
    expect(await call(`${url}/api/nothing`)).toMatchObject({ status: 404, code: 'not-found' });
  });

  test('a stream cannot resume from something that is no version', async () => {
    const game = await startGame((await serveHere()).url);
    expect((await call(`${game.path}/events`, undefined, { 'Last-Event-ID': 'x' })).status).toBe(
      400,
    );
  });
});

describe('limits', () => {
  test('a class of 30 behind one address meets none', async () => {
    const { url } = await serveHere();
    const pupils = Array.from({ length: 30 }, async () => {
      const game = await startGame(url);
      const streams = await Promise.all([game.watch(), game.watch(), game.watch()]);
      await game.play('E5');
      return streams.map(({ response }) => response.status);
    });
    expect(new Set((await Promise.all(pupils)).flat())).toEqual(new Set([200]));
  });

  test('a large body is refused, whether or not it states its length', async () => {
    const { url } = await serveHere();
    const body = JSON.stringify({ options: GO_9 }).padEnd(70_000);
    expect(await call(`${url}/api/games`, body)).toMatchObject({ status: 413, code: 'too-large' });
    const inChunks = (text) =>
      fetch(`${url}/api/games`, {
        method: 'POST',
        body: new Blob([text]).stream(),
        duplex: 'half',
      });
    expect((await inChunks(body)).status).toBe(413);
    expect((await inChunks(body.trim())).status).toBe(201);
  });

  test('board and case', async () => {
    const { url } = await serveHere({ maxBoard: 13, maxBlocks: 18 });
    const messageFor = async (options) => (await create(url, { options })).body.error?.message;
    expect(await messageFor({ game: 'go', size: [9, 14] })).toContain('at most 13');
    const blocks = [{ shape: [1, 1], count: 19 }];
    expect(await messageFor({ game: 'blockgo', blocks })).toContain('at most 18');
    expect(await messageFor({ game: 'blockgo', size: 13 })).toBeUndefined();
  });

  test("one player's actions use up nothing of the other's, and resigning remains", async () => {
    const game = await startGame((await serveHere({ maxMoves: 2, maxActions: 1 })).url);
    const greet = { type: 'greet', greeting: 'hello' };
    await game.act(0, greet);
    expect((await game.act(0, greet)).code).toBe('too-many-actions');
    expect((await game.act(1, greet)).status).toBe(200);
    await game.play('E5 C3');
    expect((await game.move(0, 2, 'G7')).code).toBe('too-many-moves');
    expect((await game.act(0, { type: 'resign' })).status).toBe(200);
  });

  test.each([{ maxStreamsPerAddress: 1 }, { maxStreams: 1 }])(
    '%j, until one closes',
    async (limit) => {
      const game = await startGame((await serveHere(limit)).url);
      const first = await game.watch();
      expect(await call(`${game.path}/events`)).toMatchObject({
        status: 429,
        code: 'too-many-streams',
      });
      first.close();
      await eventually(async () => (await game.watch()).response.status).toBe(200);
    },
  );

  test('games by address, which a header cannot change', async () => {
    const { url } = await serveHere({ maxGamesPerAddress: 1 });
    await create(url);
    const refused = await create(url, {}, { 'X-Forwarded-For': '192.0.2.1' });
    expect(refused).toMatchObject({ status: 429, code: 'too-many-games' });
    expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
  });

  test('behind a proxy, the address is the one that the proxy saw', async () => {
    const { url } = await serveHere({ maxGamesPerAddress: 1, trustProxy: true });
    for (const [forwarded, status] of [
      ['192.0.2.1', 201],
      ['192.0.2.2', 201],
      ['192.0.2.3, 192.0.2.1', 429],
      ['::ffff:192.0.2.2', 429],
      ['2001:db8::1', 201],
      ['2001:db8:0:0:5::2', 429],
      ['2001:db8:0:1::1', 201],
    ]) {
      const answer = await create(url, {}, { 'X-Forwarded-For': forwarded });
      expect([forwarded, answer.status]).toEqual([forwarded, status]);
    }
  });
});
