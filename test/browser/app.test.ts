import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { kyuOfLevel, levelNearest } from '../../src/engine/ranks.js';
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
import { DESKTOP, PHONE, usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';
import { serveFiles } from '../../tools/support/static-host.js';

const openPage = usePages();
const server = await serve();
afterAll(() => server.stop());

const BACKUP = 'test/fixtures/storage/backup-v1.json';
const link = (page, name) => page.getByRole('link', { name });

async function openAt(path, device = DESKTOP) {
  const page = await openPage(device);
  await page.goto(`${server.url}/#${path}`);
  return page;
}

test.each(['light', 'dark'])(
  'home, the sheet, My games and Settings are accessible in %s',
  async (colorScheme) => {
    const page = await openAt('/settings', { ...PHONE, colorScheme });
    await button(page, 'Export').waitFor();
    await expectAccessible(page);
    await link(page, 'Home').click();
    await button(page, 'Play Margo').click();
    await playDirectly(page, 'C3');
    await link(page, 'Home').click();
    await link(page, /Continue/).waitFor();
    await expectAccessible(page);
    await button(page, 'Options for Go').click();
    await page.getByText('More', { exact: true }).click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await link(page, 'My games').click();
    await link(page, /Margo 4×4/).waitFor();
    await expectAccessible(page);
  },
);

test('the sheet previews a handicap, and Play then uses the same options', async () => {
  const page = await openAt('/');
  await newGame(page, 'Go', ['Two of us here'], async (sheet) => {
    await sheet.getByRole('combobox', { name: 'Handicap' }).selectOption('5 stones');
    await expectText(sheet, 'That is unusual on this board.');
    await expectText(sheet, 'Komi 0.5. White plays first.');
    await sheet.getByRole('img', { name: /5 black and 0 white/ }).waitFor();
  });
  await page.goBack();
  await button(page, 'Play Go').click();
  await expectStatus(page, 'White to play.');
  expect(await nameOfCell(page, 'E5')).toBe('E5, black, group of 1');
});

test('a move survives a reload in the same instant, and shows in another tab', async () => {
  const page = await openAt('/');
  await newGame(page, 'Go', ['Two of us here']);
  const reloaded = page.waitForEvent('load');
  await page.locator('kokyu-position').evaluate((board: never) => {
    board.showing.content.subject.play('E5');
    setTimeout(() => location.reload());
  });
  await reloaded;
  await expectStatus(page, 'Black played E5.');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await cell(other, 'C3').click();
  await expectStatus(page, 'White played C3.');
  await cell(page, 'G7').click();
  await expect.poll(async () => (await stateOf(other)).moves).toEqual(['E5', 'C3', 'G7']);
});

test('version 1 of everything stored opens whole, and is exported as it came', async () => {
  const page = await openAt('/settings');
  await page.getByLabel('Import').setInputFiles(BACKUP);
  await expectStatus(page, 'Imported 5 items.');
  await page.reload();
  await page.locator('html[data-theme=contrast]').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
  expect(read(await download.path())).toEqual(read(BACKUP));

  const endings = {
    'Go 9×9': 'Black wins by 74.5 points.',
    BlockGo: 'Black made a do-over.',
    Margo: 'Black played E5.',
  };
  for (const [game, ending] of Object.entries(endings)) {
    await page.goto(`${server.url}/#/games`);
    await link(page, new RegExp(`^${game}`)).click();
    await expectStatus(page, ending);
  }
  await link(page, 'Home').click();
  await button(page, 'Play Go').click();
  await expectText(page.getByRole('heading'), 'Go 13×13');
  expect(await nameOfCell(page, 'D4')).toBe('D4, black');
});

test('a file that is no export changes nothing, and erasing asks first', async () => {
  const page = await openAt('/settings');
  await page.getByLabel('Import').setInputFiles(BACKUP);
  await page.getByLabel('Import').setInputFiles('package.json');
  await expectStatus(page, 'not a kokyu export');
  await button(page, 'Erase everything').click();
  await page.locator('html[data-theme=contrast]').waitFor();
  await button(page, 'Yes, erase it all').click();
  await expectStatus(page, 'Everything was erased.');
  await page.goto(`${server.url}/#/games`);
  await page.reload();
  await page.getByText('Your games will appear here').waitFor();
});

test('a level shows its rank, and the sheet offers the handicap between that and mine', async () => {
  const page = await openAt('/');
  const level = levelNearest(12, [19, 19]);
  const kyu = kyuOfLevel(level, [19, 19]);
  await newGame(page, 'Go', [/^19×19/], async (sheet) => {
    const slider = sheet.getByRole('slider', { name: 'Level' });
    await slider.fill(String(level));
    await expectText(sheet, `about ${kyu} kyu`);
    expect(await slider.getAttribute('aria-valuetext')).toBe(`${level}, about ${kyu} kyu`);
    for (const [own, offer] of [
      [kyu, 'An even game is fair.'],
      [kyu + 1, 'Play Black, without komi.'],
      [kyu + 12, 'Take 9 stones as Black. Even that is too little.'],
      [kyu - 4, 'Give 4 stones as White.'],
    ]) {
      await sheet.getByLabel('Your rank').selectOption(`${own} kyu`);
      await expectText(sheet, offer);
    }
    await button(sheet, 'Use').click();
    await button(sheet, 'In use').waitFor();
    await expectText(sheet, 'Komi 0.5. White plays first.');
    await expectAccessible(page);
  });
  await expectText(page.locator('.strip.black'), `Computer, level ${level}`);
  await page.goto(`${server.url}/#/`);
  await page.reload();
  await button(page, 'Options for Go').click();
  await expectText(page.getByRole('dialog'), 'Give 4 stones as White.');
});

test('"Match me" goes down a level after a loss', async () => {
  const page = await openAt('/');
  await newGame(page, 'Go', [/^Match me/], (sheet) =>
    sheet.getByRole('slider', { name: 'Level' }).fill('4'),
  );
  await button(page, 'More').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign').click();
  await button(page, 'Again').click();
  await expectText(page.locator('.strip.white'), 'Computer, level 3');
});

test.each([
  ['blocks storage', 'SecurityError'],
  ['storage is full', 'QuotaExceededError'],
])('it says so when the browser %s, and plays on', async (sentence, name) => {
  const page = await openPage(PHONE);
  await page.addInitScript((errorName) => {
    const refuse = () => {
      throw new DOMException('refused', errorName);
    };
    IDBObjectStore.prototype.put = Storage.prototype.setItem = refuse;
    if (errorName !== 'SecurityError') return;
    for (const key of ['localStorage', 'indexedDB'])
      Object.defineProperty(window, key, { get: refuse });
  }, name);
  await page.goto(server.url);
  await newGame(page, 'Go', ['Two of us here']);
  await playDirectly(page, 'E5');
  await expectStatus(page, 'Black played E5.');
  await expectText(page.getByRole('alert'), sentence);
});

test('from a folder of a static host it plays offline, and an update waits for the game', async () => {
  let release = '';
  const host = await serveFiles({ '/games/kokyu/': 'dist/app' }, (path, bytes) =>
    path.endsWith('sw.js') ? bytes + release : bytes,
  );
  const page = await openPage({ ...DESKTOP, serviceWorkers: 'allow' });
  await page.goto(`${host.url}/games/kokyu/`);
  await expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), {
      timeout: 90_000,
    })
    .toBe(true);
  await button(page, 'Play Go').waitFor();

  release = '\n// A later release.';
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  const updateWaits = () =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(updateWaits).toBe(true);
  await host.stop();
  await page.reload();
  await button(page, 'Play Go').click();
  await cell(page, 'E5').click();
  await expectStatus(page, 'White played');
  expect(await updateWaits()).toBe(true);
}, 240_000);
