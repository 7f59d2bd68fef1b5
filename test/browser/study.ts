import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll } from 'vitest';
import { createGame } from '../../src/games/registry.js';
import { recordFromGame, writeSgf } from '../../src/records/index.js';
import { DESKTOP, usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';
import { gameOn, margo, words } from '../review/boards.js';
import { button } from '../support/app.js';

export const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
export const story = (page: Page) => page.locator('.story, .retry, .teacher');
export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const movesOf = (page: Page) =>
  page.locator('kokyu-position').evaluate(({ showing }) => {
    const { subject } = showing.content;
    const { editor } = subject.retry ?? subject;
    return editor.path.flatMap((node) => editor.nameMove(node)?.move ?? []).join(' ');
  });

export const drop = (
  page: Page,
  name: string,
  content: string | Buffer = fixture(`records/${name}`),
) =>
  page.evaluate(
    ([fileName, base64]) => {
      const dataTransfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, Buffer.from(content).toString('base64')],
  );

export async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Black leaves four balls uncaptured by playing A7 instead of E3. */
export function missedCapture() {
  const game = gameOn(margo(4, 'A5 C5 E1 G7', 'A1 A3 C3 C1 G1'));
  game.play('A7');
  return writeSgf([recordFromGame(game)]);
}

export function sgfOf(options, moves: string, details?) {
  const game = createGame(options);
  for (const move of words(moves)) game.play(move);
  return writeSgf([recordFromGame(game, details)]);
}

/** Gives a test file its server, and the ways to open the app on it. */
export async function useStudy() {
  const newPage = usePages();
  const server = await serve();
  afterAll(() => server.stop());

  async function visit(path: string, options: object = DESKTOP) {
    const page = await newPage(options);
    page.setDefaultTimeout(90_000);
    await page.goto(`${server.url}/#${path}`);
    await heading(page).waitFor();
    return page;
  }

  async function review(sgf: string, options?: object) {
    const page = await visit('/', options);
    await drop(page, 'game.sgf', sgf);
    await story(page).waitFor();
    return page;
  }

  return { newPage, server, visit, review };
}
