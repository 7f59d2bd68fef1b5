import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { button, cell, expectStatus, stateOf } from '../support/app.js';
import { DESKTOP, usePages } from '../../tools/support/chromium.js';
import { serveFiles } from '../../tools/support/static-host.js';

const openPage = usePages();
const root = mkdtempSync(join(tmpdir(), 'kokyu-package-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const run = (cwd, command, words, input = '') =>
  execFileSync(command, words, { cwd, input, encoding: 'utf8' });
const tool = (name) => resolve('node_modules/.bin', name);
const STRICT = ['--strict', '--module', 'nodenext', '--target', 'es2022'];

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
  await page.getByRole('status').filter({ hasText: 'White played' }).waitFor();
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
    folder = project(from.replaceAll(' ', '-'), source, 'plain', 'bot', 'folder');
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

  test('a TypeScript program scores, reviews and draws a folder of records', () => {
    cpSync('examples/records', join(folder, 'games'), { recursive: true });
    writeFileSync(join(folder, 'games/broken.sgf'), 'Not a game.');
    const types = ['--types', 'node', '--typeRoots', resolve('node_modules/@types')];
    expect(run(folder, tool('tsc'), [...STRICT, ...types, '--lib', 'es2022', 'study.ts'])).toBe('');
    const printed = run(folder, 'node', ['study.js', 'games', 'studied']);
    expect(printed).toContain('broken.sgf: not a game record');
    for (const name of ['blockgo.sgf', 'go.sgf', 'margo.sgf']) {
      const command = (...words) => run(folder, kokyu(), [...words, `games/${name}`]);
      const written = (ending) => readFileSync(join(folder, 'studied', name + ending), 'utf8');
      const { black, white } = JSON.parse(command('score', '--json'));
      expect(printed).toContain(`${name}: Black ${black}, White ${white}. Move `);
      expect(written('.sgf')).toBe(command('review', '--visits', '32'));
      const [, move] = /<title>.*?move (\d+)</.exec(written('.svg'));
      expect(`${written('.svg')}\n`).toBe(command('render', '--move', move, '--numbers'));
    }
  });

  test('the types hold in a strict project, and refuse a wrong option', () => {
    cpSync('test/fixtures/consumer.ts', join(folder, 'consumer.ts'));
    expect(run(folder, tool('tsc'), [...STRICT, '--noEmit', 'consumer.ts'])).toBe('');
  });
});

describe('the React example', () => {
  let folder;
  beforeAll(() => {
    folder = project('react', tarball, 'react');
    // The build checks the types first, and with them these.
    cpSync('test/fixtures/consumer.tsx', join(folder, 'consumer.tsx'));
    run(folder, 'npm', ['run', 'build']);
  });

  test.each(['preview', 'dev'])('plays under vite %s', async (command) => {
    const vite = join(folder, 'node_modules/.bin/vite');
    const page = await playGoAt(await started(folder, vite, [command, '--host', '127.0.0.1']));
    await page.getByText('Moves so far: 2').waitFor();
    await button(page, 'Advise me').click();
    await page.getByText('The engine would play').waitFor();
    await page.getByRole('gridcell', { name: /, A$/ }).waitFor();
    await button(page, 'Undo').click();
    await expect.poll(async () => (await stateOf(page)).moves).toEqual([]);
    expect(await page.getByRole('gridcell', { name: /black|white|, A$/ }).count()).toBe(0);
  });
});
