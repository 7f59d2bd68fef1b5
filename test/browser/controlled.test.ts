import { expect, test } from 'vitest';
import { PHONE } from '../../tools/support/chromium.js';
import { button, cell, expectStatus, expectText, stateOf, type } from '../support/app.js';
import { heard, takenCells, useEmbedding } from '../support/embed.js';

const { embed, files } = await useEmbedding();

/** The page gets `kokyu`, its first `board`, and `gameOf(moves, options)`, by default 9×9 Go. */
async function control(markup = '<kokyu-board></kokyu-board>', device?) {
  const page = await embed(markup, device);
  await page.evaluate(`(async () => {
    window.kokyu = await import('${files.url}/dist/index.js');
    window.board = document.querySelector('kokyu-board');
    window.gameOf = (moves, options = { game: 'go', size: 9 }) => {
      const game = kokyu.createGame(options);
      for (const move of moves.match(/\\S+/g) ?? []) game.play(move);
      return game;
    };
  })()`);
  return page;
}

const movesOn = async (page) => (await stateOf(page)).moves.join(' ');

test('position shows a copy of a game or its JSON before the next frame, and fires nothing', async () => {
  const page = await control();
  const seen = await page.evaluate(async () => {
    const drawing = () => board.shadowRoot.querySelector('.surface > *').shadowRoot;
    const show = async (position) => {
      for (const animation of drawing().getAnimations()) animation.finish();
      const before = drawing();
      board.position = position;
      await Promise.resolve();
      return {
        stones: drawing().querySelectorAll('.pieces > g').length,
        isSameDrawing: drawing() === before,
        animations: drawing()
          .getAnimations()
          .filter((it) => it.playState === 'running').length,
        height: board.offsetHeight,
      };
    };
    const game = gameOf('B1 A1');
    const steps = [await show(game)];
    game.play('A2');
    board.position.play('J9');
    const untouched = board.state.moves;
    steps.push(await show(game.toJSON()), await show(JSON.stringify(gameOf('C3 D4 E5 F6'))));
    const finished = gameOf('E5 pass pass');
    finished.finish({ dead: ['E5'] });
    steps.push(await show(finished));
    return { steps, untouched };
  });
  const { height } = seen.steps[0];
  expect(seen.untouched).toEqual(['B1', 'A1']);
  expect(seen.steps.slice(0, 3)).toEqual([
    { stones: 2, isSameDrawing: false, animations: 0, height },
    // A2 lands, and A1 leaves.
    { stones: 2, isSameDrawing: true, animations: 2, height },
    { stones: 4, isSameDrawing: true, animations: 0, height },
  ]);
  expect(seen.steps[3]).toMatchObject({ stones: 1, height });
  await expectStatus(page, 'White wins by 7.5 points.');
  await expect.poll(() => takenCells(page)).toEqual([expect.stringMatching(/^E5, black, dead/)]);
  expect(await heard(page)).toEqual([]);
});

test('position outlasts the attributes set with it, and gives way to later ones', async () => {
  const page = await control('<kokyu-board size="5"></kokyu-board>');
  await page.evaluate(() => {
    board.position = gameOf('C3', { game: 'margo', size: 4 });
    board.size = 13;
  });
  await expect.poll(() => takenCells(page)).toEqual(['C3, white, level 0']);
  expect(await button(page, 'Undo').count()).toBe(0);
  await page.evaluate(() => (board.size = 7));
  await expect.poll(() => page.getByRole('gridcell').count()).toBe(49);
  await page.evaluate(() => (board.position = gameOf('E5')));
  await page.evaluate(() => (board.position = null));
  expect(await page.evaluate(() => [board.state.options.size, board.state.moves])).toEqual([7, []]);
  await button(page, 'Undo').waitFor();
});

test('properties set before the element is defined, or is in the page, hold in any order', async () => {
  const page = await control('');
  await page.evaluate(() => {
    const marks = [{ at: 'Z25', label: 'A' }];
    const position = gameOf('A1', { game: 'go', size: 25 });
    const undefinedThere = document.implementation.createHTMLDocument();
    for (const maker of [document, undefinedThere]) {
      const made = maker.createElement('kokyu-board');
      document.body.append(Object.assign(made, { marks, position, size: 9 }));
    }
  });
  const one = ['Z25, empty, A', 'A1, black'];
  await expect.poll(() => takenCells(page)).toEqual([...one, ...one]);
});

test('a wrong position or mark throws an OptionError that names it, and changes nothing', async () => {
  const page = await control();
  const thrown = await page.evaluate(() => {
    board.position = gameOf('E5');
    board.marks = [{ at: 'e5', shape: 'square' }];
    const saved = gameOf('').toJSON();
    const good = { at: 'A1', shape: 'circle' };
    return [
      { position: 7 },
      { position: '{' },
      { position: {} },
      { position: { ...saved, moves: ['A1', 'A1'] } },
      { position: { ...saved, options: { game: 'chess' } } },
      { marks: good },
      { marks: Array(5001).fill(good) },
      { marks: [good, null] },
      { marks: [good, { at: 'K10', shape: 'circle' }] },
      { marks: [{ at: 'A1-B2', shape: 'circle' }] },
      { marks: [{ at: 'A1', shape: 'star' }] },
      { marks: [{ at: 'A1' }] },
      { marks: [{ at: 'A1', label: {} }] },
      { marks: [{ ...good, colour: 'red' }] },
    ].map((change) => {
      try {
        Object.assign(board, change);
      } catch (error) {
        return error instanceof kokyu.OptionError && error.option;
      }
    });
  });
  expect(thrown).toEqual([
    ...Array(5).fill('position'),
    ...'marks marks marks[1] marks[1].at marks[0].at'.split(' '),
    ...'marks[0].shape marks[0].shape marks[0].label colour'.split(' '),
  ]);
  expect(await takenCells(page)).toEqual(['E5, black, square']);
});

test('marks lie on points, blocks and balls, stay through a move, and stay text', async () => {
  const page = await control();
  const marked = async (moves, options, marks) => {
    await page.evaluate(
      ([moves, options, marks]) =>
        Object.assign(board, { position: gameOf(moves, options), marks }),
      [moves, options, marks],
    );
    return takenCells(page);
  };
  expect(await marked('', undefined, [{ at: 'A1', label: '<i>' }])).toEqual(['A1, empty, <i>']);
  await cell(page, 'B2').click();
  expect(await takenCells(page)).toEqual(['B2, black', 'A1, empty, <i>']);
  expect(await page.locator('.marks').textContent()).toBe('<i>');
  const blocks = await marked('C3-E3', { game: 'blockgo' }, [{ at: 'C3-E3', shape: 'cross' }]);
  expect(blocks.filter((name) => name.endsWith('cross'))).toEqual([expect.stringMatching(/^D3/)]);
  const balls = await marked('A1 C1 A3 C3 B2', { game: 'margo', size: 3 }, [
    { at: 'B2', label: 'X' },
    { at: 'C3@2', label: 'Y' },
  ]);
  expect(balls.filter((name) => /[XY]$/.test(name))).toEqual([
    'B2, white, level 1, in atari, X',
    'C3, no platform, level 2, Y',
  ]);
});

test('beforemove comes before a person’s legal move only, and can stop or replace it', async () => {
  const page = await control('<kokyu-board size="9"></kokyu-board>');
  await page.evaluate(() => {
    addEventListener('beforemove', (event) => {
      window.heard.push({ type: 'beforemove', ...event.detail, plies: board.state.moves.length });
      if (['A1', 'pass'].includes(event.detail.move)) event.preventDefault();
      if (event.detail.move === 'J9') board.position = gameOf('J9');
    });
    board.play('E5');
  });
  for (const point of ['A1', 'E5']) await cell(page, point).click();
  await button(page, 'Pass').click();
  await type(page, 'c3');
  await expectStatus(page, 'White played C3');
  await cell(page, 'J9').click();
  expect(await heard(page)).toEqual([
    { type: 'move', move: 'E5', color: 'black', source: 'script' },
    { type: 'beforemove', move: 'A1', color: 'white', plies: 1 },
    { type: 'illegal', move: 'E5', reason: 'occupied' },
    { type: 'beforemove', move: 'pass', color: 'white', plies: 1 },
    { type: 'beforemove', move: 'C3', color: 'white', plies: 1 },
    { type: 'move', move: 'C3', color: 'white', source: 'person' },
    { type: 'beforemove', move: 'J9', color: 'black', plies: 2 },
  ]);
  expect(await movesOn(page)).toBe('J9');
});

test('the computer answers a given position, and never one that has been replaced', async () => {
  const page = await control('<kokyu-board opponent="computer" level="1"></kokyu-board>');
  await page.evaluate(() => {
    board.addEventListener('move', () => (board.position = board.state));
    board.position = gameOf('E5');
  });
  await expectStatus(page, 'White is thinking');
  await page.evaluate(() => (board.position = gameOf('C3', { game: 'margo', size: 4 })));
  await expectStatus(page, 'Black played');
  const { moves } = await stateOf(page);
  expect((await heard(page)).at(-1)).toEqual({
    type: 'move',
    move: moves[1],
    color: 'black',
    source: 'computer',
  });
  const undone = await page.evaluate(() => (board.undo(), board.undo(), board.state.moves));
  expect(undone).toEqual([]);
});

test('undo takes back one move of a finished game, a record or a problem', async () => {
  const page = await control('<kokyu-board game="margo" size="3"></kokyu-board>');
  const seen = await page.evaluate(() => {
    let error;
    try {
      board.undo();
    } catch (thrown) {
      error = thrown instanceof kokyu.PhaseError;
    }
    while (!board.state.result) board.play(board.state.legalMoves()[0]);
    const before = board.state.moves.length;
    board.undo();
    return [error, before - board.state.moves.length, board.state.phase];
  });
  expect(seen).toEqual([true, 1, 'playing']);

  await page.evaluate(() => {
    board.innerHTML = '<script type="application/x-go-sgf">(;SZ[5];B[aa];W[bb];C[End.])</script>';
  });
  await expectText(page.locator('.replay'), 'End.');
  await page.evaluate(() => (board.undo(), (window.heard.length = 0)));
  expect(await movesOn(page)).toBe('A5');
  await button(page, 'Next').click();
  await page.evaluate(() => Object.assign(board, { problem: true }));
  await button(page, 'Try again').waitFor();
  await cell(page, 'E1').click();
  await page.evaluate(() => (board.undo(), board.play('A5')));
  await expect.poll(() => movesOn(page)).toBe('A5 B4');
  const moves = (await heard(page)).filter(({ type }) => type === 'move');
  expect(moves.map(({ move, source }) => `${move} ${source}`)).toEqual([
    'B4 replay',
    'E1 person',
    'A5 script',
    'B4 replay',
  ]);

  // A problem that has been replaced gives no answer.
  const heardAfter = await page.evaluate(async () => {
    board.move = 0;
    board.play('A5');
    board.position = gameOf('');
    window.heard.length = 0;
    await new Promise((resolve) => setTimeout(resolve, 500));
    return window.heard;
  });
  expect(heardAfter).toEqual([]);
});

test('a bare board is played by two taps, and leaves Go’s count to the page', async () => {
  const page = await control('<kokyu-board bare game="blockgo"></kokyu-board>', PHONE);
  await cell(page, 'E5').tap();
  expect(await movesOn(page)).toBe('');
  await cell(page, 'E5').tap();
  expect(await movesOn(page)).toBe('E5');
  await expectText(page.locator('[aria-live]'), 'E5');
  await page.evaluate(() => (board.position = gameOf('E5 pass pass')));
  await page.waitForLoadState('networkidle');
  await cell(page, 'E5').tap();
  expect(await takenCells(page)).toEqual(['E5, black']);
  expect(files.requested.join()).not.toMatch(/computer|client|worker/);
});
