import { afterAll, expect, test } from 'vitest';
import { usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';
import {
  button,
  expectStatus,
  expectText,
  newGame,
  playDirectly,
  stateOf,
} from '../support/app.js';

const openPage = usePages();
const server = await serve();
afterAll(() => server.stop());

const SMALL = { viewport: { width: 640, height: 420 }, reducedMotion: 'reduce' } as const;

async function openAt(path, prepare = () => {}) {
  const page = await openPage(SMALL);
  await page.addInitScript(prepare);
  await page.goto(`${server.url}/#${path}`);
  return page;
}

async function anotherTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

const storedKeys = (page, prefix) =>
  page.evaluate(
    (start) =>
      new Promise((resolve) => {
        indexedDB.open('kokyu').onsuccess = ({ target }) => {
          target.result.transaction('values').objectStore('values').getAllKeys().onsuccess = (
            read,
          ) => resolve(read.target.result.filter((key) => key.startsWith(start)));
        };
      }),
    prefix,
  );

/** As a tab that was frozen, it hears nothing from the others. */
const deafen = () => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });

test.each([
  ['hears', () => {}],
  ['misses', deafen],
])(
  'a tab that %s the news brings back neither a resigned nor an erased game',
  async (_, prepare) => {
    const stale = await openAt('/', prepare);
    await newGame(stale, 'Go', ['Two of us here', 'Fischer']);
    await playDirectly(stale, 'E5');
    const other = await anotherTab(stale);
    for (const name of ['More', 'Resign', 'Resign']) await button(other, name).click();
    await expectStatus(other, 'White resigned.');
    await stale.getByRole('link', { name: 'Home' }).click();
    await other.reload();
    await expectStatus(other, 'White resigned.');

    await button(stale, 'Play Go').click();
    await playDirectly(stale, 'C3');
    await other.goto(`${server.url}/#/settings`);
    await button(other, 'Erase everything').click();
    await button(other, 'Yes, erase it all').click();
    await expectStatus(other, 'Everything was erased.');
    await stale.getByRole('link', { name: 'Home' }).click();
    await stale.reload();
    await button(stale, 'Play Go').waitFor();
    expect(await storedKeys(stale, '')).toEqual([]);
  },
);

test('of two tabs that move at once, one wins and both show its move', async () => {
  const first = await openAt('/', deafen);
  await newGame(first, 'Go', ['Two of us here']);
  await playDirectly(first, 'E5');
  const second = await anotherTab(first);
  await expectStatus(second, 'Black played E5.');
  await playDirectly(second, 'C3');
  await second.waitForFunction(() => localStorage.length === 0);
  await playDirectly(first, 'G7');
  await expectStatus(first, 'White played C3.');
  await second.reload();
  expect((await stateOf(second)).moves).toEqual(['E5', 'C3']);
});

const progress = Object.fromEntries(
  Array.from({ length: 2000 }, (_, id) => [`progress/puzzle/${id}`, { version: 1, updatedAt: 1 }]),
);
const BIG = {
  name: 'big.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify({ format: 'kokyu-backup', version: 1, values: progress })),
};

test('an import is reported when it is stored, and Settings says whether storage will be kept', async () => {
  const page = await openAt('/settings', () => {
    navigator.storage.persist = async () => Boolean((sessionStorage.asked = 'yes'));
    navigator.storage.persisted = async () => 'asked' in sessionStorage;
  });
  await page.getByText('has not agreed to keep them').waitFor();
  await page.getByLabel('Import').setInputFiles(BIG);
  await page.getByText('Imported 2000 items.').waitFor();
  await page.reload();
  await page.getByText('has agreed to keep them').waitFor();
  expect(await storedKeys(page, 'progress/')).toHaveLength(2000);
});

test('an import that fills the storage says how much is stored', async () => {
  const page = await openAt('/settings', () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (Number(key.split('/')[2]) >= 252) throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await page.getByLabel('Import').setInputFiles(BIG);
  await expectStatus(page, 'Imported 252 of 2000 items.');
  await expectText(page.getByRole('alert'), 'storage is full');
  expect(await storedKeys(page, 'progress/')).toHaveLength(252);
});

test('version 2 of a game opens with the clocks that its undo gave back', async () => {
  const page = await openAt('/settings');
  await page.getByLabel('Import').setInputFiles('test/fixtures/storage/games-v2.json');
  await expectStatus(page, 'Imported 1 item.');
  await page.goto(`${server.url}/#/play/undone`);
  await expectText(page.getByRole('timer', { name: 'Black’s clock' }), '3 periods');
  expect((await stateOf(page)).moves).toEqual(['E5', 'C3']);
});

test('a browser that is too old is told which one it needs', async () => {
  const page = await openAt('/', () => delete Array.prototype.toSorted);
  await expectText(page.getByRole('alert'), 'too old for kokyu. It needs Chrome or Edge 111');
});
