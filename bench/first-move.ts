// How soon the computer's first move comes in Chromium, and whether the page runs meanwhile.
// Build first, then: npx tsx bench/first-move.ts [level]
import { launchChromium } from '../tools/support/chromium.js';
import { serveFiles } from '../tools/support/static-host.js';

const ROUNDS = 5;
/** In each, the person has the second move. */
const BOARDS = {
  'Go 9×9': 'game="go" size="9" color="white"',
  'Go 19×19': 'game="go" size="19" color="white"',
  BlockGo: 'game="blockgo" color="white"',
  'Margo 7×7': 'game="margo" color="black"',
};
const [level = '10'] = process.argv.slice(2);

/** Runs in the page. The files come from loopback, so the time is that of starting and thinking. */
const timeFirstMove = (attributes: string): string => `(async () => {
  await customElements.whenDefined('kokyu-board');
  const start = performance.now();
  const moved = new Promise((resolve) => addEventListener('move', resolve));
  document.body.innerHTML = '<kokyu-board opponent="computer" level="${level}" ${attributes}>';
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  let [lastTick, pauseMs] = [performance.now(), 0];
  setInterval(() => {
    pauseMs = Math.max(pauseMs, performance.now() - lastTick);
    lastTick = performance.now();
  }, 4);
  await moved;
  return { moveMs: performance.now() - start, pauseMs };
})()`;

const files = await serveFiles({ '/dist/': 'dist', '/': 'test/fixtures/embed' }, (path, bytes) =>
  path.endsWith('.html') ? String(bytes).replace('ORIGIN', '') : bytes,
);
const browser = await launchChromium();
for (const [name, attributes] of Object.entries(BOARDS)) {
  const rounds: { moveMs: number; pauseMs: number }[] = [];
  while (rounds.length < ROUNDS) {
    // Each page has a profile of its own, so nothing is cached or compiled already.
    const page = await browser.newPage();
    await page.goto(files.url);
    rounds.push(await page.evaluate(timeFirstMove(attributes)));
    await page.close();
  }
  const times = rounds.map(({ moveMs }) => Math.round(moveMs)).sort((a, b) => a - b);
  const pause = Math.round(Math.max(...rounds.map(({ pauseMs }) => pauseMs)));
  console.log(`${name}: first move after ${times.join(', ')} ms; longest pause ${pause} ms`);
}
await browser.close();
files.stop();
