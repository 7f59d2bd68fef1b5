import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DESKTOP, usePages } from '../../tools/support/chromium.js';
import { EXPECTED } from '../records/support.js';
import {
  button,
  cell,
  expectAccessible,
  expectText,
  nameOfCell,
  stateOf,
  type,
} from '../support/app.js';

const newPage = usePages();
const file = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url));
const BRANCHED = '(;SZ[9]PB[<b>Ann</b>];B[ee]C[<i>Centre</i>]TR[ee](;W[cc])(;W[gg]))';

/** A page of someone else's, with its files answered from here. Resolves to the scripts it asks for. */
async function embed(attributes: string, headers = {}): Promise<[Page, string[]]> {
  const page = await newPage(DESKTOP, /404/);
  const asked: string[] = [];
  await page.route('http://localhost/**', (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    asked.push(path);
    if (path.startsWith('dist/'))
      return route.fulfill({ body: file(path), contentType: 'text/javascript' });
    if (path.startsWith('records/')) return route.fulfill({ body: file(`test/fixtures/${path}`) });
    if (path === 'Branched.sgf') return route.fulfill({ body: BRANCHED });
    if (path !== '') return route.fulfill({ status: 404 });
    const body = `<html lang="en"><title>Club</title><script type="module" src="dist/element.js"></script>
      <main><kokyu-board ${attributes}></kokyu-board></main>`;
    return route.fulfill({ body, headers, contentType: 'text/html' });
  });
  await page.goto('http://localhost/');
  return [page, asked];
}

const setSource = (page: Page, src: string | null) =>
  page.locator('kokyu-board').evaluate((board, value) => void (board.src = value), src);
const expectMoves = (page: Page, moves: string) =>
  expect.poll(async () => (await stateOf(page)).moves.join(' ')).toBe(moves);

test('src shows the end of a record, illegal move and all, and steps through it', async () => {
  const [page, asked] = await embed('readonly src="records/illegal-move.sgf"');
  await expectMoves(page, 'D6 E6 C5 F5 D4 E4 B8 D5 E5 D5 H2');
  await button(page, 'Back').click();
  await expectText(
    page.locator('.replay'),
    'White played D5 and captured 1 stone. The ko is taken back',
  );
  await cell(page, 'A1').click();
  await button(page, 'First').click();
  await button(page, 'Next').click();
  await expectMoves(page, 'D6');
  await expectAccessible(page);
  expect(asked.filter((path) => /worker|engineClient/.test(path))).toEqual([]);
});

test('the reader loads only with src, and variations, marks and text come through', async () => {
  const [page, asked] = await embed('size="5"');
  await cell(page, 'C3').waitFor();
  expect(asked.filter((path) => /open-record/.test(path))).toEqual([]);
  await setSource(page, 'Branched.sgf');
  await button(page, 'G3').click();
  await expectMoves(page, 'E5 G3');
  await type(page, 'back');
  await expectText(page.locator('.replay'), '<b>Ann</b> – White');
  await expectText(page.locator('.replay'), '<i>Centre</i>');
  expect(await nameOfCell(page, 'E5')).toBe('E5, black, group of 1, triangle');
  await cell(page, 'A1').click();
  await expectText(page.locator('.replay'), 'Variation 3 of 3.');
  expect(asked.filter((path) => /open-record/.test(path))).toHaveLength(1);
  await setSource(page, null);
  await expectMoves(page, '');
});

test('a record that cannot be fetched or read says so', async () => {
  const [page] = await embed('src="missing.sgf"');
  await expectText(
    page.getByRole('alert'),
    'The record at missing.sgf could not be fetched (HTTP 404).',
  );
  await setSource(page, 'records/unreadable.sgf');
  await expectText(page.getByRole('alert'), 'This is a web page, not a game record.');
});

const hasDetector = (path: string) =>
  path.startsWith('dist/') && /chardetng_wasm|iso-ir-149/.test(file(path).toString());

test.each([
  ['bom.sgf', false],
  ['trail-byte.sgf', false],
  ['no-ca-chinese.sgf', true],
])('for %s, whether the detector of encodings is downloaded is %s', async (name, isNeeded) => {
  const [page, asked] = await embed(`src="records/${name}"`);
  const { players } = EXPECTED[name];
  await expect.poll(() => page.getByText(players.black).count()).toBeGreaterThan(0);
  expect(asked.some(hasDetector)).toBe(isNeeded);
});

test('a record in an old encoding opens on a page that forbids WebAssembly', async () => {
  const policy = { 'Content-Security-Policy': "script-src 'self'" };
  const [page] = await embed('src="records/no-ca-chinese.sgf"', policy);
  await expectMoves(page, EXPECTED['no-ca-chinese.sgf'].moves.map((it) => it.slice(2)).join(' '));
});
