import { describe, expect, test } from 'vitest';
import {
  expectMoves,
  expectNotice,
  play,
  serverState,
  sharedLink,
  useDevices,
} from '../browser/friend.js';
import { serveApart, temporaryDatabase } from '../server/setup.js';
import { button, expectAccessible, expectStatus, expectText } from '../support/app.js';

const device = useDevices();

async function invite(url, game, options = {}) {
  const [host, guest] = [await device(options), await device(options)];
  await host.goto(`${url}/#/friend/new/${game}`);
  const link = await sharedLink(host);
  await guest.goto(link);
  return { host, guest, link };
}

async function seatBoth(url, game) {
  const table = await invite(url, game);
  await button(table.guest, 'Join').click();
  return table;
}

/** The server does its part, and the answer never arrives. */
const loseAnswer = (page, pattern) =>
  page.route(pattern, async (route) => (await route.fetch(), route.abort()), { times: 1 });

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

describe('with a server', () => {
  test('over plain HTTP: janken, a greeting, a watcher, a takeback and a rematch', async () => {
    const { url } = await serveApart();
    // With our server as its proxy, the browser takes it for a host on the network.
    const network = { proxy: { server: url } };
    const { host, guest, link } = await invite('http://kokyu.test', 'blockgo', network);
    expect(await host.evaluate('isSecureContext')).toBe(false);
    await button(host, 'Copy the link').click();
    await host.getByText('The link is copied.').waitFor();
    await button(guest, 'Join').click();
    await button(host, 'Scissors').click();
    await button(guest, 'Paper').click();
    await expectStatus(host, 'Scissors against paper. You won janken.');
    await expectStatus(guest, 'Paper against scissors. You lost janken.');

    await button(guest, 'Send a greeting').click();
    await expectAccessible(guest);
    await button(guest, 'Have a good game!').click();
    await expectNotice(host, 'Friend: “Have a good game!”');
    await play(host, 'a1');
    await expect.poll(() => guest.title()).toMatch(/^Your turn/);
    expect(await button(guest, 'Hint').count()).toBe(0);

    const watcher = await device(network);
    await watcher.goto(link);
    await expectMoves(watcher, 'A1');
    await watcher.getByText('Watching').waitFor();
    expect(await button(watcher, 'Undo').count()).toBe(0);
    await button(host, 'Undo').click();
    await button(guest, 'Allow').click();
    await expectMoves(watcher, '');

    for (const name of ['More', 'Resign', 'Resign']) await button(guest, name).click();
    await button(host, 'Rematch').click();
    await expectNotice(guest, 'Your friend would like a rematch.');
    await button(guest, 'Rematch').click();
    await button(guest, 'Rock').click();
    await expectStatus(guest, 'Your hand is in.');
    await expect.poll(() => [host.url(), watcher.url()]).toEqual([guest.url(), guest.url()]);
    await host.goto('http://kokyu.test/#/games');
    await host.getByRole('link', { name: /A friend by link.*Black won/ }).click();
    await host.getByRole('link', { name: 'Next game' }).waitFor();
    await button(host, 'Review').click();
    await host.waitForURL(/review\/analyse/);
  });

  test('lost answers, a reload and a restart lose and repeat nothing', async () => {
    const db = temporaryDatabase();
    const server = await serveApart({ db });
    const { host, guest } = await invite(server.url, 'go');
    await loseAnswer(guest, '**/join');
    await button(guest, 'Join').click();
    await guest.getByText('The server cannot be reached.').waitFor();
    await guest.reload();
    await expectStatus(guest, 'Waiting for Black.');

    await loseAnswer(host, '**/moves');
    await play(host, 'e5');
    await expectMoves(guest, 'E5');
    const faint = guest.locator('kokyu-position svg g[opacity="0.45"]');
    await guest.route('**/api/**', (route) => route.abort());
    await play(guest, 'c3');
    await guest.reload();
    await expectNotice(guest, 'Reconnecting… your move is kept.');
    expect(await faint.count()).toBe(1);

    await server.stop('SIGKILL');
    await expectNotice(host, 'Reconnecting…');
    await guest.unrouteAll();
    await serveApart({ db, port: server.port });
    await expectMoves(host, 'E5 C3');
    await expect.poll(() => faint.count()).toBe(0);
    expect(await serverState(server.url, host)).toMatchObject({ moves: ['E5', 'C3'], version: 2 });
  });

  test('a hidden tab holds no stream, and its title still tells the turn', async () => {
    const { url } = await serveApart();
    const { host, guest } = await seatBoth(url, 'go');
    await expectStatus(guest, 'Waiting for Black.');
    const closed = guest.waitForEvent('requestfailed', (request) =>
      request.url().includes('/events'),
    );
    await setHidden(guest, true);
    await closed;
    const streams = [];
    guest.on('request', (request) => request.url().includes('/events') && streams.push(request));
    await guest.waitForResponse(/api\/games\/[\w-]+$/);
    expect(streams).toEqual([]);
    await play(host, 'e5');
    await expect.poll(() => guest.title()).toMatch(/^Your turn/);
  });
});

test('with no server, each move goes as a link', async () => {
  const { url } = await serveApart();
  const [black, white] = [await device(), await device()];
  await black.route('**/api/**', (route) =>
    route.fulfill({ status: 405, body: '<h1>Not allowed</h1>' }),
  );
  async function linkFrom(page) {
    await expectNotice(page, 'Send the link to your friend.');
    await button(page, 'Send link').click();
    const link = await sharedLink(page);
    await button(page, 'Close').click();
    return link;
  }

  await black.goto(`${url}/#/friend/new/go`);
  await black.getByText('No game server answers here').waitFor();
  await expectAccessible(black);
  await button(black, 'Send each move as a link').click();
  await play(black, 'e5');
  const first = await linkFrom(black);
  await white.goto(first);
  await play(white, 'c3');
  await black.goto(await linkFrom(white));
  await expectStatus(black, 'White played C3. Your turn.');
  await expectAccessible(black);

  await black.goto(first);
  await black.waitForURL(/link-game/);
  await expectStatus(black, 'White played C3. Your turn.');
  await black.goto(first.slice(0, -9));
  await expectText(black.locator('main'), 'This link is damaged or cut short.');
  await black.goBack();

  // Both act at once: Black moves while White asks to take a move back.
  await play(black, 'g7');
  await button(white, 'Undo').click();
  await expectMoves(white, 'E5 C3');
  await black.goto(await linkFrom(white));
  await expectText(black.getByRole('region', { name: 'On this device' }), 'Black played G7.');
  await black
    .getByRole('region', { name: 'In the link' })
    .getByRole('img', { name: /1 black and 1 white/ })
    .waitFor();
  await button(black, 'Use the link’s game').click();
  await button(black, 'Allow').click();
  await expectMoves(black, 'E5');
  await white.goto(await linkFrom(black));
  await expectStatus(white, 'The move was taken back.');

  // A move that was never sent needs nobody's leave to be taken back.
  await play(white, 'd4');
  await button(white, 'Undo').click();
  await expectMoves(white, 'E5');

  for (const name of ['More', 'Resign', 'Resign']) await button(white, name).click();
  await black.goto(await linkFrom(white));
  const ended = black.url();
  for (const page of [black, white]) await button(page, 'Rematch').click();
  await expect.poll(() => black.url()).not.toBe(ended);
  await expect.poll(() => white.url()).toBe(black.url());
});
