import { expect, test } from 'vitest';
import { createGame } from '../../src/games/registry.js';
import { readRecords, recordFromGame, writeSgf } from '../../src/records/index.js';
import { forEachNode } from '../../src/records/tree.js';
import { DESKTOP, PHONE } from '../../tools/support/chromium.js';
import {
  button,
  cell,
  expectAccessible,
  expectText,
  nameOfCell,
  newGame,
  playDirectly,
  textOf,
  type,
} from '../support/app.js';
import {
  downloaded,
  drop,
  fixture,
  heading,
  missedCapture,
  movesOf,
  story,
  useStudy,
} from './study.js';

const { newPage, server, visit, review } = await useStudy();

test('walk-through: a club player', async () => {
  const page = await visit('/');
  await drop(page, 'unreadable.sgf');
  await expectText(page.getByRole('alert'), 'This is a web page, not a game record.');
  await expectAccessible(page);
  await drop(page, 'no-ca-japan-korea.sgf');
  await expectText(heading(page), '黒番 – 白番');
  await drop(page, 'illegal-move.sgf');
  await expectText(heading(page), 'Black player – White player');

  await button(page, 'Analyse').click();
  for (let number = 1; number <= 11; number++) {
    await page.keyboard.press('ArrowRight');
    await expectText(story(page), `Move ${number}.`);
  }
  expect(await movesOf(page)).toBe('D6 E6 C5 F5 D4 E4 B8 D5 E5 D5 H2');
  expect(await nameOfCell(page, 'E5')).toMatch(/^E5, empty/);
  await page.getByText('The analysis is finished.').waitFor();
  await page.keyboard.press('n');
  await expectText(story(page), 'lost about');
  await expectAccessible(page);

  await story(page)
    .getByRole('button', { name: /^Try again/ })
    .click();
  await expectText(story(page), 'Find a better move');
  await cell(page, 'J1').click();
  await page.getByText('Not quite.').waitFor();
  await button(page, 'Done').click();

  await button(page, 'Back').click();
  await cell(page, 'G7').click();
  await expectText(story(page), 'Variation 2 of 2.');
  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Comment' }).fill('Better [I think].');
  await button(page, 'Export').click();
  const sgf = await downloaded(page, 'Save as SGF');

  await drop(page, 'again.sgf', sgf);
  await expectText(story(page), 'Start.');
  const forks = [];
  forEachNode(readRecords(sgf)[0].root, (node) => node.children[1] && forks.push(node.children[1]));
  expect(forks.map(({ properties: { B, W, C } }) => [B ?? W, C])).toEqual([
    [['gc'], ['Better [I think].']],
  ]);
  const tree = page.getByRole('group', { name: 'Move tree' });
  const variation = tree.getByRole('button', { name: /G7, has a comment/ });
  for (let step = 0; step < 11 && !(await variation.count()); step++)
    await button(page, 'Next').click();
  await variation.click();
  await expectText(story(page), 'Better [I think].');
});

test('a picked collection is listed, a pasted record opens, and their text stays text', async () => {
  const page = await visit('/open');
  const markup = '<img src=x onerror=alert(1)>';
  const games = `(;SZ[9]PB[${markup}]PW[Ann]C[<b>Hi</b>]LB[aa:<i>])(;SZ[13]PB[Bo]PW[Cy];B[aa])`;
  const file = { name: 'club.sgf.txt', mimeType: 'text/plain', buffer: Buffer.from(games) };
  await page.getByLabel('Choose files').setInputFiles(file);
  await page.getByRole('link', { name: /^Bo – Cy.*Go 13×13/ }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: markup }).click();
  await expectText(story(page), '<b>Hi</b>');
  expect(await textOf(heading(page))).toBe(`${markup} – Ann`);
  expect(await nameOfCell(page, 'A9')).toBe('A9, empty, <i>');
  expect(await page.locator('main img').count()).toBe(0);

  await page.goBack();
  await page.getByRole('textbox', { name: 'Paste a record' }).fill('(;SZ[5]GN[Pasted];B[cc]');
  await button(page, 'Open').click();
  await expectText(heading(page), 'Pasted');
  await expectText(story(page), 'The file stops early');
});

test('edits by keyboard alone are saved as they are made, undone, and carried by a link', async () => {
  const page = await review('(;SZ[9];B[ee];W[cc])', { ...DESKTOP, colorScheme: 'dark' });
  const press = async (role, name: string) =>
    page.getByRole(role, { name, exact: true }).press('Space');
  await type(page, 'end');
  await press('button', 'Edit');
  await press('radio', 'Triangle');
  await type(page, 'e5');
  await expectText(story(page), 'E5, black, group of 1, triangle');
  await press('radio', 'Add white');
  await type(page, 'a1');
  await type(page, 'b1');
  await expectAccessible(page);
  await press('button', 'Details');
  await page.keyboard.press('Control+z');
  await page.getByRole('textbox', { name: 'Black player' }).pressSequentially('Ann Lee');
  await expectAccessible(page);

  await page.reload();
  await expectText(heading(page), 'Ann Lee – White');
  await press('button', 'Export');
  await press('button', 'Copy a link');
  const link = await page.getByRole('textbox', { name: 'Link to this record' }).inputValue();
  const friend = await newPage(DESKTOP);
  await friend.goto(link);
  await button(friend, 'Export').click();
  expect(await downloaded(friend, 'Save as SGF')).toMatch(
    /PB\[Ann Lee\]\s*;B\[ee\];W\[cc\]TR\[ee\];AW\[ai\]\)/,
  );
  expect(await downloaded(friend, 'Save this position as SVG')).toMatch(/^<svg.*<title>Start\./);
  await friend.goto(link.slice(0, -6));
  await friend.getByText('This link is damaged or cut short.').waitFor();
});

test('figures print a move on a taken point as a note', async () => {
  const page = await review(fixture('records/illegal-move.sgf').toString());
  await button(page, 'Export').click();
  await page.getByRole('link', { name: 'Print figures' }).click();
  await page.getByRole('img', { name: 'Figure 1 (1–11)' }).waitFor();
  await expectText(page.getByRole('figure'), '10 at 8');
  await expectAccessible(page);
});

test('a mistake is explained, shown, and comes back the next day as a puzzle', async () => {
  const page = await review(missedCapture(), { ...PHONE, colorScheme: 'dark' });
  await button(page, 'Analyse').tap();
  await page.getByRole('button', { name: /E3 would have captured the 4 balls/ }).waitFor();
  await button(page, 'Estimate').tap();
  await page
    .getByRole('gridcell', { name: /territory/ })
    .first()
    .waitFor();
  await button(page, 'Show me move 1').tap();
  await expectText(story(page), 'Black played E3 and captured 4 balls.');
  await expectAccessible(page);
  await button(page, 'Keep as a variation').tap();
  await expectText(story(page), 'Variation 2 of 2.');

  await page.getByRole('link', { name: 'My mistakes' }).tap();
  await page.getByRole('link', { name: /Black to play move 1.*Back on/ }).waitFor();
  await page.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  await page.reload();
  await page.getByRole('link', { name: 'Practise 1 now' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Practise 1 now' }).tap();
  await cell(page, 'E3').tap();
  await button(page, 'Place').tap();
  await expectText(story(page), 'Yes! That is the computer’s choice too. It captures the 4 balls');
  await button(page, 'Done').tap();
  await page.getByRole('link', { name: /Back on/ }).waitFor();
});

test('Hint gives a reason, and a saved game goes straight to its analysis', async () => {
  const page = await visit('/');
  await newGame(page, 'Margo', ['Two of us here']);
  await playDirectly(page, 'A1 A3 C3 C1');
  await playDirectly(page, 'E1 G7');
  await button(page, 'Hint').click();
  await page.getByText(/^\s*Try [A-G]\d\. (It|The computer expects) /).waitFor();
  await page.goto(page.url().replace('#/play/', '#/review/game/'));
  await page.getByText('The analysis is finished.').waitFor();
  await button(page, 'Last').click();
  expect(await movesOf(page)).toBe('A1 A3 C3 C1 E1 G7');
});

test('BlockGo is stepped through and set up in Japanese, with furigana', async () => {
  const game = createGame({ game: 'blockgo' });
  for (const move of ['A1', 'B1-C3', 'D1-F2', 'A2']) game.play(move);
  const page = await review(writeSgf([recordFromGame(game)]), { ...PHONE, locale: 'ja-JP' });
  await type(page, '手数 4');
  await expectText(story(page), '白しろがA2に置おいて、1こ取とりました。');
  await button(page, '編集').tap();
  await page.getByRole('radio', { name: '白を置く' }).tap();
  await button(page, 'この局面から新しい棋譜を作る').tap();
  await expectText(story(page), '最初さいしょの形かたちです。');
  await button(page, '編集').tap();
  await page.getByRole('radio', { name: '白を置く' }).tap();
  await type(page, 'g7-j7');
  const white = () =>
    page.locator('kokyu-position').evaluate(({ showing }) => {
      const { pieces } = showing.content.subject.editor.stop.scene;
      return pieces.flatMap(({ color, name }) => (color === 'white' ? [name] : [])).sort();
    });
  await expect.poll(white).toEqual(['A2', 'B1-C3', 'G7-J7']);
  await expectAccessible(page);
});

test('a record 20,000 forks deep and a board too large to play on can be browsed', async () => {
  const page = await review(
    `(;SZ[9]${'(;B[];W[]'.repeat(20_000)};B[aa]${')(;B[ee])'.repeat(20_000)})`,
  );
  await page.keyboard.press('End');
  await expectText(story(page), 'Move 40001. Black played A9.');
  await page.keyboard.press('ArrowDown');
  await expectText(story(page), 'Move 39999. Black played E5.');
  await drop(page, 'wide.sgf', '(;SZ[40];B[NN])');
  await expectText(story(page), 'This board is too large to play on or analyse.');
  await page.keyboard.press('End');
  await expectText(story(page), 'Black played AP1.');
});

test('a record and a mistake stored in version 1 still open', async () => {
  const page = await visit('/settings');
  const buffer = fixture('storage/review-v1.json');
  await page
    .getByLabel(/^\s*Import/)
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await page.goto(`${server.url}/#/open`);
  await page.getByRole('link', { name: /Ann – Bo.*Edited/ }).click();
  await button(page, 'Next').click();
  await expectText(story(page), 'Kept.');
  await page.getByRole('link', { name: 'My mistakes' }).click();
  await page.getByRole('link', { name: /Black to play move 3.*Due now/ }).click();
  await button(page, 'Show me').click();
  await expectText(
    story(page),
    'Move 3 lost about 7 points. D5 would have captured the stone at D4.',
  );
});
