import { afterAll, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { button, newGame, playDirectly, stateOf } from '../support/app.js';
import { usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';

const MINUTES = Number(process.env.KOKYU_SOAK_MINUTES ?? 60);
const GAMES = ['BlockGo', 'Go', 'Margo'];
const THINKING_MS = 1000;
/** Each game is kept, and so is its review. */
const KEPT_KILOBYTES = 60;

const openPage = usePages();
const server = await serve();
afterAll(() => server.stop());
const random = new Random(1);

async function playAndReview(page, name) {
  await newGame(page, name);
  if (name === 'BlockGo') await button(page, 'Skip').click();
  for (let state = await stateOf(page); state.phase === 'playing'; state = await stateOf(page)) {
    const passes = state.legal.includes('pass') && state.moves.length > 50;
    if (await page.getByText('is thinking…').count()) await page.waitForTimeout(200);
    else await playDirectly(page, passes ? 'pass' : random.pick(state.legal));
    await page.waitForTimeout(THINKING_MS);
  }
  if (name === 'Go') await button(page, 'Accept').click();
  await button(page, 'Review').click();
  await page
    .getByRole('button', { name: /^Try again/ })
    .or(page.getByText('The analysis is finished.'))
    .first()
    .waitFor();
  await button(page, 'Stop')
    .click({ timeout: 2000 })
    .catch(() => {});
  for (let step = 0; step < 20; step++)
    await page.keyboard.press(step < 10 ? 'ArrowLeft' : 'ArrowRight', { delay: THINKING_MS });
  await page.evaluate(() => (location.hash = '#/'));
  await button(page, `Options for ${name}`).waitFor();
}

test(
  'an hour of play and review in one tab brings no error and no growth in memory',
  { timeout: (MINUTES + 20) * 60_000 },
  async () => {
    const page = await openPage({ viewport: { width: 900, height: 600 }, reducedMotion: 'reduce' });
    page.setDefaultTimeout(180_000);
    await page.goto(server.url);
    const devtools = await page.context().newCDPSession(page);
    const rounds = [];
    for (const end = Date.now() + MINUTES * 60_000; Date.now() < end || rounds.length < 3;) {
      for (const name of GAMES) await playAndReview(page, name);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      const { nodes } = await devtools.send('Memory.getDOMCounters');
      rounds.push({
        kilobytes: Math.round(usedSize / 1000),
        nodes,
        workers: page.workers().length,
      });
      console.log(rounds.at(-1));
    }
    // By the middle, everything has been loaded and compiled.
    const later = rounds.slice(rounds.length >> 1);
    const [middle, last] = [later[0], later.at(-1)];
    expect(last.workers).toBeLessThanOrEqual(middle.workers);
    expect(last.nodes).toBeLessThan(1.5 * middle.nodes);
    expect(last.kilobytes - middle.kilobytes).toBeLessThan(
      500 + later.length * GAMES.length * KEPT_KILOBYTES,
    );
  },
);
