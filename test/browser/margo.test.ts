import { afterAll, expect, test } from 'vitest';
import { DESKTOP, PHONE, usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';
import {
  button,
  cell,
  expectAccessible,
  expectStatus,
  expectText,
  nameOfCell,
  newGame,
  playDirectly,
  stateOf,
} from '../support/app.js';

const openPage = usePages();
const server = await serve();
afterAll(() => server.stop());

async function start(device, choices, more?) {
  const page = await openPage(device);
  await page.goto(server.url);
  await newGame(page, 'Margo', choices, more);
  return page;
}

/** Cells of a pile lie over one another, so a finger goes by position. */
async function touch(page, point, dx = 0, dy = 0) {
  const { x, y, width, height } = await cell(page, point).boundingBox();
  await page.touchscreen.tap(x + width / 2 + dx, y + height / 2 + dy);
}

async function playByTouch(page, moves) {
  for (const move of moves.split(' ')) {
    await touch(page, move);
    await button(page, 'Place').tap();
  }
}

test('a Margo player cuts, makes a zombie and looks round in 3D, on a dark phone', async () => {
  const page = await start({ ...PHONE, colorScheme: 'dark' }, ['Two of us here']);
  await playByTouch(page, 'A3 C3 A5 C5 E3 C1 E5 C7 B4 E7');
  await touch(page, 'D4');
  await expectStatus(page, 'Cuts Black in two.');
  await touch(page, 'D4');
  await expectStatus(page, 'White played D4. Cuts Black in two.');
  await touch(page, 'C3', 0, 12);
  await expectStatus(page, 'Black, 2 balls, 2 freedoms.');
  await touch(page, 'C5', 0, -12);
  await expectStatus(page, 'Black, 3 balls, 2 freedoms.');

  await playByTouch(page, 'G7 A1 G5 E1');
  expect(await nameOfCell(page, 'C1')).toBe('C1, empty hole');
  expect(await nameOfCell(page, 'C3@0')).toMatch(/^C3, black zombie, level 0/);
  await expectText(page.locator('.strip.white'), '8 balls');
  await expectText(page.locator('.strip.black'), '6 balls');
  await playByTouch(page, 'C1');
  await expectStatus(page, 'That ball would have no freedom. Only holes in the board count.');
  await playByTouch(page, 'F2');
  await expectStatus(page, 'A ball needs four balls under it.');
  await expectAccessible(page);

  await button(page, 'More').tap();
  await page.getByRole('switch', { name: '3D view' }).tap();
  await button(page, 'More').tap();
  await page.locator('canvas').waitFor({ timeout: 90_000 });
  const { x, y } = await cell(page, 'G1').boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x - 90, y - 20, { steps: 3 });
  await page.mouse.up();
  await page.getByRole('slider', { name: 'Spread the levels' }).fill('20');
  await button(page, 'Reset').tap();
  expect((await stateOf(page)).moves).toHaveLength(15);
}, 240_000);

test('with a mouse a game against the computer is played to its end', async () => {
  const page = await start(DESKTOP, [], (sheet) =>
    sheet.getByRole('combobox', { name: 'Board' }).selectOption('3×3'),
  );
  expect(await button(page, 'Pass').count()).toBe(0);
  for (let state = await stateOf(page); !state.result; state = await stateOf(page)) {
    await cell(page, state.legal.at(-1)).click({ force: true });
    await expect
      .poll(async () => {
        const { moves, result } = await stateOf(page);
        return result !== null || moves.length === state.moves.length + 2;
      })
      .toBe(true);
  }
  const { result, turn } = await stateOf(page);
  await expectStatus(page, `${turn === 'black' ? 'Black' : 'White'} cannot move.`);
  await expectStatus(page, result.winner ? ` wins, ${result.score[result.winner]} ball` : 'draw');
  await expectStatus(page, 'Level 0: White');
}, 240_000);

test('the second player may swap colours once', async () => {
  const page = await start(DESKTOP, [/^Black/, /^Swap rule/]);
  await button(page, 'Swap colours').click();
  await expectText(page.locator('.strip.white'), 'You');
  await expectStatus(page, 'Your turn.');
  expect((await stateOf(page)).moves).toHaveLength(2);
  expect(await button(page, 'Swap colours').count()).toBe(0);
});

test('the keyboard changes level, and never plays below its cursor', async () => {
  const page = await start(DESKTOP, ['Two of us here']);
  await playDirectly(page, 'C3 E3 C5 E5');
  await page.locator('kokyu-position').evaluate((board) => board.focus());
  const pressAll = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await pressAll('PageUp', 'Enter');
  await expectStatus(page, 'White played D4.');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await page.locator('kokyu-position').evaluate((board) => board.focus());
  await pressAll('PageUp', 'Enter');
  await expectStatus(page, 'A ball needs four balls under it.');
  expect((await stateOf(page)).moves).toEqual(['C3', 'E3', 'C5']);
});
