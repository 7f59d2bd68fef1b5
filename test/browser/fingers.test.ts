// What a second tap and a half-typed number must not do, and news that must stay to be read.
import { afterAll, expect, test } from 'vitest';
import { PHONE, usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';
import {
  button,
  cell,
  doubleTap,
  expectStatus,
  expectText,
  newGame,
  playDirectly,
  stateOf,
  textOf,
  type,
} from '../support/app.js';

const openPage = usePages();
const server = await serve();
afterAll(() => server.stop());

async function openAt(path) {
  const page = await openPage({ ...PHONE, reducedMotion: 'reduce' });
  await page.goto(`${server.url}/#${path}`);
  return page;
}

test('a double tap erases nothing, passes once, and skips no step', async () => {
  const page = await openAt('/');
  await newGame(page, 'Go', ['Two of us here', 'Strict']);
  await doubleTap(button(page, 'Pass'));
  expect((await stateOf(page)).moves).toEqual(['pass']);
  await doubleTap(button(page, 'Pass'));
  await expectStatus(page, 'accept the count');

  await button(page, 'More').tap();
  await page.getByRole('link', { name: 'Settings' }).tap();
  await doubleTap(button(page, 'Erase everything'));
  await button(page.getByRole('alertdialog'), 'Cancel').tap();
  await page.getByRole('link', { name: 'Back' }).tap();
  await expectStatus(page, 'accept the count');

  await page.goto(`${server.url}/#/learn/go/board`);
  await page.getByRole('img', { name: 'Step 1 of 3' }).waitFor();
  await cell(page, 'E5').tap();
  await doubleTap(button(page, 'Place'));
  await doubleTap(button(page, 'Next'));
  await page.getByRole('img', { name: 'Step 2 of 3' }).waitFor();
});

test('a number is left as it is typed, and the komi shows during play', async () => {
  const page = await openAt('/');
  await newGame(page, 'Go', ['Two of us here', /^13×13/, 'Other'], async (sheet) => {
    await sheet.getByRole('combobox', { name: 'Handicap' }).selectOption('5 stones');
    await sheet.getByLabel('Width').fill('');
    await sheet.getByLabel('Width').pressSequentially('21');
    const komi = sheet.getByLabel('Komi', { exact: true });
    await komi.fill('6.5');
    for (const key of ['End', 'Backspace', '5']) await komi.press(key);
    expect(await komi.inputValue()).toBe('6.5');
    await komi.fill('');
    await komi.pressSequentially('-0.5');
  });
  await expectText(page.locator('.strip.white'), '−0.5 komi');
  await page.getByRole('grid', { name: 'Go board, 21 by 13' }).waitFor();
  expect(await page.getByRole('gridcell', { name: /, black/ }).count()).toBe(5);
  await playDirectly(page, 'A1 pass pass');
  await expectText(page.locator('.strip.white'), '− 0.5 komi');
});

test('the computer’s reply is added to the news of a capture', async () => {
  const page = await openAt('/');
  await newGame(page, 'Go');
  await playDirectly(page, 'A2 A1 B1');
  await expectStatus(page, 'Your turn.');
  expect(await textOf(page.locator('.headline'))).toMatch(
    /^Black played B1 and captured 1 stone. White p/,
  );
});

test('a puzzle whose answer was shown is not ticked by starting it again', async () => {
  const page = await openAt('/puzzles/go');
  await page.getByRole('link', { name: 'Next puzzle' }).tap();
  await button(page, 'Show me').tap();
  await button(page, 'Next puzzle').waitFor();
  const { moves } = await stateOf(page);
  await button(page, 'More').tap();
  await button(page, 'Start again').tap();
  await type(page, moves[0]);
  await button(page, 'Next puzzle').waitFor();
  await page.goto(`${server.url}/#/puzzles/go`);
  await expectText(page.getByRole('link', { name: 'Easy' }), 'Easy 0 of');
});
