import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/index.js';
import { call, create, gameAt, GO_9, startGame } from './client.js';
import { eventually, serveHere } from './setup.js';

const newGame = async (request = {}) => startGame((await serveHere()).url, request);

describe('creating and joining', () => {
  test.each([
    [{ game: 'go' }, 'black', 'Q16'],
    [{ game: 'blockgo' }, 'black', 'C3-E4'],
    [{ game: 'margo' }, 'white', 'C5'],
  ])('%j can be played at once', async (options, first, move) => {
    const { url } = await serveHere();
    const created = await call(`${url}/api/games`, { options });
    expect(created.status).toBe(201);
    const { id, color, token, invite } = created.body;
    const joined = await call(`${url}/api/games/${id}/join`, { invite });
    expect([color, joined.body.color].sort()).toEqual(['black', 'white']);

    const game = gameAt(url, id, [token, joined.body.token]);
    const played = await game.move(color === first ? 0 : 1, 0, move.toLowerCase());
    expect(played).toMatchObject({ status: 200, body: { version: 1 } });
    expect(await game.state()).toMatchObject({
      options: createGame(options).options,
      moves: [move],
      turn: first === 'black' ? 'white' : 'black',
      phase: 'playing',
      result: null,
      version: 1,
    });
  });

  test('the maker gets the colour asked for, and by default either', async () => {
    const { url } = await serveHere();
    const colorFor = async (color) => (await create(url, { color })).body.color;
    expect(await Promise.all(['black', 'white', 'janken'].map(colorFor))).toEqual([
      'black',
      'white',
      null,
    ]);
    const drawn = await Promise.all(Array(40).fill(undefined).map(colorFor));
    expect(new Set(drawn)).toEqual(new Set(['black', 'white']));
  });

  test('looking takes no seat, and only the same key gets the seat again', async () => {
    const { url } = await serveHere();
    const { id, invite } = (await create(url)).body;
    const join = (body) => call(`${url}/api/games/${id}/join`, body);
    expect((await call(`${url}/api/games/${id}`)).body.joined).toBe(false);
    expect(await join({ invite: 'guess' })).toMatchObject({ status: 403, code: 'bad-invite' });

    const first = await join({ invite, key: 'mine' });
    expect(first.status).toBe(200);
    expect(await join({ invite, key: 'mine' })).toMatchObject({ status: 200, body: first.body });
    expect(await join({ invite, key: 'other' })).toMatchObject({ status: 409, code: 'seat-taken' });
    expect(await join({ invite })).toMatchObject({ status: 409, code: 'seat-taken' });
  });
});

describe('moves', () => {
  test('a repeated request is answered 200 and played once, however late', async () => {
    const game = await newGame();
    const answers = await Promise.all([game.move(0, 0, 'E5'), game.move(0, 0, 'e5')]);
    await game.play('C3');
    answers.push(await game.move(0, 0, 'E5', 0));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(await game.state()).toMatchObject({ moves: ['E5', 'C3'], version: 2 });
  });

  test.each([
    ['out of turn', [0, 1, 'C3'], 409, 'not-your-turn'],
    ['a stale ply', [1, 0, 'C3'], 409, 'stale-ply'],
    ['a ply to come', [1, 2, 'C3'], 409, 'stale-ply'],
    ["a repeat of the other player's move", [1, 0, 'E5'], 409, 'stale-ply'],
    ['a stale version', [1, 1, 'C3', 0], 409, 'stale-version'],
    ['a version to come', [1, 1, 'C3', 2], 409, 'stale-version'],
    ['a taken point', [1, 1, 'E5'], 422, 'occupied'],
    ['a point off the board', [1, 1, 'K3'], 422, 'off-board'],
    ['no move at all', [1, 1, '<b>\u0000'], 422, 'bad-notation'],
  ])('%s is refused and changes nothing', async (_, request, status, code) => {
    const game = await newGame();
    await game.play('E5');
    expect(await game.move(...request)).toMatchObject({ status, code });
    expect(await game.state()).toMatchObject({ moves: ['E5'], version: 1 });
  });

  test('a late repeat cannot bring back a move that was taken back', async () => {
    const game = await newGame();
    await game.move(0, 0, 'E5', 0);
    await game.act(0, { type: 'takeback' });
    expect((await game.act(0, { type: 'answer-takeback', accept: true })).status).toBe(409);
    await game.act(1, { type: 'answer-takeback', accept: true });
    expect(await game.move(0, 0, 'E5', 0)).toMatchObject({ status: 409, code: 'stale-version' });
    expect((await game.state()).moves).toEqual([]);
    expect((await game.move(0, 0, 'E5', 3)).status).toBe(200);
  });

  test('a greeting and a move may cross', async () => {
    const game = await newGame();
    await game.act(1, { type: 'greet', greeting: 'hello' });
    expect((await game.move(0, 0, 'E5', 0)).status).toBe(200);
    expect((await game.act(1, { type: 'greet', greeting: 'oops', version: 1 })).status).toBe(200);
    expect((await game.state()).version).toBe(3);
  });
});

describe('other actions', () => {
  test('janken shows no hand until both are in, and is played again on a tie', async () => {
    const game = await newGame({ color: 'janken' });
    await game.act(0, { type: 'janken', hand: 'scissors' });
    const stream = await game.watch();
    await eventually(() => stream.ids).toEqual([1]);
    expect(stream.text + JSON.stringify(await game.state())).not.toContain('scissors');
    expect((await game.act(0, { type: 'janken', hand: 'rock' })).status).toBe(409);
    await game.act(1, { type: 'janken', hand: 'scissors', version: 0 });
    expect(await game.state()).toMatchObject({ phase: 'janken', blackSeat: null });
    expect((await game.move(0, 0, 'E5')).status).toBe(409);

    await game.act(1, { type: 'janken', hand: 'paper', version: 2 });
    await game.act(0, { type: 'janken', hand: 'rock', version: 2 });
    expect(await game.state()).toMatchObject({ phase: 'playing', blackSeat: 1 });
    await eventually(() => stream.events[3]).toMatchObject({ hand: 'rock', otherHand: 'paper' });
    expect(stream.events[2]).not.toHaveProperty('hand');
  });

  test('after a swap the first player moves again, and a repeat is still known', async () => {
    const game = await newGame({ options: { game: 'margo', size: 4 }, color: 'white', swap: true });
    await game.play('C3');
    await game.act(1, { type: 'swap' });
    expect((await game.move(0, 0, 'C3')).status).toBe(200);
    expect((await game.move(1, 1, 'A1')).code).toBe('not-your-turn');
    expect((await game.move(0, 1, 'A1')).status).toBe(200);
  });

  test('a do-over loses a strict game', async () => {
    const game = await newGame({ options: { game: 'blockgo' }, strict: true });
    await game.play('A1');
    expect((await game.act(0, { type: 'takeback' })).code).toBe('not-allowed');
    await game.act(0, { type: 'do-over' });
    expect((await game.state()).result).toEqual({ winner: 'white', reason: 'foul' });
  });

  test('resigning ends the game, once', async () => {
    const game = await newGame();
    await game.play('E5');
    expect((await game.act(1, { type: 'resign', version: 0 })).code).toBe('stale-version');
    for (const _ of [1, 2]) {
      expect((await game.act(1, { type: 'resign', version: 1 })).body).toEqual({ version: 2 });
    }
    expect((await game.state()).result).toEqual({ winner: 'black', reason: 'resignation' });
    expect(await game.move(1, 1, 'C3')).toMatchObject({ status: 422, code: 'game-over' });
  });

  test('nobody accepts a count that they have not seen', async () => {
    const game = await newGame({ options: { ...GO_9, rules: 'chinese', komi: 0.5 } });
    await game.play('E5 A1 pass pass');
    await game.act(1, { type: 'resume' });
    await game.play('pass pass');
    const { version } = await game.state();
    expect((await game.act(0, { type: 'mark', dead: ['B7'] })).status).toBe(400);
    await game.act(0, { type: 'mark', dead: ['A1'] });
    expect((await game.act(1, { type: 'accept', version })).code).toBe('stale-version');

    await Promise.all(
      [0, 1].map((seat) => game.act(seat, { type: 'accept', version: version + 1 })),
    );
    expect(await game.state()).toMatchObject({
      phase: 'finished',
      result: { winner: 'black', score: { black: 81, white: 0.5 } },
    });
  });

  test.each([
    ['changes the colours', GO_9, 1],
    ['leaves a handicap with its player', { ...GO_9, handicap: 2 }, 0],
  ])('a rematch needs both players and %s', async (_, options, blackSeat) => {
    const { url } = await serveHere();
    const game = await startGame(url, { options });
    const stream = await game.watch();
    expect((await game.act(0, { type: 'rematch' })).code).toBe('not-allowed');
    await game.act(0, { type: 'resign' });
    for (const seat of [0, 0, 1, 1]) await game.act(seat, { type: 'rematch' });
    expect((await game.state()).version).toBe(3);
    await eventually(() => stream.ids).toEqual([1, 2, 3]);
    expect(stream.events[1].next).toBeUndefined();

    const next = gameAt(url, stream.events[2].next, game.tokens);
    await next.play('E5');
    expect(await next.state()).toMatchObject({ moves: ['E5'], blackSeat, joined: true });
  });
});

describe('events', () => {
  test('a stream gives the past, then the present, and resumes after a version', async () => {
    const game = await newGame();
    await game.play('E5 C3');
    const whole = await game.watch();
    const resumed = await game.watch('?after=0', { 'Last-Event-ID': '1' });
    const late = await game.watch('?after=2');
    await game.play('G7');
    await eventually(() => [whole.ids, resumed.ids, late.ids]).toEqual([[1, 2, 3], [2, 3], [3]]);
    expect(whole.response.headers.get('Content-Type')).toBe('text/event-stream');
    expect(late.events).toEqual([
      { version: 3, type: 'move', move: 'G7', seat: 0, at: expect.any(Number) },
    ]);
  });

  test('a stream that asks for the status hears of the join', async () => {
    const { url } = await serveHere();
    const { id, invite } = (await create(url)).body;
    const stream = await gameAt(url, id, []).watch('?status');
    await eventually(() => stream.statuses[0]).toMatchObject({ joined: false, version: 0 });
    await call(`${url}/api/games/${id}/join`, { invite });
    await eventually(() => stream.statuses.at(-1).joined).toBe(true);
  });
});
