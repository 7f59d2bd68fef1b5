import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addressesOf } from '../../src/server/addresses.js';
import { serveHere, temporaryFolder } from './setup.js';

const TEXT = 'kokyu '.repeat(500);

async function serveFolder() {
  const parent = temporaryFolder();
  const appFolder = join(parent, 'app');
  mkdirSync(join(appFolder, 'assets'), { recursive: true });
  for (const name of ['index.html', 'sw.js', 'app.webmanifest', 'assets/a-1b2c.wasm', '.hidden']) {
    writeFileSync(join(appFolder, name), TEXT);
  }
  writeFileSync(join(parent, 'app-outside.txt'), 'outside');
  symlinkSync(join(parent, 'app-outside.txt'), join(appFolder, 'link.txt'));
  return { ...(await serveHere({ appFolder })), appFolder };
}

test.each([
  ['/', 'text/html', 'no-cache'],
  ['/sw.js', 'text/javascript', 'no-cache'],
  ['/app.webmanifest', 'application/manifest+json', 'no-cache'],
  ['/assets/a-1b2c.wasm', 'application/wasm', 'immutable'],
  ['/healthz', 'application/json', 'no-store'],
  ['/assets/gone-3d4e.js', 'application/json', 'no-store'],
])('%s is %s, %s, under a strict policy', async (path, type, caching) => {
  const { headers } = await fetch((await serveFolder()).url + path);
  expect(headers.get('Content-Type')).toContain(type);
  expect(headers.get('Cache-Control').split(', ').at(-1)).toBe(caching);
  expect(headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  expect(headers.get('Content-Security-Policy')).not.toMatch(/'unsafe-|\*/);
});

test.each([
  ['gzip, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('a browser that accepts "%s" gets %s', async (accepted, encoding) => {
  const response = await fetch((await serveFolder()).url, {
    headers: { 'Accept-Encoding': accepted },
  });
  expect(response.headers.get('Content-Encoding')).toBe(encoding);
  expect(await response.text()).toBe(TEXT);
});

test('a file is sent again only when it has changed', async () => {
  const { url, appFolder } = await serveFolder();
  const headers = { 'If-None-Match': (await fetch(url)).headers.get('ETag') };
  expect((await fetch(url, { headers })).status).toBe(304);
  writeFileSync(join(appFolder, 'index.html'), 'new');
  expect(await (await fetch(url, { headers })).text()).toBe('new');
});

test("no path leaves the app's folder", async () => {
  const { url } = await serveFolder();
  const climbs = ['..', '%2e%2e', 'assets/../..', 'assets%2f..%2f..', '%252e%252e', '..%5c'];
  const others = ['/link.txt', '/.hidden', '/assets', '/index.html%00', '/%'];
  for (const path of [...climbs.map((climb) => `/${climb}/app-outside.txt`), ...others]) {
    // Unlike fetch, this sends the path as it is written.
    const [response] = await once(get(url, { path }), 'response');
    expect([400, 404], path).toContain(response.resume().statusCode);
  }
});

test.each([
  ['127.0.0.1', 'http://127.0.0.1:80', []],
  ['::1', 'http://[::1]:80', []],
  ['192.0.2.7', 'http://192.0.2.7:80', ['http://192.0.2.7:80']],
])('listening on %s gives the address %s', (address, url, networkUrls) => {
  expect(addressesOf({ address, port: 80 })).toEqual({ url, networkUrls });
});
