import { expect, test } from 'vitest';
import { gameFromRecord, readRecords } from '../../src/records/index.js';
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
  type,
} from '../support/app.js';
import { downloaded, missedCapture, movesOf, sgfOf, story, useStudy } from './study.js';

const { server, visit, review } = await useStudy();
const LAPTOP = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' };
const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Black's corner has three points in a row, and B1 decides it. */
const CORNER = '(;SZ[9]AB[ah][bh][ch][dh][di]AW[ag][bg][cg][dg][eg][eh][ei][gc])';

const marksOf = (page, kind) =>
  page.locator('kokyu-position').evaluate(({ showing }, wanted) => {
    const { scene } = showing.content.subject.editor.stop;
    return showing.content.shown.decorate(scene).marks.filter((mark) => mark.kind === wanted);
  }, kind);

test('moves tried after the last one leave the game as played, and only Edit extends it', async () => {
  const page = await review('(;SZ[9];B[ee];W[cc])', LAPTOP);
  const played = async () => {
    await button(page, 'Export').click();
    return gameFromRecord(readRecords(await downloaded(page, 'Save as SGF'))[0]).moves.join(' ');
  };
  await page.keyboard.press('End');
  await cell(page, 'G3').click();
  await expectText(story(page), 'This was not played in the game.');
  await cell(page, 'G7').click();
  await page.reload();
  await story(page).waitFor();
  expect([await movesOf(page), await played()]).toEqual(['E5 C7 G3 G7', 'E5 C7']);

  await page.getByRole('link', { name: 'Print figures' }).click();
  await page.getByRole('figure').waitFor();
  await page.reload();
  await page.getByRole('img', { name: 'Figure 1 (1–4)' }).waitFor();
  await page.goBack();
  await button(page, 'The game ended here.').click();
  await button(page, 'Edit').click();
  await cell(page, 'B2').click();
  expect(await played()).toBe('E5 C7 B2');
});

test('a candidate has its figures and its line, and in BlockGo its whole outline', async () => {
  const page = await review(sgfOf({ game: 'blockgo' }, 'C3-E4'), LAPTOP);
  await button(page, 'Analyse').click();
  await page.getByText('The analysis is finished.').waitFor();
  const rows = page.getByRole('button', { name: /Lead [+−]\d+\.\d Wins \d+%/ });
  await expect.poll(() => rows.count()).toBe(3);
  expect(await marksOf(page, 'outline')).toHaveLength(3);
  await button(page, 'More moves').click();
  await expect.poll(() => rows.count()).toBeGreaterThan(3);
  await rows.first().hover();
  await expect
    .poll(async () => (await marksOf(page, 'imagined')).slice(0, 2))
    .toMatchObject([
      { color: 'black', text: '1' },
      { color: 'white', text: '2' },
    ]);
  await page.mouse.move(0, 0);
  expect(await marksOf(page, 'imagined')).toEqual([]);
  await rows.first().press('Enter');
  await page.getByText(/^Expected play: /).waitFor();
  await expectAccessible(page);

  await button(page, /Lead Show the win rate/).click();
  await expectText(page.locator('.readout'), '%');
  await button(page, 'Report').click();
  await page
    .getByRole('table', { name: /Points lost a move/ })
    .getByRole('row', { name: /^Opening \d/ })
    .waitFor();
  await expectAccessible(page);
});

test('"Is it alive?" answers for each side moving first, and shows the lines', async () => {
  const page = await review(CORNER, LAPTOP);
  await button(page, 'Is it alive?').click();
  await cell(page, 'A2').click();
  await expectText(story(page), 'White first, at B1: It dies. Black first, at B1: It lives.');
  await button(page, 'Black first').click();
  expect((await marksOf(page, 'imagined'))[0]).toMatchObject({ x: 1, y: 0, color: 'black' });
  await expectAccessible(page);
  await button(page, 'Done').click();
  await button(page, 'Next').waitFor();
  expect(await movesOf(page)).toBe('');
});

test('a Practice game has Estimate and "Is it alive?", and a strict one does not', async () => {
  const page = await visit('/', LAPTOP);
  await newGame(page, 'Go', ['Two of us here']);
  await playDirectly(page, 'E5 A1 C3 A9 G7 J1 G3 J9');
  await type(page, 'score');
  await expectStatus(page, 'The computer expects Black to lead by about');
  expect(await nameOfCell(page, 'E4')).toContain('black territory');
  await type(page, 'alive a1');
  await expectStatus(page, 'Black first');
  await button(page, 'Done').click();
  await expectStatus(page, 'Black to play.');
  await button(page, 'More').click();
  await button(page, 'Estimate').click();
  await cell(page, 'C7').click();
  await expectStatus(page, 'Black played C7.');

  await page.goto(server.url);
  await newGame(page, 'Go', ['Two of us here', 'Strict']);
  await button(page, 'More').click();
  await page.getByRole('link', { name: 'Settings' }).waitFor();
  expect(await button(page, /^(Estimate|Is it alive\?)$/).count()).toBe(0);
});

test.each([
  ['a game', sgfOf({ game: 'margo', size: 4 }, 'A1 C3 E5'), 'go 2', ['A1', 'C3']],
  [
    'a game that ended in passes',
    sgfOf({ game: 'go', size: 9 }, 'E5 C3 pass pass'),
    'end',
    ['E5', 'C3'],
  ],
  ['a position set up later', '(;SZ[9];B[ee];AW[cc][gg]PL[B])', 'end', []],
])('the computer plays on from %s', async (_, sgf, step, moves) => {
  const page = await review(sgf, LAPTOP);
  await type(page, step);
  const shown = () =>
    page
      .locator('kokyu-position')
      .evaluate(({ showing }) => showing.content.subject.editor.stop.scene.pieces.length);
  // A typed command is carried out a moment later.
  await expect.poll(shown).toBeGreaterThan(0);
  const before = await shown();
  await button(page, 'Play the computer from here').click();
  await page.getByRole('dialog').getByRole('radio', { checked: false }).click();
  await button(page, 'Start').click();
  await page.waitForURL(/#\/play\//);
  await expectStatus(page, 'Your turn.');
  expect((await stateOf(page)).moves.slice(0, -1)).toEqual(moves);
  expect(await page.getByRole('gridcell', { name: /black|white/ }).count()).toBe(before + 1);
});

test('on a small phone Analyse pulls up the sheet, and Back leaves Show me but not the record', async () => {
  const page = await review(missedCapture(), SMALL_PHONE);
  const address = page.url();
  await button(page, 'Analyse').tap();
  await expect.poll(() => page.getByText(/E3 would have captured/).isVisible()).toBe(true);
  for (const leave of [
    () => page.goBack(),
    () => button(page, 'Done').tap(),
    () => button(page, 'Close').tap(),
  ]) {
    await button(page, 'Show me move 1').first().tap();
    await expectText(story(page), 'Expected play');
    await leave();
    await button(page, 'Report').waitFor();
    expect(page.url()).toBe(address);
    await expect.poll(() => page.evaluate('history.state')).toBe(null);
  }
  await button(page, 'Push down the panel').tap();
  await expectText(story(page), 'E3 would have captured');
  await expectAccessible(page);
  await page.goBack();
  await button(page, 'Play Go').waitFor();
});

test('an empty board has any size, claims no analysis, and warns of a stone with no liberty', async () => {
  const page = await visit('/open', LAPTOP);
  await button(page, 'Go').click();
  await page.getByRole('radio', { name: 'Other' }).check();
  await page.getByRole('spinbutton', { name: 'Width' }).fill('6');
  await button(page.getByRole('dialog'), 'Open').click();
  await page.getByRole('grid', { name: /6 by 9/ }).waitFor();
  for (const [tool, points] of [
    ['Add white', 'a2 b1'],
    ['Add black', 'a1'],
  ]) {
    await page.getByRole('radio', { name: tool }).check();
    for (const point of points.split(' ')) await type(page, point);
  }
  await expectText(story(page), 'The group at A1 has no liberty');
  await button(page, 'Analyse').click();
  await page.getByRole('group', { name: 'Best for Black' }).getByRole('button').first().waitFor();
  expect(await page.getByText(/no clear mistake|is finished/).count()).toBe(0);
});

test('Margo’s slider keeps its keys after a click, and Export has the move list', async () => {
  const page = await review(sgfOf({ game: 'margo', size: 4 }, 'A1 A3 C1 C3 B2 G7'), LAPTOP);
  await type(page, 'go 5');
  const slider = page.getByRole('slider', { name: 'Levels shown' });
  await slider.click({ position: { x: 2, y: 20 } });
  await page.keyboard.press('End');
  expect([await slider.inputValue(), await movesOf(page)]).toEqual(['1', 'A1 A3 C1 C3 B2']);
  await button(page, 'Export').click();
  expect(await downloaded(page, 'Save as a move list')).toBe('Margo 4\nA1 A3 C1 C3 B2 G7\n');
});
