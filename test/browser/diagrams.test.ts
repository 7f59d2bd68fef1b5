import { expect, test } from 'vitest';
import { button, expectAccessible, expectText, stateOf } from '../support/app.js';
import { heard, takenCells, useEmbedding } from '../support/embed.js';

const { embed, files } = await useEmbedding();

const diagram = (attributes, sgf) =>
  `<kokyu-board ${attributes}><script type="application/x-go-sgf">\n  ${sgf}\n</script></kokyu-board>`;
const set = (page, properties) =>
  page.locator('kokyu-board').evaluate((board, all) => void Object.assign(board, all), properties);
const labelsOn = async (scope) => (await scope.locator('.marks text').allTextContents()).sort();

test('a bare diagram is the board alone, at its move, with its numbers', async () => {
  const page = await embed(
    [
      diagram('bare readonly numbers move="2"', '(;SZ[9];B[aa];W[bb]LB[cc:<b>];B[cc])'),
      diagram('bare readonly numbers crop="auto"', '(;GM[4101]SZ[9];B[A1-C1];W[A2])'),
      diagram('bare readonly numbers', '(;GM[4102]SZ[3];W[A1];B[C1];W[A3];B[C3];W[B2])'),
    ].join(''),
  );
  const [go, blockGo, margo] = await page.locator('kokyu-board').all();
  await expect.poll(() => labelsOn(go)).toEqual(['1', '2', '<b>']);
  await expect.poll(() => labelsOn(blockGo)).toEqual(['1', '2']);
  await expect.poll(() => labelsOn(margo)).toEqual(['1', '2', '3', '4', '5']);
  expect(await blockGo.getByRole('gridcell').count()).toBe(5 * 4);
  expect(await page.locator('button, input, [role=status], [part=strip]').count()).toBe(0);
  for (const board of [go, blockGo, margo]) {
    expect(await board.boundingBox()).toEqual(await board.locator('[part=board]').boundingBox());
  }
  expect(await heard(page)).toEqual([]);
  await expectAccessible(page);
});

test('move opens a record there each time that it is set, and says if there is none', async () => {
  const page = await embed(diagram('move="1"', '(;SZ[5];B[aa](;W[bb];B[cc])(;W[dd]))'));
  const expectMoves = (moves) =>
    expect.poll(async () => (await stateOf(page)).moves.join(' ')).toBe(moves);
  await expectMoves('A5');
  await button(page, 'Next').click();
  await button(page, 'D2').click();
  await set(page, { numbers: true });
  await expectMoves('A5 D2');
  await set(page, { move: 1 });
  await expectMoves('A5');
  await set(page, { move: 4 });
  await expectText(page.getByRole('alert'), 'there is no move 4: the main line has 3');
  await set(page, { move: null });
  await expectMoves('A5 B4 C3');
  expect(await heard(page)).toHaveLength(1);
});

test('numbers follow a game as it is played', async () => {
  const page = await embed('<kokyu-board size="5" numbers></kokyu-board>');
  await page.locator('kokyu-board').evaluate((board) => {
    for (const move of ['A1', 'A2', 'pass', 'B1']) board.play(move);
  });
  expect(await takenCells(page)).toEqual(['A2, white, 2', 'B1, white, 4']);
});

test('no other board shows before a record, or between two', async () => {
  const page = await embed('');
  const sizes = await page.evaluate(
    async ([first, url]) => {
      document.body.innerHTML = first;
      const board = document.querySelector('kokyu-board');
      const seen = [];
      const watchUntil = async (cells) => {
        while (seen.at(-1) !== cells) {
          await new Promise(requestAnimationFrame);
          const drawing = board.shadowRoot.querySelector('.surface > *')?.shadowRoot;
          const count = drawing?.querySelectorAll('[role=gridcell]').length;
          if (count !== seen.at(-1)) seen.push(count);
        }
      };
      await watchUntil(25);
      board.firstChild.firstChild.data = '(;SZ[7])';
      await watchUntil(49);
      board.src = `${url}/records/illegal-move.sgf`;
      await watchUntil(81);
      return seen;
    },
    [diagram('', '(;SZ[5])'), files.url],
  );
  expect(sizes).toEqual([25, 49, 81]);
});

test('a record in the page that cannot be read says so', async () => {
  const page = await embed(diagram('bare', 'Black wins.'));
  await expectText(page.getByRole('alert'), 'This is not a game record.');
});

test('of 50 diagrams those near the window come first, and none loads the engine or 3D', async () => {
  const page = await embed(diagram('bare readonly', '(;SZ[5];B[cc])'));
  await page.getByRole('grid').waitFor();
  const order = await page.evaluate(
    async (one) => {
      document.body.innerHTML = one.repeat(50);
      const boards = [...document.querySelectorAll('kokyu-board')];
      const drawn = new Set();
      for (const [index, { shadowRoot }] of boards.entries()) {
        const note = () => shadowRoot.querySelector('.surface') && drawn.add(index);
        new MutationObserver(note).observe(shadowRoot, { childList: true });
      }
      await Promise.resolve();
      boards[49].scrollIntoView();
      while (drawn.size < 50) await new Promise(requestAnimationFrame);
      return [...drawn];
    },
    diagram('bare readonly', '(;SZ[5];B[cc];W[];B[])'),
  );
  expect(order.indexOf(49)).toBeLessThan(order.indexOf(25));
  expect(await page.locator('.pieces > g').count()).toBe(50);
  expect(files.requested.join()).not.toMatch(/computer|client|worker|stage|japanese/);
});
