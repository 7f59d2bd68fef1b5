import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DESKTOP, usePages } from '../../tools/support/chromium.js';

const openPage = usePages();
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
const NO_WASM = "default-src 'self'; img-src data:";

/** Serves dist/ to any origin, and an empty page at any other path. */
async function startHost(policy?) {
  const server = createServer(async ({ url }, response) => {
    if (policy) response.setHeader('Content-Security-Policy', policy);
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (!url.endsWith('.js')) {
      response.setHeader('Content-Type', 'text/html');
      return response.end('<!doctype html><title>Engine</title><link rel="icon" href="data:,">');
    }
    response.setHeader('Content-Type', 'text/javascript');
    const script = await readFile(join('dist', basename(dirname(url)), basename(url))).catch(
      () => null,
    );
    response.writeHead(script ? 200 : 404).end(script);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

let hosts;
beforeAll(async () => {
  const [open, files, strict, noWasm] = await Promise.all(
    [undefined, undefined, STRICT, NO_WASM].map(startHost),
  );
  hosts = { open, files, strict, noWasm };
});
afterAll(() => Object.values(hosts).forEach(({ server }) => server.close()));

/** Runs `body` in the page with `createGame` and `createEngine` from the host `files`. */
function withLibrary(page, files, body) {
  return page.evaluate(`(async () => {
    const { createGame } = await import('${files.url}/index.js');
    const { createEngine } = await import('${files.url}/engine.browser.js');
    ${body}
  })()`);
}

const PLAY_EACH_GAME = `
  const engine = await createEngine({ threads: 2 });
  const answers = [];
  for (const options of [{ game: 'go', size: 9 }, { game: 'blockgo' }, { game: 'margo' }]) {
    const game = createGame(options);
    game.play(await engine.chooseMove(game, { timeMs: 30 }));
    let visits;
    for await (const report of engine.analyze(game, { visits: 100 })) visits = report.visits;
    answers.push([game.moves.length, visits]);
  }
  await engine.close();
  return { answers, sharesMemory: 'SharedArrayBuffer' in self };`;

test.each([
  ['under a strict policy', 'strict', 'strict'],
  ['where WebAssembly is forbidden', 'noWasm', 'noWasm'],
  ['with its files on another origin', 'open', 'files'],
])('plays every game on two threads %s', async (_, site, files) => {
  const page = await openPage(DESKTOP, /WebAssembly/);
  await page.goto(hosts[site].url);
  expect(await withLibrary(page, hosts[files], PLAY_EACH_GAME)).toEqual({
    answers: [
      [1, 100],
      [1, 100],
      [1, 100],
    ],
    sharesMemory: false,
  });
});

test('the page runs while it thinks, and can abort it', async () => {
  const page = await openPage();
  await page.goto(hosts.strict.url);
  const outcome = await withLibrary(
    page,
    hosts.strict,
    `
    const engine = await createEngine();
    const game = createGame({ game: 'margo' });
    const controller = new AbortController();
    const thinking = engine.chooseMove(game, { timeMs: 3600000, signal: controller.signal });
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    controller.abort('enough');
    return [await thinking.catch(String), game.whyIllegal(await engine.chooseMove(game, { visits: 5 }))];`,
  );
  expect(outcome).toEqual(['enough', null]);
});

test('a worker that cannot load, or a path for a model, is a clear error', async () => {
  const page = await openPage(DESKTOP, /Failed to load|404/);
  await page.context().route('**/web/worker*', (route) => route.fulfill({ status: 404 }));
  await page.goto(hosts.open.url);
  const errors = await withLibrary(
    page,
    hosts.open,
    `
    const attempts = [createEngine(), createEngine({ model: 'b6.bin.gz' })];
    return Promise.all(attempts.map((attempt) => attempt.catch((error) => error.message)));`,
  );
  expect(errors[0]).toBe("The engine's worker stopped: its script could not be loaded.");
  expect(errors[1]).toMatch(/Invalid model.*a browser has no paths/);
});

test('a network that cannot be used is refused with the exported ModelError', async () => {
  const page = await openPage();
  await page.goto(hosts.open.url);
  const refusal = await withLibrary(
    page,
    hosts.open,
    `const { ModelError } = await import('/engine.browser.js');
    const error = await createEngine({ model: new Uint8Array(9) }).catch((thrown) => thrown);
    return [error instanceof ModelError, error.message];`,
  );
  expect(refusal).toEqual([true, expect.stringContaining('not a KataGo network')]);
});
