import { afterAll, expect, test } from 'vitest';
import { en as friendEn } from '../../src/app/friend/words/en.js';
import { ja as friendJa } from '../../src/app/friend/words/ja.js';
import { PUZZLE_WORDS } from '../../src/app/puzzles/words.js';
import { en as studyEn } from '../../src/app/review/words/en.js';
import { ja as studyJa } from '../../src/app/review/words/ja.js';
import { en as appEn } from '../../src/app/words/en.js';
import { ja as appJa } from '../../src/app/words/ja.js';
import { Random } from '../../src/core/random.js';
import { createGame } from '../../src/games/registry.js';
import { recordFromGame, writeSgf } from '../../src/records/index.js';
import { BOARD_WORDS } from '../../src/ui/words/words.js';
import { usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';
import { button, playDirectly, type } from '../support/app.js';
import { layoutFaults } from '../support/layout-faults.js';

export const openPage = usePages();
const server = await serve();
afterAll(() => server.stop());

const SIZES = [
  [1920, 950],
  [1440, 900],
  [1280, 720],
  [1024, 768],
  [820, 1180],
  [740, 360],
  [390, 720],
  [360, 640],
];

const WORDS = {
  en: { app: appEn, study: studyEn, friend: friendEn, board: BOARD_WORDS.en },
  ja: { app: appJa, study: studyJa, friend: friendJa, board: BOARD_WORDS.ja },
};

const FIRST_GAMES = {
  blockgo: { game: 'blockgo' },
  go: { game: 'go', size: 9 },
  margo: { game: 'margo', size: 4 },
};

/** Seeded moves at random, which are full of mistakes. */
function randomGame(options, most = Infinity) {
  const [game, random] = [createGame(options), new Random(5)];
  while (game.phase === 'playing' && game.moves.length < most) {
    const moves = game.legalMoves().filter((move, _, all) => move !== 'pass' || all.length === 1);
    game.play(moves[Math.floor(random.fraction() * moves.length)]);
  }
  return game;
}

async function begin(language) {
  const page = await openPage({
    locale: language,
    reducedMotion: 'reduce',
    viewport: { width: 360, height: 640 },
  });
  const faults = new Map();
  return {
    page,
    faults: () => [...faults].map(([fault, sizes]) => `${fault} at ${sizes.join(' ')}`),
    async go(path, ready = 'h1') {
      await page.goto(`${server.url}/#${path}`);
      await page.locator(ready).first().waitFor();
    },
    /** Leaves the window at the size of a phone. */
    async check(screen) {
      await page.mouse.move(0, 0);
      // A dialog, and the spot of the last tap, take no taps for a moment.
      await page.locator('[popover]').first().waitFor({ state: 'detached' });
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => {
          for (const animation of document.getAnimations())
            if (animation.animationName === 'not-yet') animation.finish();
          return new Promise(requestAnimationFrame);
        });
        for (const fault of await page.evaluate(layoutFaults)) {
          const key = `${screen}: ${fault}`;
          faults.set(key, [...(faults.get(key) ?? []), `${width}×${height}`]);
        }
      }
    },
  };
}

/** The tests that go through every screen of the app, for each game, at each size. */
export function testEveryScreen(language: keyof typeof WORDS) {
  const { app, study, friend, board } = WORDS[language];
  const puzzles = PUZZLE_WORDS[language];

  test.each(Object.keys(FIRST_GAMES))('playing and learning %s', async (game) => {
    const { page, go, check, faults } = await begin(language);
    const start = async (opponent, screen?) => {
      await go('/', '.game');
      await button(page, app.homeScreen.gameOptions(board.games[game].name)).click();
      await page.getByText(app.sheet.more, { exact: true }).click();
      if (screen) await check(screen);
      await page.getByRole('radio', { name: app.sheet.opponents[opponent] }).check();
      await button(page, app.sheet.start).click();
    };
    await start('here', 'options');
    await page.locator('kokyu-position').waitFor();
    if (game === 'blockgo') {
      await check('janken');
      await page.locator('.janken button').last().click();
      await page.locator('.pile:enabled').last().click();
      await check('block in hand');
      await page.getByRole('gridcell').first().press('Escape');
    }
    const { moves } = randomGame(FIRST_GAMES[game], game === 'go' ? 30 : Infinity);
    await playDirectly(page, moves.slice(0, 8).join(' '));
    await check('play');
    await button(page, board.buttons.more).click();
    await check('menu');
    await page
      .locator('.menu-item')
      .nth(game === 'go' ? 2 : 1)
      .click();
    if (game === 'go') {
      await type(page, moves[1]);
      await page.locator('h1').focus();
      await page.locator('.bar > button').nth(2).waitFor();
    }
    await check('a question to the computer');
    await playDirectly(
      page,
      [...moves.slice(8), ...(game === 'go' ? ['pass', 'pass'] : [])].join(' '),
    );
    if (game === 'go') {
      await expect.poll(() => button(page, board.buttons.accepts('black')).isEnabled()).toBe(true);
      await check('count');
      for (const color of ['black', 'white'])
        await button(page, board.buttons.accepts(color)).click();
    }
    await button(page, board.buttons.again).waitFor();
    await check('result');
    if (game === 'margo') {
      await button(page, board.buttons.more).click();
      await button(page, app.play.key).click();
      await check('key');
    }

    await start('friend');
    const link = page.getByRole('textbox', { name: friend.share.link });
    await link.waitFor();
    await check('invitation');
    const guest = await begin(language);
    await guest.page.goto(await link.inputValue());
    await button(guest.page, friend.invited.join).waitFor();
    await guest.check('invited');
    await button(guest.page, friend.invited.join).click();
    await page.locator('kokyu-position').waitFor();
    await check('friend game');

    const pages = [
      ['/', '.continue'],
      ['/games', '.listing'],
      [`/learn/${game}`, `a[href^="#/learn/${game}/"]`],
      [`/learn/${game}/capture`, 'kokyu-position'],
      [`/rules/${game}`, 'kokyu-picture'],
      [`/puzzles/${game}`, '.tiles a'],
      [`/today/${game}`, 'kokyu-today'],
      [`/today/${game}/1`, 'kokyu-position'],
      ...(game === 'blockgo'
        ? [
            ['/learn/blockgo/exercises', 'kokyu-position'],
            ['/settings', '.sections'],
          ]
        : []),
    ];
    for (const [path, ready] of pages) {
      await go(path, ready);
      await check(path);
    }
    expect([...faults(), ...guest.faults()]).toEqual([]);
  });

  test('players and their sets', async () => {
    const { page, go, check, faults } = await begin(language);
    const checkDialog = async (opener, screen) => {
      await opener.click();
      await page.locator('dialog').waitFor();
      await check(screen);
      await page.keyboard.press('Escape');
    };
    await go('/players');
    await page.locator('[type=file]').setInputFiles('test/fixtures/storage/players-v1.json');
    await page.getByRole('table').waitFor();
    await check('players');
    await checkDialog(page.locator('.button.filled'), 'new player');
    await checkDialog(page.locator('.danger').first(), 'removing a player');
    await go('/', '.switcher');
    await button(page, 'Bo').click();
    await check('home');
    await go('/sets/sample', 'kokyu-set');
    await button(page, puzzles.sets.change).click();
    await check('set');
    await checkDialog(button(page, puzzles.sets.share), 'handing out');
    await go('/sets/sample/print/1', '.paper');
    await check('worksheet');
    await go('/sets/sample/1', '.teacher');
    await check('problem');
    await button(page, board.buttons.more).click();
    await button(page, puzzles.sets.edit).click();
    await button(page, study.tabs.edit).click();
    await checkDialog(button(page, study.edit.addToSet), 'adding to a set');
    expect(faults()).toEqual([]);
  });

  test.each(Object.keys(FIRST_GAMES))('studying %s', async (game) => {
    const { page, go, check, faults } = await begin(language);
    const players = { black: 'Maximiliane Oberhausen-Lindqvist', white: '武宮 正太郎' };
    const record = recordFromGame(randomGame(FIRST_GAMES[game], 10), {
      players,
      date: '2026-03-09',
    });
    record.root.properties = { ...record.root.properties, C: ['A long comment. '.repeat(40)] };
    const files = [
      ['club night.sgf', writeSgf([record])],
      ['notes.txt', 'Not a record.'],
    ];
    await go('/open');
    await page
      .getByLabel(study.open.choose)
      .setInputFiles(
        files.map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
      );
    await page.locator('.listing').waitFor();
    await check('records');
    await button(page, board.games[game].name).click();
    await check('empty board');
    await button(page, app.close).click();
    await page.locator('.listing').click();
    await page.locator('.story').waitFor();
    await check('record');
    await button(page, study.analysis.start).click();
    await page.getByText(study.analysis.finished).waitFor();
    await page.getByRole('radio', { name: board.color.black }).check();
    await page.locator('button.candidate').first().click();
    await button(page, study.candidates.playOut).click();
    await page.locator('button.mistake-sentence').first().click();
    for (const tab of Object.values(study.tabs).reverse()) {
      await button(page, tab).click();
      await check(`tab ${tab}`);
    }
    await button(page, study.sheet.close).click();
    await check('sheet down');
    await button(page, board.buttons.more).click();
    await check('menu');
    await button(page, study.playOn.short).click();
    await check('play from here');
    await button(page, app.close).click();
    await button(page, study.sheet.open).click();
    await page.locator('.story').getByText(study.retry.showMe).click();
    await check('show me');
    await page.goBack();
    await page.goto(page.url().replace('/record/', '/figures/'));
    await page.getByRole('figure').first().waitFor();
    await check('figures');
    await go('/progress', '.phases');
    await check('progress');
    await go('/mistakes', 'kokyu-mistakes .listing');
    await check('my mistakes');
    await page.locator('.listing').first().click();
    await page.locator('.teacher').waitFor();
    await check('try again');
    expect(faults()).toEqual([]);
  });
}
