import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BlobWriter, TextReader, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import { expect, onTestFinished, test } from 'vitest';
import { button, cell, expectAccessible, expectText, type } from '../support/app.js';
import { downloaded, drop, fixture, heading, missedCapture, story, useStudy } from './study.js';

const { server, visit, review } = await useStudy();
const SMALL = { viewport: { width: 1000, height: 640 }, reducedMotion: 'reduce' };

const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const choose = (page, ...files) => page.getByLabel('Choose files').setInputFiles(files);
const expectTitles = (page, titles) =>
  expect.poll(() => page.locator('.listing b').allTextContents()).toEqual(titles);
const expectTotal = (page, text) =>
  expectText(page.getByRole('heading', { name: 'My records' }), text);

async function zipOf(members, options = {}) {
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false, ...options });
  for (const [name, content] of members) {
    await zip.add(
      name,
      typeof content === 'string' ? new TextReader(content) : new Uint8ArrayReader(content),
    );
  }
  return Buffer.from(await (await zip.close()).arrayBuffer());
}

test('many files are kept by name, found, sorted, and not added twice', async () => {
  const page = await visit('/open', SMALL);
  const problems = Array.from({ length: 230 }, (_, n) => file(`p${n + 1}.sgf`, '(;AB[aa];B[cc])'));
  const games = [
    file('old.sgf', '(;PB[Zoë]PW[井山裕太]DT[1999-01-02];B[aa])'),
    file('new.sgf', '(;PB[Ann]PW[Bo]DT[2025-05-06];B[aa])'),
  ];
  await choose(page, ...problems, ...games, file('notes.txt', 'Hello.'));
  await page.getByText('Added 232 records.').waitFor();
  await expectText(page.getByRole('alert'), 'notes.txt This is not a game record.');
  await expectAccessible(page);
  await choose(page, ...games, problems[0]);
  await page.getByText('Added 0 records. 3 records were here already.').waitFor();

  await page.reload();
  await expectTotal(page, '232 records');
  const numbered = (from, to) =>
    Array.from({ length: to - from + 1 }, (_, n) => `p${from + n}.sgf`);
  await expectTitles(page, ['Ann – Bo', 'Zoë – 井山裕太', ...numbered(1, 18)]);
  const search = page.getByRole('searchbox');
  for (const [query, titles] of [
    ['zoe 裕太', ['Zoë – 井山裕太']],
    ['p22', ['p22.sgf', ...numbered(220, 229)]],
    ['P', numbered(1, 20)],
    ['nobody', []],
  ]) {
    await search.fill(query);
    await expectTitles(page, titles);
  }
  await search.fill('p');
  await button(page, 'Delete all that were found').click();
  await page.getByText('Delete 230 records?').waitFor();
  await page.getByRole('alertdialog').getByRole('button').last().click();
  await page.getByLabel('Order').selectOption('Date played');
  await expectTitles(page, ['Ann – Bo', 'Zoë – 井山裕太']);
  await page.getByRole('link', { name: /Zoë/ }).click();
  await story(page).waitFor();
  await page.goBack();
  await page.getByLabel('Order').selectOption('Recent');
  await expectTitles(page, ['Zoë – 井山裕太', 'Ann – Bo']);
});

test('a folder and a zip are read whole, without what the system put there', async () => {
  const page = await visit('/open', SMALL);
  const folder = join(mkdtempSync(join(tmpdir(), 'kokyu-')), 'club');
  onTestFinished(() => rmSync(join(folder, '..'), { recursive: true }));
  mkdirSync(join(folder, 'may'), { recursive: true });
  writeFileSync(join(folder, 'may', 'a.sgf'), '(;B[aa])');
  writeFileSync(join(folder, 'b.json'), fixture('saved-records/jocly-margo5.json'));
  writeFileSync(join(folder, '.DS_Store'), 'clutter');
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await expectTitles(page, ['club/b.json', 'club/may/a.sgf']);

  const shiftJis = Buffer.from('966788f696d58c888f9f82cc8afb9588', 'hex');
  const encodeText = (name) =>
    name === 'japanese' ? Buffer.concat([shiftJis, Buffer.from('.sgf')]) : undefined;
  const members = [
    ['two.sgf', '(;B[aa])(;B[bb])'],
    ['japanese', '(;B[cc])'],
    ['__MACOSX/._two.sgf', 'clutter'],
    ['bad.sgf', ''],
  ];
  await choose(
    page,
    file('all.zip', await zipOf(members, { encodeText, useUnicodeFileNames: false })),
  );
  const japanese = `${new TextDecoder('shift_jis').decode(shiftJis)}.sgf`;
  await expectTitles(page, ['two.sgf #1', 'two.sgf #2', japanese, 'club/b.json', 'club/may/a.sgf']);
  await expect.poll(() => page.getByRole('alert').innerText()).toBe('bad.sgf\nThis file is empty.');
});

test('a zip that unpacks past the limit is refused, even if it says that it is small', async () => {
  const page = await visit('/open', SMALL);
  const zip = await zipOf([['big.sgf', Buffer.alloc(101_000_000, '(;B[aa])')]], {
    level: 1,
    zip64: false,
  });
  await choose(page, file('big.zip', zip));
  await expectText(page.getByRole('alert'), 'big.zip This file is larger than 100 MB.');
  const size = Buffer.alloc(4);
  size.writeUInt32LE(101_000_000);
  for (let at = zip.indexOf(size); at >= 0; at = zip.indexOf(size)) zip.writeUInt32LE(800, at);
  await choose(page, file('lying.zip', zip), file('cut.zip', zip.subarray(0, 1000)));
  await expectText(page.getByRole('alert'), 'cut.zip This file could not be read.');
  await expectText(page.getByRole('alert'), 'big.sgf This file could not be read.');
});

test('the analysis, the place and whose mistakes are kept, and a deleted mistake stays deleted', async () => {
  const page = await review(missedCapture(), SMALL);
  await button(page, 'Analyse').click();
  await page.getByText('The analysis is finished.').waitFor();
  expect(await button(page, /^(Stop|Analyse)$/).count()).toBe(0);
  await page.getByRole('radio', { name: 'Black' }).check();
  await button(page, 'Next').click();
  const said = await story(page).innerText();
  const address = page.url();
  await page.reload();
  await expect.poll(() => story(page).innerText()).toBe(said);
  expect(said).toContain('E3 would have captured');
  expect(await page.getByRole('radio', { name: 'Black' }).isChecked()).toBe(true);

  await page.getByRole('link', { name: 'My mistakes' }).click();
  await button(page, /^Delete/).click();
  await page.getByRole('alertdialog').getByRole('button').last().click();
  await page.getByText('Nothing yet.').waitFor();
  await page.goto(`${server.url}/#/settings`);
  const backup = await downloaded(page, /^Export/);

  const other = await visit('/settings', SMALL);
  await other.getByLabel('Import').setInputFiles(file('backup.json', backup));
  await other.getByText(/^Imported/).waitFor();
  await drop(other, 'game.sgf', missedCapture());
  await expect.poll(() => story(other).innerText()).toBe(said);
  expect(other.url()).toBe(address);
  for (const name of ['White', 'Black']) await other.getByRole('radio', { name }).check();
  await other.getByRole('link', { name: 'My mistakes' }).click();
  await other.getByText('Nothing yet.').waitFor();

  await other.goto(`${server.url}/#/progress`);
  await other.getByRole('link', { name: 'Problems: Captures' }).click();
  await expectText(heading(other), 'Capture');
  await other.goto(`${server.url}/#/settings`);
  await button(other, 'Erase everything').click();
  await button(other, 'Yes, erase it all').click();
  await other.getByText('Everything was erased.').waitFor();
  await other.goto(address);
  await other.getByText('This record is no longer on this device.').waitFor();
});

test('a record that version 1 kept in the browser moves into the list, whole', async () => {
  const page = await visit('/', SMALL);
  const { values } = JSON.parse(fixture('storage/review-v1.json'));
  await page.evaluate(
    (all) =>
      new Promise((resolve) => {
        indexedDB.open('kokyu').onsuccess = ({ target }) => {
          const writing = target.result.transaction('values', 'readwrite');
          for (const key in all) writing.objectStore('values').put(all[key], key);
          writing.oncomplete = resolve;
        };
      }),
    values,
  );
  await page.goto(`${server.url}/#/review/record/0123456789abcdef`);
  for (let loads = 0; loads < 2; loads++) {
    await page.reload();
    await type(page, 'end');
    await expectText(story(page), 'Kept.');
    expect(await page.getByRole('radio', { name: 'Black' }).isChecked()).toBe(true);
  }
  await page.getByRole('link', { name: 'Back' }).click();
  await expectTitles(page, ['Ann – Bo']);
  await page.getByText('Edited').waitFor();
});

test('a record of version 2 opens with its analysis and its place', async () => {
  const page = await visit('/settings', SMALL);
  await page.getByLabel('Import').setInputFiles('test/fixtures/storage/records-v2.json');
  await page.getByText(/^Imported/).waitFor();
  await page.goto(`${server.url}/#/open`);
  await page.getByRole('link', { name: /game\.sgf.*Analysed/ }).click();
  await expectText(story(page), 'E3 would have captured');
});

test('a second tab follows an edit, and of two edits that cross both are kept', async () => {
  const first = await review('(;SZ[9]GN[Shared];B[ee])', SMALL);
  const second = await first.context().newPage();
  await second.addInitScript(() => {
    const { addEventListener } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.addEventListener = function (kind, listener) {
      addEventListener.call(this, kind, () => window.isFrozen || listener());
    };
  });
  await second.goto(first.url());
  await expectText(heading(second), 'Shared');
  await cell(first, 'A1').click();
  await second.getByRole('button', { name: 'Move 1, Black A1' }).waitFor();

  await second.evaluate('window.isFrozen = true');
  await cell(first, 'B2').click();
  await first.waitForFunction(() => localStorage.length === 0);
  await type(second, 'start');
  await type(second, 'j9');
  await expect.poll(() => second.url()).not.toBe(first.url());
  await second.getByRole('button', { name: 'Move 1, Black J9' }).waitFor();
  await first.reload();
  await first.getByRole('button', { name: 'Move 2, White B2' }).waitFor();
  expect(await first.getByRole('button', { name: /J9/ }).count()).toBe(0);
});

test('offline, a zip is kept and analysed, and another becomes a set of problems', async () => {
  const page = await visit('/', { ...SMALL, serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.goto(`${server.url}/#/open`);
  await page.reload();
  const games = [
    ['a.sgf', missedCapture()],
    ['b.sgf', fixture('records/no-ca-japan-korea.sgf')],
  ];
  await choose(page, file('games.zip', await zipOf(games)));
  await page.getByText('Added 2 records.').waitFor();
  await page.getByRole('link', { name: /a\.sgf/ }).click();
  await button(page, 'Analyse').click();
  await page.getByText('The analysis is finished.').waitFor();

  await page.goto(`${server.url}/#/puzzles/go`);
  const unanswered = '(;SZ[9]AB[ah][bh][ch][dh][di]AW[ag][bg][cg][dg][eg][eh][ei][gc])';
  const zip = await zipOf([['1.sgf', unanswered]]);
  await page.getByLabel('Add problem files').setInputFiles(file('corners.zip', zip));
  await page.getByText('The set has 1 problem.').waitFor();
  await page.getByRole('link', { name: 'Next puzzle' }).click();
  await cell(page, 'B1').click();
  await expectText(story(page), 'That is right.');
});
