import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { PHONE, usePages } from '../../tools/support/chromium.js';
import { serveFiles } from '../../tools/support/static-host.js';
import { kokyu } from '../cli/run.js';
import { button, cell, expectAccessible, expectStatus, expectText } from '../support/app.js';
import { takenCells } from '../support/embed.js';

const openPage = usePages();
const host = await serveFiles({ '/dist/': 'dist', '/examples/': 'examples' });
afterAll(host.stop);

test('every example of the page works, and shows the code that it runs', async () => {
  const page = await openPage({ viewport: PHONE.viewport });
  await page.goto(`${host.url}/examples/`);
  const example = (id) => page.locator(`#${id} .result`);

  await cell(example('play'), 'E5').click();
  await expectStatus(example('play'), 'White played');
  expect(await takenCells(example('diagram'))).toContain('Q16, black, 1');
  await cell(example('blockgo'), 'A1').waitFor();
  expect(await example('blockgo').locator('.pieces > g').count()).toBe(9);
  await button(example('replay'), 'Next').click();
  await expectText(example('replay').locator('.replay'), 'Move 20.');
  await cell(example('problem'), 'B1').click();
  await example('problem').getByText('That is right.').waitFor();

  const controlled = example('controlled');
  await cell(controlled, 'E3').click();
  expect(await takenCells(controlled)).toContain('E4, white');
  await button(controlled, 'Undo').click();
  expect(await takenCells(controlled)).toContain('E4, white, in atari, triangle');
  expect(await example('picture').getByRole('img', { name: 'Move 6' }).count()).toBe(1);

  const { black, white } = JSON.parse(kokyu(['score', 'examples/records/go.sgf', '--json']).stdout);
  await button(example('score'), 'Count').click();
  await expectText(example('score').locator('output'), `Black ${black}, White ${white}`);
  await button(example('review'), 'Review').click();
  await example('review')
    .getByText(/^Move \d+ lost about/)
    .waitFor({ timeout: 100_000 });

  const squeezed = (text) => text.replace(/\s/g, '');
  const source = readFileSync('examples/index.html', 'utf8');
  const written = Array.from(source.matchAll(/<template>(.*?)<\/template>/gs), ([, code]) => code);
  expect((await page.locator('pre').allTextContents()).map(squeezed)).toEqual(
    written.map(squeezed),
  );
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
  await expectAccessible(page);
});

test('in a browser, the review’s errors are those of the other entries', async () => {
  const page = await openPage();
  await page.goto(`${host.url}/examples/`);
  const known = await page.evaluate(`(async () => {
    const [{ OptionError, PhaseError }, { ModelError }, { readRecords, RecordError }, { reviewRecord }] =
      await Promise.all(['', '/engine', '/records', '/review'].map((path) => import('kokyu' + path)));
    class Mine extends OptionError {}
    const classes = Object.entries({ OptionError, PhaseError, ModelError, RecordError, Mine });
    const classesOf = (sgf, options) => reviewRecord(readRecords(sgf)[0], options).catch((error) =>
      classes.filter(([, Class]) => error instanceof Class).map(([name]) => name));
    return Promise.all([
      classesOf('(;B[aa])', { visits: 0 }),
      classesOf('(;SZ[30];B[aa])'),
      classesOf('(;B[aa])', { model: new Uint8Array(9) }),
    ]);
  })()`);
  expect(known).toEqual([['OptionError'], ['RecordError'], ['ModelError']]);
});
