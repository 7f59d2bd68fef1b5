import { afterAll, expect, test } from 'vitest';
import { usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';
import { button, expectStatus, newGame, playDirectly } from '../support/app.js';

const openPage = usePages();
const server = await serve();
afterAll(() => server.stop());

const SCREENS = [
  [360, 640],
  [740, 360],
];

async function open(width, height, locale = 'en-GB') {
  const page = await openPage({
    viewport: { width, height },
    hasTouch: true,
    isMobile: true,
    locale,
    reducedMotion: 'reduce',
  });
  await page.goto(server.url);
  return page;
}

async function expectInside(inner, outer) {
  const [a, b] = [await inner.boundingBox(), await outer.boundingBox()];
  const spills = [
    b.x - a.x,
    b.y - a.y,
    a.x + a.width - b.x - b.width,
    a.y + a.height - b.y - b.height,
  ];
  expect(Math.max(...spills)).toBeLessThanOrEqual(0.5);
}

test.each(SCREENS)(
  'at %i×%i, Go’s level, count link and camera buttons are in the clear',
  async (width, height) => {
    const page = await open(width, height);
    await newGame(page, 'Go', ['Byo-yomi']);
    await expectInside(
      page.getByText('Level 1', { exact: true }),
      page.locator('.strip.white .name'),
    );
    await playDirectly(page, 'pass pass');
    await expectStatus(page, 'accept the count');
    await expectInside(button(page, 'Count by area'), page.locator('.panel'));
    await button(page, 'More').tap();
    await page.getByRole('switch', { name: '3D view' }).tap();
    await button(page, 'More').tap();
    for (const name of ['Top', 'Reset'])
      await expectInside(button(page, name), page.locator('.panel'));
  },
);

test.each(SCREENS)('at %i×%i, BlockGo’s Japanese stays inside its strip', async (width, height) => {
  const page = await open(width, height, 'ja');
  await page.locator('.game .button').first().tap();
  await button(page, 'とばす').tap();
  await page.locator('.strip.black .subtitle rt').waitFor();
  for (const part of await page.locator('.strip.black .who :is(rt, .tag)').all()) {
    await expectInside(part, page.locator('.strip.black'));
  }
});
