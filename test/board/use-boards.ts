import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../tools/support/chromium.js';
import { bundle, openSite } from './site.js';

/**
 * Returns the function that shows one new board. A file's tests share a page, which costs more to
 * open than they do to run. A test fails if the page logs an error.
 */
export function useBoards() {
  const errors: string[] = [];
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 500, height: 500 }, hasTouch: true });
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await openSite(page, await bundle('test/board/page.ts'));
  });
  afterEach(async () => {
    await page.mouse.move(499, 499);
    await page.evaluate(() => unmountAll());
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async (scene, options = {}, { reload = false } = {}) => {
    if (reload) await page.reload();
    await page.evaluate(([...given]) => mount(...given), [scene, options]);
    return driverOf(page);
  };
}

function driverOf(page: Page) {
  const cell = (name: string, level = 0) =>
    page.getByRole('gridcell', { name: `${name}, level ${level}`, exact: true });
  return {
    page,
    cell,
    async middleOf(name: string, level = 0): Promise<[number, number]> {
      const { x, y, width, height } = (await cell(name, level).boundingBox())!;
      return [x + width / 2, y + height / 2];
    },
    /** What the listener has heard since the last call, apart from a mouse passing over. */
    async heard(): Promise<string[]> {
      const lines = await page.evaluate(() => log.splice(0));
      return lines.filter((line) => !/^(hover|leave)/.test(line));
    },
    placeAt: (x: number, y: number) => page.evaluate(([x, y]) => view.placeAt(x, y), [x, y]),
    show: (scene, options = {}) => page.evaluate(([...given]) => show(...given), [scene, options]),
    /** Puts fingers down at the first list of points, slides them through the rest, and holds. */
    async slide(...steps: number[][][]) {
      const session = await page.context().newCDPSession(page);
      const send = (type, points) =>
        session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: points.map(([x, y], id) => ({ x, y, id })),
        });
      for (const [index, points] of steps.entries())
        await send(index ? 'touchMove' : 'touchStart', points);
      return { lift: () => send('touchEnd', []) };
    },
  };
}
