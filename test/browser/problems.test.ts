import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import {
  button,
  cell,
  expectAccessible,
  expectText,
  newGame,
  playDirectly,
  stateOf,
  textOf,
  type,
} from '../support/app.js';
import { downloaded, drop, fixture, heading, useStudy } from './study.js';

const { newPage, server, visit } = await useStudy();
const TABLET = { viewport: { width: 1024, height: 700 }, reducedMotion: 'reduce' };

const link = (page, name) => page.getByRole('link', { name, exact: true });
const teacher = (page) => page.locator('.teacher');
/** Afresh, so that the screen before is not taken for the new one. */
async function open(page, path) {
  await page.evaluate("document.querySelector('main')?.replaceChildren()");
  await page.goto(`${server.url}/#${path}`);
}
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const rows = (page) =>
  page
    .getByRole('row')
    .evaluateAll((all) =>
      all.map((row) => [...row.cells].map((it) => it.textContent.trim()).join('|')),
    );

async function addPlayers(page, ...players) {
  await open(page, '/players');
  for (const [name, picture] of players) {
    await button(page, /^(Name the first player|Add a player)$/).click();
    await page.getByRole('textbox', { name: 'First name' }).fill(name);
    await page.getByRole('radio', { name: picture }).check();
    await button(page, 'Save').click();
    await page.getByRole('rowheader', { name }).waitFor();
  }
}

async function importInto(page, text) {
  await page.getByLabel('Import').setInputFiles(file('tablet.json', text));
  await page.getByText(/^Imported/).waitFor();
}

test('walk-through: a teacher makes problems, hands them out and gathers the results', async () => {
  const page = await visit('/puzzles/blockgo', TABLET);
  const name = '<b>Week 1</b>';
  for (const [black, white, answer] of [
    ['a2', 'a1', 'b1'],
    ['j8', 'j9', 'h9'],
    ['a8', 'a9', 'b9'],
  ]) {
    await button(page, 'Make a problem').click();
    await button(page.getByRole('dialog'), 'Open').click();
    for (const [tool, move] of [
      ['Add black', black],
      ['Add white', white],
      ['Play moves', answer],
    ]) {
      await page.getByRole('radio', { name: tool }).check();
      await type(page, move);
    }
    await page.getByRole('switch', { name: 'Right answer' }).press('Enter');
    await button(page, 'Add to a set').press('Enter');
    await page.getByRole('textbox', { name: 'What to do' }).fill('Black captures <i>.');
    await page.getByLabel('Name of the set').fill(name);
    await button(page, 'Add').click();
    await expectText(heading(page), name);
  }
  await page.getByText('0 of 3 solved').waitFor();
  await expectAccessible(page);
  await link(page, 'Print').click();
  await button(page, 'Print').waitFor();
  const [questions, answers] = await page.locator('.paper').allInnerTexts();
  expect(questions).toMatch(/<b>Week 1<\/b>[^]*3 Black captures <i>\./);
  expect([/B1|H9|B9/.test(questions), answers.match(/B1|H9|B9/g)]).toEqual([
    false,
    ['B1', 'H9', 'B9'],
  ]);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  await page.goBack();
  await button(page, 'Hand out').click();
  await page.getByRole('img', { name: 'The link as a QR code' }).waitFor();
  const address = await page.getByRole('textbox', { name: 'Link to this set' }).inputValue();

  // A school's server has plain HTTP, and so no clipboard, no `crypto.subtle` and no service worker.
  const tablet = await newPage(TABLET);
  await tablet.addInitScript(() => {
    delete Crypto.prototype.subtle;
    delete Crypto.prototype.randomUUID;
    delete Navigator.prototype.storage;
  });
  await addPlayers(tablet, ['Ann', 'Cat'], ['Bo', 'Fish']);
  await tablet.goto(address);
  for (const [child, moves] of [
    ['Ann', ['b1-d1', 'h9', 'b9']],
    ['Bo', ['b1']],
  ]) {
    await button(tablet, child).click();
    await link(tablet, 'Next puzzle').click();
    for (const [index, move] of moves.entries()) {
      await expectText(heading(tablet), `Puzzle ${index + 1}`);
      await type(tablet, move);
      await tablet.locator('.teacher .done').waitFor();
      if (index + 1 < moves.length) await button(tablet, 'Next puzzle').press('Enter');
    }
    await link(tablet, 'Back').click();
    await tablet.getByText(`${moves.length} of 3 solved`).waitFor();
  }
  await open(tablet, '/players');
  const results = await downloaded(tablet, 'Export');

  await open(page, '/players');
  for (let imports = 0; imports < 2; imports++) {
    await importInto(page, results);
    await page.reload();
    await expect
      .poll(() => rows(page))
      .toEqual([
        `Player|Lessons|Problems|${name}|Won|Drawn|Lost`,
        'Ann|0|3|3 of 3|0|0|0',
        'Bo|0|1|1 of 3|0|0|0',
      ]);
  }
  await expectAccessible(page);
});

const CORNER = 'SZ[9]AB[ah][bh][ch][dh][di]AW[ag][bg][cg][dg][eg][eh][ei][gc]';

test('walk-through: a player imports a folder, fails a problem, and meets it again the next day', async () => {
  const folder = join(mkdtempSync(join(tmpdir(), 'kokyu-')), 'Corners');
  onTestFinished(() => rmSync(join(folder, '..'), { recursive: true }));
  mkdirSync(folder);
  const files = {
    '10.sgf': `(;${CORNER})`,
    '2.sgf': `(;${CORNER}C[Black to live.](;B[ci];W[bi]C[One eye.])(;B[bi]C[Also correct.]))`,
    'game.sgf': '(;B[aa];W[bb])',
    'open.sgf': '(;SZ[19]AB[pd]AW[dp])',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const page = await visit('/puzzles/go', TABLET);
  await page.getByLabel('Add a folder').setInputFiles(folder);
  await expectText(heading(page), 'Corners');
  await page.getByText('The set has 2 problems.').waitFor();
  await expectText(page.getByRole('alert'), 'game.sgf This record poses no position to solve.');
  await expectText(page.getByRole('alert'), 'open.sgf This problem has no answer');

  await link(page, '1').click();
  await expect.poll(() => textOf(teacher(page))).toBe('Black to live.');
  await cell(page, 'C1').click();
  await expectText(teacher(page), 'That does not work. One eye.');
  await button(page, 'Try again').click();
  await cell(page, 'B1').click();
  await expectText(teacher(page), 'That is right. Also correct.');
  await button(page, 'Next puzzle').click();
  await button(page, 'Show me').click();
  await expectText(teacher(page), 'That is the answer.');
  expect((await stateOf(page)).moves[0]).toBe('B1');
  await open(page, '/');
  await button(page, 'Play Go').waitFor();
  expect(await page.getByText(/due$/).count()).toBe(0);

  await page.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  await page.reload();
  await link(page, '2 problems are due').click();
  await page.getByText('0 of 10 done').waitFor();
  await expectAccessible(page);
  await link(page, 'Next puzzle').click();
  await expect.poll(() => textOf(teacher(page))).toBe('Black to live.');
  await cell(page, 'B1').click();
  await expectText(teacher(page), 'That is right.');
  await link(page, 'Back').click();
  await page.getByText('1 of 10 done').waitFor();
  await open(page, '/');
  await link(page, '1 problem is due').waitFor();
  await open(page, '/progress');
  await page.getByRole('img', { name: /^From \d+ on .* to \d+ on/ }).waitFor();
});

test('a problem file opens in the trainer, and a large set says that it needs a file', async () => {
  const page = await visit('/', TABLET);
  await drop(page, 'one.sgf', `(;${CORNER};B[bi]C[RIGHT])`);
  await expect.poll(() => textOf(teacher(page))).toBe('Black to play.');

  const random = new Random(1);
  const point = () => String.fromCharCode(97 + random.below(19), 97 + random.below(19));
  const noise = () => Array.from({ length: 24 }, point).join('');
  const many = Array.from({ length: 2000 }, () => `(;AB[jj]GC[${noise()}];B[aa]C[RIGHT])`);
  await open(page, '/puzzles/go');
  await page.getByLabel('Add problem files').setInputFiles(file('many.sgf', many.join('\n')));
  await page.getByText('0 of 2000 solved').waitFor();
  await button(page, 'Hand out').click();
  await page.getByText('too large for a link or a QR code').waitFor();
  const address = page.url();
  const saved = await downloaded(page, 'Save as a file');
  await open(page, '/puzzles/go');
  await page.getByLabel('Add problem files').setInputFiles(file('renamed.sgf', saved));
  await page.waitForURL(address);
});

test('what was stored becomes the first player’s, and each player has their own', async () => {
  const page = await visit('/settings', TABLET);
  await importInto(page, fixture('storage/progress-v1.json'));
  await open(page, '/');
  await page.getByRole('link', { name: /^Next lesson: / }).waitFor();
  expect(await page.getByRole('group', { name: 'Who is playing' }).count()).toBe(0);
  await addPlayers(page, ['Ann', 'Cat'], ['Bo', 'Fish']);
  await open(page, '/');
  await button(page, 'Bo').click();
  await expect.poll(() => page.getByRole('link', { name: /^Next lesson/ }).count()).toBe(0);
  await expectAccessible(page);

  await newGame(page, 'BlockGo', ['Two of us here'], async (sheet) => {
    await sheet.getByLabel('Against').selectOption('Ann');
    await sheet.getByLabel('Head start for Black').selectOption('6 points');
    await sheet.getByLabel('Shape of the 6-square block').selectOption('1×6');
    await sheet.getByText('Black starts 6 points ahead').waitFor();
  });
  await playDirectly(page, 'A1-A6');
  for (const name of ['More', 'Resign', 'Resign']) await button(page, name).click();
  expect(await downloaded(page, 'Save')).toMatch(/KM\[-2\.5\].*PB\[Bo\]PW\[Ann\]/);
  await open(page, '/games');
  await page.getByRole('link', { name: /Bo – Ann Bo won/ }).waitFor();
  await open(page, '/players');
  await expect
    .poll(async () => (await rows(page)).slice(1))
    .toEqual(['Ann|1|1|0|0|1', 'Bo|0|0|1|0|0']);

  await button(page, 'Remove Ann').click();
  await page.getByText('1 finished lesson, 1 solved problem, 0 games').waitFor();
  const before = await downloaded(page, 'Export first');
  await button(page, 'Delete for good').click();
  await expect.poll(async () => (await rows(page)).length).toBe(2);
  await importInto(page, before);
  await expect
    .poll(async () => (await rows(page)).slice(1))
    .toEqual(['Ann|1|1|0|0|1', 'Bo|0|0|1|0|0']);
});

test('another device’s players come beside an unnamed one, and merge with their namesakes', async () => {
  const page = await visit('/settings', TABLET);
  await importInto(page, fixture('storage/progress-v1.json'));
  await open(page, '/players');
  await importInto(page, fixture('storage/players-v1.json'));
  const names = async () =>
    (await rows(page)).slice(1).map((row) => row.split('|').slice(0, 3).join());
  await expect.poll(async () => (await names()).sort()).toEqual(['Ann,1,1', 'Bo,0,1', 'Me,1,1']);

  const other = await newPage(TABLET);
  await addPlayers(other, ['bo', 'Fish']);
  await open(other, '/puzzles/margo/e6ecef');
  await cell(other, 'D4@1').click();
  await expectText(teacher(other), 'Cut in two!');
  await open(other, '/players');
  await page.reload();
  await importInto(page, await downloaded(other, 'Export'));
  await expect.poll(async () => (await names()).sort()).toEqual(['Ann,1,1', 'Bo,0,2', 'Me,1,1']);

  await open(page, '/');
  await button(page, 'Bo').click();
  await link(page, '1 problem is due').waitFor();
  await button(page, 'Play Margo').click();
  await expectText(page.locator('.strip.black'), 'Ann');
  await open(page, '/games');
  await page.getByRole('link', { name: /Bo – Ann Bo won/ }).waitFor();
});

test('Margo’s head start is balls on the board, and the level goes up to Max', async () => {
  const page = await visit('/', TABLET);
  await newGame(page, 'Margo', [], async (sheet) => {
    await sheet.getByLabel('Head start for Black').selectOption('3 balls');
    await sheet.getByRole('combobox', { name: 'Board' }).selectOption('7×7');
    await sheet.getByRole('slider', { name: 'Level' }).press('End');
    await sheet.getByText('Black starts with 3 balls. White plays first.').waitFor();
  });
  expect(await page.getByRole('gridcell', { name: /black/ }).count()).toBe(3);
  await expectText(page.locator('.strip.black'), 'Level max');
});

test('a lesson is read aloud by a voice on the device, for a player who asks', async () => {
  const page = await newPage({ ...TABLET, locale: 'ja' });
  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text, lang }) => window.spoken.push([lang, text]);
  });
  await open(page, '/learn/go/capture');
  const task = await textOf(teacher(page));
  await button(page, 'よみあげ').click();
  await expect.poll(() => page.evaluate('spoken')).toEqual([['ja', task]]);
  await page.locator('.action').first().click();
  await page.locator('.teacher .done').waitFor();
  expect((await page.evaluate('spoken')).map(([, text]) => text)).toEqual([
    task,
    await textOf(teacher(page)),
  ]);
});
