// Friend games on a bad day: no connection, two tabs, and two things at the same moment.
import { expect, test } from 'vitest';
import {
  expectMoves,
  expectNotice,
  play,
  serverState,
  sharedLink,
  useDevices,
} from '../browser/friend.js';
import { serveApart } from '../server/setup.js';
import { button, centreOf, expectStatus, expectText, stateOf, textOf } from '../support/app.js';

const device = useDevices();

async function invite({ clock = false } = {}) {
  const { url } = await serveApart();
  const [host, guest] = [await device(), await device()];
  await host.goto(url);
  await button(host, 'Options for Go').click();
  await host.getByRole('radio', { name: 'A friend by link' }).click();
  await host.getByText('More', { exact: true }).click();
  if (clock) await host.getByRole('radio', { name: 'Fischer' }).click();
  await button(host, 'Start').click();
  const link = await sharedLink(host);
  await guest.goto(link);
  return { url, host, guest, link };
}

async function seatBoth(options?) {
  const table = await invite(options);
  await button(table.guest, 'Join').click();
  await expectStatus(table.host, 'Your turn.');
  return table;
}

const cutOff = (page) => page.context().route('**/api/**', (route) => route.abort());
const reconnect = (page) => page.context().unrouteAll();

test('a move made offline outlasts a second tab, and the mover’s clock is the one that runs', async () => {
  const { url, host, guest } = await seatBoth({ clock: true });
  await play(host, 'e5');
  await expectMoves(guest, 'E5');
  const second = await guest.context().newPage();
  await second.goto(guest.url());
  await expectMoves(second, 'E5');
  await cutOff(guest);
  await play(guest, 'c3');
  await expectNotice(guest, 'your move is kept. Your clock runs until it arrives.');
  const clock = (name) => textOf(guest.getByRole('timer', { name }));
  const [black, white] = [await clock('Black’s clock'), await clock('White’s clock')];
  await expect.poll(() => clock('White’s clock')).not.toBe(white);
  expect(await clock('Black’s clock')).toBe(black);

  await button(second, 'Send a greeting').click();
  await button(second, 'Oops!').click();
  await guest.reload();
  await expectMoves(guest, 'E5 C3');
  await reconnect(guest);
  await expectMoves(host, 'E5 C3');
  await expectNotice(host, 'Oops!');
  expect(await serverState(url, host)).toMatchObject({ moves: ['E5', 'C3'], version: 3 });
});

test('a resignation made offline does not look final, and is sent from any screen', async () => {
  const { host, guest } = await seatBoth();
  await cutOff(guest);
  for (const name of ['More', 'Resign', 'Resign']) await button(guest, name).click();
  await expectNotice(guest, 'your resignation is kept');
  expect((await stateOf(guest)).result).toBeNull();
  await guest.evaluate(() => (location.hash = '/settings'));
  await reconnect(guest);
  await expectStatus(host, 'White resigned.');
});

test('Home and My games follow the server, and deleting a live game warns of the seat', async () => {
  const { url, host, guest } = await seatBoth();
  await guest.goto(`${url}/#/`);
  await expectText(guest.locator('.continue'), 'Friend’s turn');
  await play(host, 'e5');
  await expectText(guest.locator('.continue'), 'Your turn · 1 move');
  await guest.goto(`${url}/#/games`);
  await button(guest, 'Delete this game').click();
  await expectText(guest.getByRole('alertdialog'), 'gives up your seat');
  await button(guest, 'Cancel').click();

  await guest.goto(`${url}/#/`);
  for (const name of ['More', 'Resign', 'Resign']) await button(host, name).click();
  await guest.locator('.continue').waitFor({ state: 'detached' });
  await button(host, 'Rematch').click();
  await host.goto(`${url}/#/`);
  await guest.goto(`${url}/#/games`);
  await guest.getByRole('link', { name: /White won/ }).click();
  await button(guest, 'Rematch').click();
  await expectText(host.locator('.continue'), '0 moves');

  await host.route('**/api/**', (route) =>
    route.fulfill({ status: 404, json: { error: { code: 'no-such-game' } } }),
  );
  await host.locator('.continue').waitFor({ state: 'detached' });
  await host.goto(`${url}/#/games`);
  await host.getByText('No longer on the server').waitFor();
});

test('a takeback’s answer is told, and no tap meant for it lands on another button', async () => {
  const { host, guest } = await seatBoth();
  await play(host, 'e5');
  await button(host, 'Undo').click();
  await button(guest, 'Decline').click();
  await expectStatus(host, 'The takeback was declined.');
  await play(guest, 'c3');
  await play(host, 'g7');
  await button(host, 'Undo').click();
  await button(guest, 'Allow').click();
  await expectStatus(host, 'The move was taken back.');

  await button(guest, 'Undo').click();
  await play(host, 'c7');
  await expectMoves(guest, 'E5 C3 C7');
  await button(host, 'Undo').click();
  await button(guest, 'Allow').click({ trial: true });
  const { x, y } = await centreOf(button(guest, 'Allow'));
  const landsOn = guest.locator('kokyu-position').evaluate(
    ({ shadowRoot }, at) =>
      new Promise((resolve) =>
        new MutationObserver(() => {
          if (shadowRoot.querySelector('.bar').textContent.includes('Allow')) return;
          resolve(shadowRoot.elementFromPoint(at.x, at.y).closest('button'));
        }).observe(shadowRoot, { childList: true, subtree: true }),
      ),
    { x, y },
  );
  await play(guest, 'd5');
  expect(await landsOn).toBeNull();
});

test('whoever is too late to join is told, and as a watcher is asked for nothing', async () => {
  const { host, guest, link } = await invite();
  const late = await device();
  await late.goto(link);
  await button(late, 'Join').waitFor();
  await button(guest, 'Join').click();
  await expectNotice(late, 'Someone else joined first');
  await play(host, 'pass');
  await expectMoves(guest, 'pass');
  await play(guest, 'pass');
  await expectStatus(late, 'The players are checking the count.');
});
