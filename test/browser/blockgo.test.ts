import { afterAll, expect, test } from 'vitest';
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
  type,
} from '../support/app.js';
import { DESKTOP, PHONE, TABLET, usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';

const openPage = usePages();
const server = await serve();
afterAll(() => server.stop());

const pile = (page, color, squares) =>
  page
    .getByRole('group', { name: `${color}’s case` })
    .getByRole('button', { name: `${squares}-square` });
const strip = (page, color) => page.locator(`.strip.${color}`);

async function twoHere(device, choices = []) {
  const page = await openPage(device);
  await page.goto(server.url);
  await newGame(
    page,
    'BlockGo',
    ['Two of us here', 'Black', ...choices].map((name) => new RegExp(`^${name}`)),
  );
  return page;
}

/** Picks the pile, turns the block if it stands upright, taps its middle and presses Place. */
async function placeByTouch(page, color, block) {
  const [from, to = from] = block.split('-');
  const [first, last] = await Promise.all([from, to].map((at) => cell(page, at).boundingBox()));
  const width = Math.round((last.x - first.x) / first.width) + 1;
  const height = Math.round((first.y - last.y) / first.height) + 1;
  await pile(page, color, width * height).tap();
  if (height > width) await button(page, 'Turn').tap();
  await page.touchscreen.tap(
    (first.x + last.x + first.width) / 2,
    (first.y + last.y + first.height) / 2,
  );
  await button(page, 'Place').tap();
}

async function placeAll(page, blocks) {
  for (const [ply, block] of blocks.split(' ').entries()) {
    await placeByTouch(page, ply % 2 === 0 ? 'Black' : 'White', block);
  }
}

test('a child and a parent play a whole game on a tablet, offline', async () => {
  const page = await openPage({ ...TABLET, serviceWorkers: 'allow' });
  await page.goto(server.url);
  await expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), {
      timeout: 90_000,
    })
    .toBe(true);
  await page.context().setOffline(true);
  await newGame(page, 'BlockGo', ['Two of us here']);

  await button(page, 'Rock').tap();
  await expectStatus(page, 'Player 2, choose a hand');
  await button(page, 'Rock').tap();
  await expectStatus(page, 'A tie');
  await expectAccessible(page);
  await button(page, 'Paper').tap();
  await button(page, 'Rock').tap();
  await expectStatus(page, 'Player 1 won janken, is Black');
  const boardBefore = await page.getByRole('grid').boundingBox();

  await placeAll(page, 'A1 B1-C3 D1-F2 A2');
  await expectStatus(page, 'White placed A2 and captured 1 block.');
  await expectText(strip(page, 'black'), '54 left');
  expect(await nameOfCell(page, 'A1')).toBe('A1, empty, boo for black');
  expect(await nameOfCell(page, 'C3')).toBe('C3, white 6-square block, B1 to C3');
  await placeByTouch(page, 'Black', 'A1');
  await expectStatus(page, 'Boo!');
  await button(page, 'Put back').tap();
  await button(page, 'Pass').tap();
  await expectStatus(page, 'You can still place a block.');

  await page.reload();
  await expectText(strip(page, 'black'), '54 left');
  await placeAll(
    page,
    'G1-H3 E3-F5 G4-H6 C4-D6 E6-F8 A4-B6 A7-B9 H7-J9 C7-D9 J1-J3 E9-G9 J4-J6 G7 A1 D3',
  );
  await expectStatus(page, 'No block fits. Say pass.');
  expect(await button(page, 'Undo').count()).toBe(1);
  await button(page, 'Pass').tap();
  await expectStatus(page, 'White passed.');
  await button(page, 'Pass').tap();

  await expectStatus(page, 'White wins by 0.5 points.');
  await expectStatus(page, 'Black covered 41 squares to 38');
  await expectText(strip(page, 'black'), '19 + 3.5 = 22.5');
  expect(await page.getByRole('grid').boundingBox()).toEqual(boardBefore);
  await expectAccessible(page);
}, 240_000);

test('by keyboard alone a game against the computer reaches its count', async () => {
  const page = await openPage(DESKTOP);
  await page.goto(server.url);
  await newGame(page, 'BlockGo', [], (sheet) =>
    sheet.getByRole('combobox', { name: 'Board' }).selectOption('5×5'),
  );
  await button(page, 'Skip').press('Enter');
  await expectStatus(page, 'Your turn.');
  // The focus goes to the board when janken's buttons leave.
  await page.keyboard.press('3');
  await expectStatus(page, '3 wide and 1 high');
  await page.keyboard.press('r');
  await page.keyboard.press('Escape');
  for (let state = await stateOf(page); !state.result; state = await stateOf(page)) {
    await type(page, state.legal.at(-1).toLowerCase());
    await expect
      .poll(async () => {
        const { moves, result } = await stateOf(page);
        return result !== null || moves.length === state.moves.length + 2;
      })
      .toBe(true);
  }
  await expectStatus(page, 'and fewer points wins');
});

test('a mouse drags a block from its pile, and letting go does not play it', async () => {
  const page = await twoHere(DESKTOP);
  await pile(page, 'Black', 3).dragTo(cell(page, 'J5'));
  expect((await stateOf(page)).moves).toEqual([]);
  await button(page, 'Place').click();
  await pile(page, 'White', 3).click();
  await cell(page, 'B9').click({ button: 'right' });
  await cell(page, 'B9').click();
  // Both are pushed inside the edge.
  expect((await stateOf(page)).moves).toEqual(['G5-J5', 'B7-B9']);

  await cell(page, 'H5').dragTo(cell(page, 'H2'));
  await expectStatus(page, 'Placed blocks stay put.');
  await pile(page, 'Black', 6).click();
  await cell(page, 'H5').click();
  await expectStatus(page, 'Blocks cannot be stacked.');
  expect((await stateOf(page)).moves).toHaveLength(2);
});

test('boo says when a smaller block fits, and an empty pile says so', async () => {
  const page = await twoHere(PHONE);
  await playDirectly(page, 'A1 D6-F6 C1 D4-F4 E1 C5 G1 G5');
  await type(page, 'f5-d5');
  await expectStatus(page, 'Boo! That block could not breathe. A smaller one fits.');
  await playDirectly(page, 'J1 A9 J3 C9');
  await pile(page, 'Black', 1).tap();
  await expectStatus(page, 'No 1-square blocks left.');
});

test('in a strict game a do-over asks first, then loses', async () => {
  const page = await twoHere(PHONE, ['Strict']);
  await playDirectly(page, 'E5');
  expect(await button(page, 'Hint').count()).toBe(0);
  await button(page, 'Undo').tap();
  await expectStatus(page, 'A do-over is a foul and loses the game. Take it back?');
  await button(page, 'Take it back').tap();
  await expectStatus(page, 'White wins: Black made a do-over.');
});
