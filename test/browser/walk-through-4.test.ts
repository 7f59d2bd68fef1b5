import { expect, test } from 'vitest';
import { serveApart } from '../server/setup.js';
import {
  button,
  cell,
  expectAccessible,
  expectStatus,
  expectText,
  nameOfCell,
  status,
} from '../support/app.js';
import { expectMoves, expectNotice, play, serverState, sharedLink, useDevices } from './friend.js';

const device = useDevices();

/** Reaches a control with the Tab key alone. */
async function tabTo(control) {
  await control.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((element) => element.matches(':focus')))
      return control.page().keyboard;
    await control.page().keyboard.press('Tab');
  }
  throw new Error(`The keyboard cannot reach ${control}.`);
}

const press = async (control) => (await tabTo(control)).press('Enter');

async function typeByKeys(page, text) {
  const keyboard = await tabTo(page.getByRole('textbox', { name: 'Move or question' }));
  await keyboard.type(`${text}\n`);
}

/** Gathers each text that is put into a live region, which is what a screen reader says. */
const listenTo = (region) =>
  region.evaluate((element) => {
    window.heard = [];
    new MutationObserver((changes) => {
      const nodes = changes.flatMap(({ type, target, addedNodes }) =>
        type === 'characterData' ? [target] : [...addedNodes],
      );
      window.heard.push(...[...new Set(nodes)].map((node) => node.textContent));
    }).observe(element, { subtree: true, childList: true, characterData: true });
  });

const timesHeard = (page, words) =>
  page.evaluate((part) => window.heard.filter((text) => text.includes(part)).length, words);

test('a blind player and a friend play Go to the end, through a lost connection', async () => {
  const { url } = await serveApart();
  const [black, white] = [await device(), await device()];
  await black.goto(url);
  await press(button(black, 'Options for Go'));
  await (await tabTo(black.getByRole('radio', { name: 'Computer' }))).press('ArrowLeft');
  expect(await black.getByRole('radio', { name: 'A friend by link' }).isChecked()).toBe(true);
  await press(button(black, 'Start'));
  await tabTo(black.getByRole('textbox', { name: 'Link for your friend' }));
  await expectAccessible(black);

  await white.goto(await sharedLink(black));
  await white.getByText('You will be White.').waitFor();
  await expectAccessible(white);
  expect((await serverState(url, black)).joined).toBe(false);
  await button(white, 'Join').click();
  await expectStatus(black, 'Your turn.');
  await expect
    .poll(() => cell(black, 'E5').evaluate((point) => point.matches(':focus')))
    .toBe(true);
  await listenTo(status(black));

  const played = [];
  async function playInTurn(moves) {
    for (const move of moves.split(' ')) {
      const isBlack = played.length % 2 === 0;
      await (isBlack ? typeByKeys(black, move) : play(white, move));
      played.push(move);
      await expectMoves(isBlack ? white : black, played.join(' '));
    }
  }

  await playInTurn('D6 E6 C5 F5 D4 E4 E5 D5');
  await expectStatus(black, 'White played D5 and captured 1 stone');
  expect(await timesHeard(black, 'captured')).toBe(1);
  await typeByKeys(black, 'group d5');
  await expectText(black.getByRole('log'), 'in atari');
  await typeByKeys(black, 'e5');
  await expectStatus(black, 'Ko: that would repeat the position.');

  await black.context().setOffline(true);
  await typeByKeys(black, 'd7');
  await expectNotice(black, 'Reconnecting… your move is kept.');
  await expectAccessible(black);
  expect((await serverState(url, black)).moves).toEqual(played);
  await black.context().setOffline(false);
  played.push('D7');
  await expectMoves(white, played.join(' '));

  await playInTurn('E5 D8 E7 D9 E8 D3 E9 D2 E3 D1 E2 H5 E1 pass pass');
  expect(await timesHeard(black, 'played D7')).toBe(1);
  await expectStatus(black, 'accept the count');
  await expect.poll(async () => (await serverState(url, black)).dead).toEqual(['H5']);
  expect(await nameOfCell(black, 'H5')).toContain('dead');
  await expectAccessible(black);
  await press(button(black, 'Accept'));
  await expectStatus(white, 'Black has accepted the count.');
  await button(white, 'Accept').click();

  for (const page of [black, white]) {
    await expectStatus(page, 'White wins by 17.5 points.');
    await expectStatus(page, ' = 26.');
    await expectStatus(page, '35 territory + 2 prisoners + 6.5 komi = 43.5');
  }
  await expectAccessible(black);
  expect((await serverState(url, black)).moves).toEqual(played);
});
