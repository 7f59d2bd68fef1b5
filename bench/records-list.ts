// The app's list of records in Chromium, with 500 records and with 5,000.
// Build first, then: npx tsx bench/records-list.ts
import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js';
import type { Page } from 'playwright-core';
import { Random } from '../src/core/random.js';
import { launchChromium } from '../tools/support/chromium.js';
import { serve } from '../tools/support/serve.js';

const COUNTS = [500, 5000];
const ROUNDS = 7;
const MOVES = 200;
/** A name in every record, one in a fiftieth of them, a single file, and nothing. */
const QUERIES = ['mika', 'rival17', 'game-0421', 'nobody'];

async function zipOf(count: number): Promise<Buffer> {
  const random = new Random(1);
  const point = (): string => String.fromCharCode(97 + random.below(19), 97 + random.below(19));
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false, level: 0 });
  for (let game = 0; game < count; game++) {
    const moves = Array.from({ length: MOVES }, (_, ply) => `;${'BW'[ply % 2]}[${point()}]`);
    const root = `;SZ[19]PB[Mika]PW[Rival${game % 50}]DT[${1980 + (game % 45)}-03-09]EV[Club night]`;
    const name = `game-${String(game).padStart(4, '0')}.sgf`;
    await zip.add(name, new TextReader(`(${root}${moves.join('')})`));
  }
  return Buffer.from(await (await zip.close()).arrayBuffer());
}

const WATCH_PAUSES = `{
  let lastTick = performance.now();
  window.pauseMs = 0;
  setInterval(() => {
    pauseMs = Math.max(pauseMs, performance.now() - lastTick);
    lastTick = performance.now();
  }, 4);
}`;

/** Runs `action` in the page, and gives the time until the list has been changed and drawn. */
const timed = (action: string): string => `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector('kokyu-records .listings')) return;
    observer.disconnect();
    resolve((document.body.offsetHeight, performance.now() - start));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  ${action};
})`;

const search = (query: string): string =>
  timed(`const box = document.querySelector('[type=search]');
    box.value = '${query}';
    box.dispatchEvent(new Event('input'))`);

async function median(measure: () => Promise<number>): Promise<number> {
  const times = [];
  while (times.length < ROUNDS) times.push(await measure());
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

async function heapMegabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

async function measure(page: Page, url: string, count: number): Promise<Record<string, number>> {
  const zip = { name: 'games.zip', mimeType: 'application/zip', buffer: await zipOf(count) };
  await page.goto(`${url}/#/open`);
  const start = performance.now();
  await page.getByLabel('Choose files').setInputFiles(zip);
  await page.evaluate(WATCH_PAUSES);
  await page.getByText(/^Added /).waitFor({ timeout: 600_000 });
  const figures: Record<string, number> = {
    'import, s': (performance.now() - start) / 1000,
    'longest pause, ms': await page.evaluate<number>('pauseMs'),
  };
  await page.reload();
  figures['opening, ms'] = await median(async () => {
    await page.getByRole('link', { name: 'Home' }).press('Enter');
    await page.locator('.home').waitFor();
    return page.evaluate<number>(timed(`location.hash = '/open'`));
  });
  for (const query of QUERIES) {
    figures[`search for ${query}, ms`] = await median(async () => {
      const ms = await page.evaluate<number>(search(query));
      await page.evaluate(search(''));
      return ms;
    });
  }
  return { ...figures, 'heap, MB': await heapMegabytes(page) };
}

const [server, browser] = await Promise.all([serve(), launchChromium()]);
const results: Record<string, number>[] = [];
for (const count of COUNTS) {
  const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
  results.push(await measure(page, server.url, count));
  await page.close();
}
const [few, many] = results;
for (const name of Object.keys(few)) {
  const [small, large, ratio] = [few[name], many[name], many[name] / few[name]];
  console.log(`${name}: ${small.toFixed(1)} and ${large.toFixed(1)}, ${ratio.toFixed(1)} times`);
}
await Promise.all([browser.close(), server.stop()]);
