import type { Page } from 'playwright-core';
import { beforeAll } from 'vitest';
import { usePages } from '../support/chromium.js';
import { bundle, openSite } from './site.js';

export const MOUSE = { viewport: { width: 500, height: 500 } };
export const FINGER = { ...MOUSE, hasTouch: true };

/** Returns the function that opens a page with one board on it. */
export function useBoards() {
  const openPage = usePages();
  let files: Map<string, string>;
  beforeAll(async () => {
    files = await bundle('test/board/page.ts');
  });
  return async (scene, options = {}, device = MOUSE) => {
    const page = await openPage(device);
    await openSite(page, files);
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
