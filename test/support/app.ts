import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });

/** A cell by its point, and in Margo by its level: `C3`, `C3@2`. */
export function cell(scope: Scope, point: string) {
  const [column, level] = point.split('@');
  const name = new RegExp(level ? `^${column},.* level ${level}` : `^${column},`);
  return scope.getByRole('gridcell', { name }).first();
}

export const nameOfCell = (scope: Scope, point: string) =>
  cell(scope, point).getAttribute('aria-label');

export const textOf = async (locator: Locator) =>
  ((await locator.textContent()) ?? '').replace(/\s+/g, ' ').trim();

export const status = (scope: Scope) => scope.getByRole('status').last();

export const expectText = (locator: Locator, text: string) =>
  expect.poll(() => textOf(locator)).toContain(text);

export const expectStatus = (scope: Scope, text: string) => expectText(status(scope), text);

/** Plays a move or asks a question through the text box. */
export async function type(scope: Scope, text: string) {
  const box = scope.getByRole('textbox', { name: /Move or question|手や質問/ });
  await box.fill(text);
  await box.press('Enter');
}

/** The element, or the app's board. */
export const boardOf = (page: Page) => page.locator('kokyu-board, kokyu-position');

/** What the element's `state` says, or the same of the game or lesson on the app's board. */
export const stateOf = (page: Page) =>
  boardOf(page).evaluate((board: never) => {
    const subject = board.showing?.content.subject;
    const game = board.state ?? subject.game;
    const forfeit = subject?.match?.forfeit;
    const { moves, turn, phase, result } = game;
    const ended = forfeit && { phase: 'finished', result: forfeit, legal: [] };
    return { moves, turn, phase, result, legal: game.legalMoves(), ...ended };
  });

/** Puts moves on the board without any input, to reach a position quickly. */
export const playDirectly = (page: Page, moves: string) =>
  boardOf(page).evaluate((board: never, list) => {
    for (const move of list) (board.showing?.content.subject ?? board).play(move);
  }, moves.split(' '));

/** From the home screen, through the sheet. `choices` are radio buttons and switches by name. */
export async function newGame(
  page: Page,
  game: string,
  choices: (string | RegExp)[] = [],
  more?: (sheet: Locator) => Promise<unknown>,
) {
  await button(page, `Options for ${game}`).click();
  const sheet = page.getByRole('dialog');
  await sheet.getByText('More', { exact: true }).click();
  for (const name of choices) {
    await sheet.getByRole('radio', { name }).or(sheet.getByRole('switch', { name })).click();
  }
  await more?.(sheet);
  await button(sheet, 'Start').click();
  await boardOf(page).waitFor();
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function expectAccessible(page: Page) {
  // Contrast is judged on what is settled, not on what is fading in.
  await page.evaluate(() =>
    [
      document,
      ...[...document.querySelectorAll('kokyu-board, kokyu-position')].map(
        (board) => board.shadowRoot!,
      ),
    ]
      .flatMap((root) => root.getAnimations())
      .filter((animation) => animation.effect?.getTiming().iterations === 1)
      .forEach((animation) => animation.finish()),
  );
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(AXE);
  const faults = await page.evaluate(async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html}`);
  });
  expect(faults).toEqual([]);
}

export async function centreOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Two taps on one spot, 200 ms apart by the page's own clock, whatever comes to lie there. */
export async function doubleTap(control: Locator) {
  await control.click({ trial: true });
  await control.evaluate(
    async (_, { x, y }) => {
      for (const wait of [200, 0]) {
        let target = document.elementFromPoint(x, y)!;
        const within = target.shadowRoot?.elementFromPoint(x, y);
        if (within) target = within;
        const click = {
          bubbles: true,
          composed: true,
          cancelable: true,
          detail: 1,
          clientX: x,
          clientY: y,
        };
        target.dispatchEvent(new MouseEvent('click', click));
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    },
    await centreOf(control),
  );
}
