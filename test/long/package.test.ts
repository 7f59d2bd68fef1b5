import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { button, cell, expectStatus } from '../support/app.js';
import { DESKTOP, usePages } from '../../tools/support/chromium.js';
import { serveFiles } from '../../tools/support/static-host.js';

const openPage = usePages();
const root = mkdtempSync(join(tmpdir(), 'kokyu-package-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const run = (cwd, command, words, input = '') =>
  execFileSync(command, words, { cwd, input, encoding: 'utf8' });
const tool = (name) => resolve('node_modules/.bin', name);

/** A new project outside the checkout, with the examples' files and kokyu from `source`. */
function project(name, source, ...examples) {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
  for (const example of examples) cpSync(`examples/${example}`, folder, { recursive: true });
  run(folder, 'npm', ['pkg', 'delete', 'dependencies.kokyu']);
  run(folder, 'npm', ['install', '--no-audit', '--no-fund', source]);
  return folder;
}

/** Starts a server that prints its URL, and ends it with the test. */
async function started(cwd, command, words) {
  const child = spawn(command, words, { cwd, env: { ...process.env, NO_COLOR: '1' } });
  onTestFinished(() => child.kill());
  for (;;) {
    const url = /http:\/\/\S+/.exec(await once(child.stdout, 'data'));
    if (url) return url[0];
  }
}

/** Go is played by the network, so the computer's reply needs the worker, WASM and the weights. */
async function playGoAt(url) {
  const page = await openPage(DESKTOP);
  const failures = [];
  page
    .context()
    .on('response', (response) => response.status() >= 400 && failures.push(response.url()));
  await page.goto(url);
  const board = page.locator('kokyu-board').first();
  await cell(board, 'E5').click();
  await expectStatus(board, 'White played');
  expect(failures).toEqual([]);
  return page;
}

let tarball;
beforeAll(() => {
  const packed = run('.', 'npm', [
    'pack',
    '--silent',
    '--ignore-scripts',
    '--pack-destination',
    root,
  ]);
  tarball = join(root, packed.trim().split('\n').at(-1));
});

test('publint and are-the-types-wrong find nothing', () => {
  expect(run('.', tool('publint'), ['--strict', tarball])).toContain('All good');
  expect(run('.', tool('attw'), ['--profile', 'esm-only', tarball])).toContain('kokyu/element');
});

describe.each(['a tarball', 'a git URL'])('installed from %s', (from) => {
  let folder;
  beforeAll(() => {
    const source = from === 'a tarball' ? tarball : `git+file://${resolve('.')}`;
    folder = project(from.replaceAll(' ', '-'), source, 'plain', 'bot');
  });
  const kokyu = () => join(folder, 'node_modules/.bin/kokyu');

  test('it takes under 40 MB with its dependencies', () => {
    expect(parseInt(run(folder, 'du', ['-sm', 'node_modules']))).toBeLessThan(40);
  });

  test('a bot plays the engine, and the element imports without a DOM', () => {
    expect(run(folder, 'node', ['bot.js'])).toMatch(/^Our bot \d+, kokyu \d+\n\(;/);
    expect(
      run(folder, 'node', ['-e', "import('kokyu/element').then(() => console.log('ok'))"]),
    ).toBe('ok\n');
  });

  test('kokyu gtp plays', () => {
    expect(run(folder, kokyu(), ['gtp', '--visits', '9'], 'boardsize 9\ngenmove b\n')).toMatch(
      /= [A-J]\d\n/,
    );
  });

  test('kokyu serve serves the app', async () => {
    const page = await openPage(DESKTOP);
    await page.goto(await started(folder, kokyu(), ['serve', '--port', '0', '--db', 'games.db']));
    await button(page, 'Play Go').click();
    await cell(page, 'E5').click();
    await expectStatus(page, 'White played');
  });

  test('the plain page plays', async () => {
    const host = await serveFiles({ '/': folder });
    onTestFinished(host.stop);
    await playGoAt(`${host.url}/`);
  });

  test('the types hold in a strict project, and refuse a wrong option', () => {
    cpSync('test/fixtures/consumer.ts', join(folder, 'consumer.ts'));
    const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
    expect(run(folder, tool('tsc'), [...flags, 'consumer.ts'])).toBe('');
  });
});

describe('the React example', () => {
  let folder;
  beforeAll(() => {
    folder = project('react', tarball, 'react');
    run(folder, 'npm', ['run', 'build']);
  });

  test.each(['preview', 'dev'])('plays under vite %s', async (command) => {
    const vite = join(folder, 'node_modules/.bin/vite');
    const page = await playGoAt(await started(folder, vite, [command, '--host', '127.0.0.1']));
    await page.getByText('Moves so far: 2').waitFor();
    await button(page, 'Advise me').click();
    await page.getByText('The engine would play').waitFor();
  });
});
