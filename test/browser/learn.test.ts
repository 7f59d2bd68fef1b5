import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadPuzzles } from '../../src/puzzles/games.js';
import { DESKTOP, PHONE, TABLET, usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';
import { doStep, tapCell, teacher } from '../learn/by-touch.js';
import { COURSES } from '../learn/teaching.js';
import {
  button,
  cell,
  expectAccessible,
  expectText,
  nameOfCell,
  newGame,
  stateOf,
  textOf,
  type,
} from '../support/app.js';

const open = usePages();
let server;
beforeAll(async () => (server = await serve()));
afterAll(() => server.stop());

async function visit(path, options = DESKTOP) {
  const page = await open(options);
  await page.goto(`${server.url}/#${path}`);
  await page.locator('h1').waitFor();
  return page;
}

const link = (page, name) => page.getByRole('link', { name });
const badgesWon = (page) => page.getByRole('listitem').filter({ hasText: 'won' }).count();
const movesOf = async (page) => (await stateOf(page)).moves.join(' ');

test('walk-through 1: a child wins the three badges on a tablet', async () => {
  const page = await visit('/', TABLET);
  await link(page, 'Learn BlockGo').tap();
  await link(page, 'The three exercises').waitFor();
  await expectAccessible(page);
  await link(page, 'The three exercises').tap();
  const place = async (tool, squares) => {
    await button(page, tool).tap();
    for (const square of squares.split(' ')) await tapCell(page, square);
  };

  await place('White', 'A2 B1');
  await expectText(teacher(page), 'boo for one colour only!');
  expect(await nameOfCell(page, 'A1')).toContain('boo for black');
  await place('Black', 'A1');
  await expectText(teacher(page), 'Boo!');
  expect(await badgesWon(page)).toBe(1);

  await place('White', 'G7 F7');
  await place('Eraser', 'F7');
  await place('Black', 'F7 G6');
  await expectText(teacher(page), 'You captured a white block!');
  expect(await nameOfCell(page, 'G7')).toContain('empty');

  await place('White', 'B2');
  await place('Black', 'A3 B3 C2 C1');
  await expectText(teacher(page), 'All three badges.');
  expect(await nameOfCell(page, 'A1')).toContain('dead-end');
  await expectAccessible(page);

  await page.reload();
  await expect.poll(() => badgesWon(page)).toBe(3);
  await button(page, 'Play a game').tap();
  await button(page, 'Rock').waitFor();
});

test('a lesson by touch answers a wrong try, and is remembered', async () => {
  const page = await visit('/learn/blockgo/boo', { ...PHONE, colorScheme: 'dark' });
  const board = () => page.getByRole('grid').boundingBox();
  const before = await board();
  await tapCell(page, 'E5');
  await button(page, 'Place').tap();
  await expectText(teacher(page), 'That one can breathe.');
  await expect.poll(() => movesOf(page)).toBe('');
  await expectAccessible(page);
  await page.reload();

  for (const step of COURSES.blockgo.lessons.find(({ id }) => id === 'boo').steps) {
    await doStep(page, step);
    expect(await board()).toEqual(before);
    await button(page, /Next/).tap();
  }
  await page.getByRole('heading', { name: 'Dead-ends' }).waitFor();
  await link(page, 'Back').tap();
  await link(page, 'Boo! finished').waitFor();
  await expectAccessible(page);
});

test('a lesson by keyboard alone', async () => {
  const page = await visit('/learn/go/liberties');
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  // Past the link back and Read aloud, to the board, whose cursor starts on C2.
  await press('Tab Tab Tab ArrowLeft Enter');
  await expectText(teacher(page), 'Diagonals don’t count.');
  await press('ArrowRight Enter ArrowUp ArrowLeft Enter');
  await expectText(teacher(page), '2 of 3 found.');
  await press('ArrowUp ArrowRight Enter');
  await expectText(teacher(page), 'It has 3.');
  await expectAccessible(page);

  await press('Tab Tab Enter');
  await expectText(teacher(page), 'form a group');
  await expect.poll(() => page.getByRole('grid').locator(':focus').count()).toBe(1);
  expect(await nameOfCell(page, 'B3')).toContain('triangle');
  for (const point of ['b3', 'b4', 'c3']) await type(page, point);
  await expectText(teacher(page), 'share their liberties');
});

test('a puzzle hides its answer, refutes a wrong move, and counts only when solved', async () => {
  const page = await visit('/puzzles/margo');
  expect(await link(page, 'My mistakes').getAttribute('href')).toBe('#/mistakes');
  await expectAccessible(page);
  const number = (await loadPuzzles('margo')).findIndex(({ id }) => id === 'e6ecef') + 1;
  await link(page, /^Cut 0 of \d+ solved/).click();
  await link(page, new RegExp(`^${number}$`)).click();
  await expectText(teacher(page), 'White to cut');
  await cell(page, 'D4@1').hover();
  await expectAccessible(page);
  expect(await textOf(page.locator('.note'))).toBe('');

  await type(page, 'f2');
  await expectText(teacher(page), 'Black captures you instead!');
  expect((await stateOf(page)).moves).toHaveLength(2);
  await button(page, 'Try again').click();
  await button(page, 'Show me').click();
  await expectText(teacher(page), 'Cut in two!');
  await link(page, 'Back').click();
  await link(page, new RegExp(`^${number}$`)).click();
  await cell(page, 'D4@1').click();
  await expectText(teacher(page), 'Cut in two!');
  await link(page, 'Back').click();
  await link(page, `${number} solved`).waitFor();
});

test('"Why?" opens the lesson, and leads back to the game', async () => {
  const page = await visit('/');
  await newGame(page, 'Go', [/Two of us/]);
  for (const move of ['a2', 'e5', 'b1', 'a1']) await type(page, move);
  await link(page, 'Why?').click();
  await page.getByRole('heading', { name: 'No suicide' }).waitFor();
  await link(page, 'Back').click();
  await expect.poll(() => page.url()).toContain('#/play/');
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  expect(await movesOf(page)).toBe('A2 E5 B1');
});

test('the rules page plays its diagrams, and says what they show', async () => {
  const page = await visit('/rules/margo', { ...PHONE, colorScheme: 'dark' });
  const rule = page.locator('section', { hasText: 'Capture and zombies' });
  const described = () => rule.getByRole('img').getAttribute('aria-label');
  expect(await described()).toContain('G7');
  await button(rule, /^Play it/).tap();
  await expectText(rule.getByRole('status'), 'White played G5 and captured 1 ball.');
  expect(await described()).not.toContain('G7');
  await expectAccessible(page);
});

test('BlockGo in Japanese has furigana', async () => {
  const page = await visit('/learn/blockgo/breathing', { ...PHONE, locale: 'ja-JP' });
  await expectText(page.locator('h1 rt'), 'こきゅうてん');
  await expectText(teacher(page).locator('ruby').first(), '息いき');
});

test('progress stored in version 1 is read', async () => {
  const page = await visit('/settings');
  await page.getByLabel(/Import/).setInputFiles('test/fixtures/storage/progress-v1.json');
  await page.goto(`${server.url}/#/learn/blockgo`);
  await link(page, 'Blocks go in the squares finished').waitFor();
  await link(page, 'The three exercises').click();
  await expect.poll(() => badgesWon(page)).toBe(1);
  await page.goto(`${server.url}/#/puzzles`);
  await link(page, /^Capture 1 of \d+ solved/).waitFor();
});

test('a lesson or puzzle that does not exist says so', async () => {
  const page = await visit('/');
  const said = new Set();
  for (const path of [
    '/no-such',
    '/learn/constructor',
    '/learn/go/x',
    '/why/go/x',
    '/rules/x',
    '/puzzles/x',
    '/puzzles/go/x',
  ]) {
    await page.goto(`${server.url}/#/`);
    await page.locator('kokyu-home').waitFor();
    await page.goto(`${server.url}/#${path}`);
    said.add(await textOf(page.locator('kokyu-message')));
  }
  expect(said.size).toBe(1);
});
