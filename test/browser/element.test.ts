import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { levelNearest } from '../../src/engine/ranks.js';
import {
  button,
  cell,
  expectAccessible,
  expectStatus,
  expectText,
  stateOf,
} from '../support/app.js';
import { heard, useEmbedding } from '../support/embed.js';

const { embed, files } = await useEmbedding();

const downloadedKilobytes = () =>
  files.requested.reduce(
    (sum, path) => sum + gzipSync(readFileSync(`.${path}`), { level: 9 }).length,
    0,
  ) / 1000;

test('two lines give a board that answers the keyboard, and removing it ends its worker', async () => {
  const page = await embed(
    '<kokyu-board game="margo" size="5" opponent="computer" level="5"></kokyu-board>',
  );
  await expectStatus(page, 'Your turn.');
  expect(files.requested.join()).not.toMatch(/engineClient|worker|stage/);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expectStatus(page, 'Black played');
  expect(await heard(page)).toEqual([
    { type: 'move', move: 'E5', color: 'white', source: 'person' },
    { type: 'move', move: expect.any(String), color: 'black', source: 'computer' },
  ]);
  expect(page.workers()).toHaveLength(1);
  await page.locator('kokyu-board').evaluate((board) => board.remove());
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test('showing Margo downloads at most 65 kB in 2D and 250 kB in 3D', async () => {
  const page = await embed('<kokyu-board game="margo"></kokyu-board>');
  await cell(page, 'A1').click();
  expect(downloadedKilobytes()).toBeLessThanOrEqual(65);
  await page.locator('kokyu-board').evaluate((board) => board.setAttribute('view', '3d'));
  await page.locator('canvas').waitFor({ timeout: 90_000 });
  expect(downloadedKilobytes()).toBeLessThanOrEqual(250);
  expect((await stateOf(page)).moves).toEqual(['A1']);
});

test.each(['go', 'blockgo', 'margo'])('in %s the first tab stop is a legal move', async (game) => {
  const page = await embed(
    `<kokyu-board game="${game}" ${game === 'go' ? 'size="9" handicap="5"' : ''}></kokyu-board>`,
  );
  await page.getByRole('grid').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect((await heard(page)).map(({ type }) => type)).toEqual(['move']);
});

test('boards share a page, fit their columns, and leave its styles, keys and scrolling alone', async () => {
  const page = await embed(`<aside><kokyu-board game="blockgo"></kokyu-board></aside>
    <kokyu-board readonly src="${files.url}/records/illegal-move.sgf"></kokyu-board>`);
  const [narrow, replay] = await page.locator('kokyu-board').all();
  await cell(narrow, 'E5').click();
  await cell(replay, 'A1').click();
  expect(await heard(page)).toEqual([
    { type: 'move', move: 'E5', color: 'black', source: 'person' },
  ]);

  const look = await narrow
    .locator('.root')
    .first()
    .evaluate((root) => {
      const { backgroundColor, fontStyle, letterSpacing, textTransform } = getComputedStyle(root);
      const overflowing = [...root.querySelectorAll('button')].filter(
        (each) => each.getBoundingClientRect().right > root.getBoundingClientRect().right,
      );
      return [
        root.offsetWidth,
        overflowing.length,
        backgroundColor,
        fontStyle,
        letterSpacing,
        textTransform,
      ];
    });
  expect(look).toEqual([240, 0, 'rgb(240, 250, 255)', 'normal', 'normal', 'none']);
  await expectAccessible(page);
  await page.evaluate(() => scrollTo(0, 0));
  await cell(narrow, 'C3').hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
});

test('a script plays through the element, and cannot change its state behind its back', async () => {
  const page = await embed('');
  const seen = await page.evaluate(() => {
    const board = Object.assign(document.createElement('kokyu-board'), { game: 'margo', size: 3 });
    document.body.append(board);
    const { state } = board;
    board.play('a1');
    let reason;
    try {
      board.play('A1');
    } catch (error) {
      reason = error.reason;
    }
    state.moves.push('C3');
    const afterOne = state.moves;
    while (!state.result) board.play(state.legalMoves()[0]);
    return {
      reason,
      afterOne,
      mutators: ['play', 'undo'].filter((name) => name in state),
      result: state.result,
      plies: state.moves.length,
    };
  });
  expect(seen).toMatchObject({ reason: 'occupied', afterOne: ['A1'], mutators: [] });
  const events = await heard(page);
  expect(events[1]).toEqual({ type: 'illegal', move: 'A1', reason: 'occupied' });
  expect(events.filter(({ type }) => type === 'move')).toHaveLength(seen.plies);
  expect(events.filter(({ type }) => type === 'end')).toEqual([{ type: 'end', ...seen.result }]);
  await button(page, 'Again').click();
  expect((await stateOf(page)).moves).toEqual([]);
});

test.each([
  ['size="99"', 'from 2 to 25'],
  ['game="chess"', 'blockgo, go, margo'],
  ['game="margo" rules="<b>x</b>"', 'standard, browne, got "<b>x</b>"'],
  ['opponent="computer" level="0"', '1 to 20, or max'],
  ['opponent="computer" rank="0k"', 'from 30k to 1k'],
  ['bare move="-1"', 'Invalid move: expected a whole number, 0 or more'],
  ['size="9" crop="A1-K10"', 'auto, or two points of the board, as A1-J9'],
])('%s shows what is accepted', async (attributes, accepted) => {
  const page = await embed(`<kokyu-board ${attributes}></kokyu-board>`);
  await expectText(page.getByRole('alert'), accepted);
});

test('color gives the computer the first move, and lang the language', async () => {
  const page = await embed(
    '<kokyu-board size="9" opponent="computer" level="1" color="white" lang="ja"></kokyu-board>',
  );
  await expectStatus(page, 'あなたの番です。');
  expect((await stateOf(page)).moves).toHaveLength(1);
});

test('rank chooses the level for the board', async () => {
  const page = await embed('<kokyu-board size="13" opponent="computer" rank="8K"></kokyu-board>');
  await expectText(page.locator('.strip.white'), `level ${levelNearest(8, [13, 13])}`);
});

test('crop shows a part of the board', async () => {
  const page = await embed('<kokyu-board crop="g7-a1"></kokyu-board>');
  await cell(page, 'G7').click();
  expect(await page.getByRole('gridcell').count()).toBe(49);
  expect((await stateOf(page)).moves).toEqual(['G7']);
});

test('a problem answers a wrong try, and accepts the right one', async () => {
  const page = await embed(
    `<kokyu-board problem src="${files.url}/example/problem.sgf"></kokyu-board>`,
  );
  const says = (text) => page.getByText(text).waitFor();
  await says('Black to play and live.');
  expect(await page.getByRole('gridcell').count()).toBe(7 * 5);
  await cell(page, 'A1').click();
  await says('Only one eye is left.');
  await button(page, 'Try again').click();
  await cell(page, 'G5').click();
  await says('That does not work.');
  await button(page, 'Try again').click();
  await cell(page, 'B1').click();
  await says('That is right.');
  await button(page, 'Show me').click();
  await says('That is the answer.');
  expect((await stateOf(page)).moves[0]).toBe('B1');
  const answers = (await heard(page)).filter(({ type }) => type === 'answer');
  expect(answers.map(({ right }) => right)).toEqual([false, false, true]);
});
