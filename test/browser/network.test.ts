import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { usePages } from '../../tools/support/chromium.js';
import { tinyKataGoFile } from '../support/tiny-katago.js';

const openPage = usePages();

/** Serves dist/ to any origin, and an empty page with the policy that its address asks for. */
const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
  if (pathname.endsWith('.js')) {
    response.writeHead(200, {
      'content-type': 'text/javascript',
      'access-control-allow-origin': '*',
    });
    response.end(await readFile(`dist${pathname}`));
  } else {
    response.writeHead(200, {
      'content-type': 'text/html',
      'content-security-policy': searchParams.get('policy') ?? '',
    });
    response.end('<!doctype html>');
  }
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close());

/** Looks at the empty 9×9 board from a page whose files come from another origin. */
async function analyzeEmbedded({ allowWasm = true, model = undefined } = {}) {
  const { port } = server.address();
  const files = `http://127.0.0.1:${port}`;
  const policy = `script-src ${files} blob: ${allowWasm ? "'wasm-unsafe-eval'" : ''}`;
  const page = await openPage();
  await page.goto(`http://localhost:${port}/?${new URLSearchParams({ policy })}`);
  // As text, so that the test runner leaves its imports alone.
  return page.evaluate(`(async (model) => {
    const { createEngine } = await import('${files}/engine.browser.js');
    await import('${files}/element.js');
    const board = document.createElement('kokyu-board');
    board.setAttribute('game', 'go');
    board.setAttribute('size', '9');
    await document.body.appendChild(board).updateComplete;
    const engine = await createEngine({ seed: 1, model: model && new Uint8Array(model) });
    let last;
    for await (last of engine.analyze(board.state, { visits: 20 }));
    return Math.max(...last.candidates.map(({ prior }) => prior));
  })(${JSON.stringify(model && [...model])})`);
}

test('our network loads from another origin', async () => {
  expect(await analyzeEmbedded()).toBeGreaterThan(0.1);
});

test("a user's network is unzipped and run in the worker", async () => {
  // Random weights like all 82 moves about equally.
  expect(await analyzeEmbedded({ model: tinyKataGoFile() })).toBeLessThan(0.02);
});

test('a page that forbids WebAssembly gets playouts, and is told why its model is refused', async () => {
  expect(await analyzeEmbedded({ allowWasm: false })).toBeLessThan(0.1);
  await expect(analyzeEmbedded({ allowWasm: false, model: tinyKataGoFile() })).rejects.toThrow(
    'does not allow WebAssembly',
  );
});
