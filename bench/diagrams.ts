// How long a page of diagrams takes to show in Chromium, and how long setting a position takes.
// Build first, then: npx tsx bench/diagrams.ts
import type { Page } from 'playwright-core';
import { Random } from '../src/core/random.js';
import { createGame, type Game } from '../src/games/registry.js';
import { recordFromGame, writeSgf } from '../src/records/index.js';
import { DESKTOP, launchChromium } from '../tools/support/chromium.js';
import { serveFiles } from '../tools/support/static-host.js';

const ROUNDS = 7;
const [FEW, MANY] = [5, 50];

function randomGame(moves: number, seed: number): Game {
  const [game, random] = [createGame({ game: 'go' }), new Random(seed)];
  while (game.moves.length < moves) {
    game.play(random.pick(game.legalMoves().filter((move) => move !== 'pass')));
  }
  return game;
}

const diagram = (attributes: string, game: Game): string =>
  `<kokyu-board bare readonly ${attributes}>
    <script type="application/x-go-sgf">${writeSgf([recordFromGame(game)])}</script>
  </kokyu-board>`;

/** Each diagram of a page is of another game. */
const PAGES: Record<string, (seed: number) => string> = {
  'Whole boards, 100 moves': (seed) => diagram('', randomGame(100, seed)),
  'Whole boards, 50 numbered moves': (seed) => diagram('numbers', randomGame(50, seed)),
  'Corners of 9×9 points': (seed) => diagram('crop="A1-J9"', randomGame(100, seed)),
};

/**
 * From the request for the page until a frame has been painted with the stones of every diagram in
 * the window, and until one has with those of every diagram on the page.
 */
const TIMES_TO_SHOW = `
const boards = [...document.querySelectorAll('kokyu-board')];
const isDrawn = (board) =>
  board.shadowRoot?.querySelector('.surface > *')?.shadowRoot.querySelector('.pieces > g');
const timeUntil = (isReady) => new Promise(function look(resolve) {
  requestAnimationFrame(() =>
    boards.every(isReady) ? setTimeout(() => resolve(performance.now())) : look(resolve));
});
window.shown = Promise.all([
  timeUntil((board) => isDrawn(board) || board.getBoundingClientRect().top > innerHeight),
  timeUntil(isDrawn),
]);`;

/** Runs in the page: sets one position a frame. */
const setPositions = (game: Game, lengths: number[]): string => `(async () => {
  const saved = ${JSON.stringify(game)};
  for (const length of ${JSON.stringify(lengths)}) {
    document.querySelector('kokyu-board').position = { ...saved, moves: saved.moves.slice(0, length) };
    await new Promise(requestAnimationFrame);
  }
})()`;

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1];

let body = '';
const files = await serveFiles({ '/dist/': 'dist', '/': 'test/fixtures/embed' }, (path, bytes) =>
  path.endsWith('.html')
    ? `<!doctype html><html lang="en"><script type="module" src="dist/element.js"></script>
      ${body}<script>${TIMES_TO_SHOW}</script>`
    : bytes,
);
const browser = await launchChromium();

/** Each page has a profile of its own, so nothing is cached or compiled already. */
async function open(markup: string): Promise<Page> {
  body = markup;
  const page = await browser.newPage(DESKTOP);
  await page.goto(files.url);
  return page;
}

/** The CPU time of the page's own thread during `script`: with its style, layout and paint. */
async function cpuMsOf(page: Page, script: string): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.evaluate(script);
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * Number(metrics.find(({ name }) => name === 'TaskDuration')?.value);
}

for (const [name, diagramOf] of Object.entries(PAGES)) {
  const all = Array.from({ length: MANY }, (_, seed) => diagramOf(seed));
  const times: Record<number, number[][]> = { [FEW]: [], [MANY]: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const count of [FEW, MANY]) {
      const page = await open(all.slice(0, count).join(''));
      times[count].push(await page.evaluate('shown'));
      await page.close();
    }
  }
  for (const [at, what] of ['in the window', 'all'].entries()) {
    const [few, many] = [FEW, MANY].map((count) =>
      median(times[count].map((both) => Math.round(both[at]))),
    );
    const ratio = (many / few).toFixed(1);
    console.log(`${name}, ${what}: ${FEW} in ${few} ms, ${MANY} in ${many} ms; ${ratio} times`);
  }
}
console.log(`Fetched: ${[...new Set(files.requested)].join(' ')}`);

const game = randomGame(250, 1);
const CHANGES = {
  'one move on': Array.from({ length: 101 }, (_, at) => 150 + at),
  'between 0 and 250 moves': Array.from({ length: 101 }, (_, at) => 250 * (at % 2)),
};
for (const [name, lengths] of Object.entries(CHANGES)) {
  const page = await open('<kokyu-board></kokyu-board>');
  await page.evaluate(setPositions(game, lengths.slice(0, 1)));
  const ms = (await cpuMsOf(page, setPositions(game, lengths.slice(1)))) / (lengths.length - 1);
  console.log(`Setting a 19×19 position, ${name}: ${ms.toFixed(1)} ms of CPU`);
  await page.close();
}
await browser.close();
files.stop();
