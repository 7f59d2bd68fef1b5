import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRecords } from '../../src/records/index.js';
import { temporaryFolder } from '../support/folder.js';
import { CLI, kokyu } from './run.js';

const GAME = '(;SZ[5];B[cc];W[aa])';
const QUICK = ['--visits', '2'];
const read = (path) => fs.readFileSync(path, 'utf8');

function fileWith(text, name = 'games.sgf') {
  const folder = temporaryFolder();
  fs.writeFileSync(join(folder, name), text);
  return { folder, file: join(folder, name) };
}

/** Runs a command that may write no file beyond 2 blocks, as on a disk that is nearly full. */
const onFullDisk = (words, redirect = '') =>
  spawnSync(
    'sh',
    ['-c', `ulimit -f 2; exec "$@" ${redirect}`, 'sh', process.execPath, CLI, ...words],
    {
      encoding: 'utf8',
    },
  );

describe.skipIf(process.platform === 'win32')('a write that fails', () => {
  const long = `(;SZ[5]C[${'long '.repeat(2000)}];B[cc])`;

  test.each([['convert'], ['review', ...QUICK]])('leaves the file of %s as it was', (...words) => {
    const { folder, file } = fileWith(long);
    const { status, stderr } = onFullDisk([...words, file, '-o', file]);
    expect([status, read(file), fs.readdirSync(folder)]).toEqual([1, long, ['games.sgf']]);
    expect(stderr).toContain(`kokyu: ${file}: file too large`);
  });

  test('leaves no part of a new picture', () => {
    const { folder, file } = fileWith('(;B[cc])');
    expect(onFullDisk(['render', file, '-o', join(folder, 'new.svg')]).status).toBe(1);
    expect(fs.readdirSync(folder)).toEqual(['games.sgf']);
  });

  test('is reported when standard output is the file', () => {
    const { folder, file } = fileWith(long);
    const { status, stderr } = onFullDisk(['convert', file], `> "${folder}/out.sgf"`);
    expect([status, stderr]).toEqual([1, 'kokyu: standard output: file too large\n']);
  });

  test('leaves only whole games of a match', () => {
    const { file } = fileWith(GAME);
    const match = ['match', '1', '1', '--game', 'margo', '--size', '3', '--games', '40', ...QUICK];
    expect(onFullDisk([...match, '-o', file]).status).toBe(1);
    const records = readRecords(read(file));
    expect(records.length).toBeGreaterThan(1);
    expect(records.flatMap(({ warnings }) => warnings)).toEqual([]);
  });
});

test.skipIf(process.platform === 'win32')(
  'a link, a mode and a device all stay what they are',
  () => {
    const { folder, file } = fileWith('(;B[cc])');
    const link = join(folder, 'link.sgf');
    fs.chmodSync(file, 0o640);
    fs.symlinkSync(file, link);
    expect(kokyu(['convert', link, '-o', link]).status).toBe(0);
    expect([fs.lstatSync(link).isSymbolicLink(), fs.statSync(file).mode & 0o777]).toEqual([
      true,
      0o640,
    ]);
    expect(read(file)).toContain('CA[UTF-8]');

    const pipe = join(folder, 'pipe');
    spawnSync('mkfifo', [pipe]);
    const reader = fs.openSync(pipe, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    expect(kokyu(['convert', file, '-o', pipe]).status).toBe(0);
    expect([read(reader), fs.statSync(pipe).isFIFO()]).toEqual([read(file), true]);
    fs.closeSync(reader);
  },
);

test.each([
  [['render'], GAME, 'a picture would replace the record'],
  [['convert', '-n', '1'], GAME + GAME, 'its other games would be lost'],
  [['convert', '--to', 'margo-list'], '(;GM[4102];W[C5]C[Good.])', 'all but its moves'],
  [['convert'], `(;GM[3];B[aa])${GAME}`, 'the parts that cannot be read'],
  [['review'], `(;GM[3];B[aa])${GAME}`, 'the parts that cannot be read'],
])('%j refuses to replace its input, under any name', (words, text, says) => {
  const { folder, file } = fileWith(text);
  fs.linkSync(file, join(folder, 'same'));
  const { status, stderr } = kokyu([...words, file, '-o', join(folder, 'same')]);
  expect([status, read(file)]).toEqual([2, text]);
  expect(stderr).toContain(says);
});

describe('review', () => {
  test.each([
    ['missing/out.sgf', 'no such file or directory'],
    ['.', 'is a directory'],
  ])('refuses the output %s before any work', (name, cause) => {
    const { folder, file } = fileWith(GAME);
    const { status, stderr } = kokyu(['review', file, '-o', join(folder, name)]);
    expect([status, stderr]).toEqual([1, `kokyu: ${join(folder, name)}: ${cause}\n`]);
  });

  test.skipIf(process.platform === 'win32')(
    'keeps every game of a collection on Ctrl+C',
    async () => {
      // The first game's old remark goes when it is reviewed. The second takes far longer.
      const old = 'C[[kokyu\\] Old.]';
      const moves = [...'abcdefghijklmnopqrs'].map((x) => `;B[${x}a];W[${x}s]`).join('');
      const { file } = fileWith(`(;GM[4102]SZ[3];W[C3]${old})(;SZ[19];B[jj]${old}${moves})`);
      const child = spawn(process.execPath, [CLI, 'review', file, '-o', file, '--visits', '400']);
      let stderr = '';
      child.stderr.on('data', (text) => (stderr += text));
      await expect.poll(() => stderr, { timeout: 50_000 }).toContain('game 1: moves 1');
      child.kill('SIGINT');
      expect(await once(child, 'close')).toEqual([130, null]);
      expect(stderr).toContain('stopped with 1 of 2 games reviewed');
      const kept = readRecords(read(file)).map(({ root }) => root.children[0].properties.C?.[0]);
      expect(kept.map((comment) => comment === '[kokyu] Old.')).toEqual([false, true]);
    },
  );

  test.runIf(process.platform === 'linux')(
    'gives each file of a folder one output of its own',
    () => {
      const named = (name) => `(;SZ[5]GN[${name}];B[cc])`;
      const [folder, output] = [temporaryFolder(), temporaryFolder()];
      for (const name of ['a.gib', 'a.gib.sgf', 'B.sgf', 'b.sgf']) {
        fs.writeFileSync(join(folder, name), named(name));
      }
      const inLatin1 = (parent) => Buffer.from(join(parent, 'päivä.sgf'), 'latin1');
      fs.writeFileSync(inLatin1(folder), named('day'));
      fs.symlinkSync(folder, join(folder, 'loop'));

      expect(kokyu(['review', folder, '-o', output, ...QUICK]).status).toBe(0);
      const titleIn = (path) => readRecords(read(path))[0].root.properties.GN[0];
      const names = ['a.gib-2.sgf', 'a.gib.sgf', 'B.sgf', 'b-2.sgf'];
      expect([...names.map((name) => join(output, name)), inLatin1(output)].map(titleIn)).toEqual([
        'a.gib',
        'a.gib.sgf',
        'B.sgf',
        'b.sgf',
        'day',
      ]);
      expect(fs.readdirSync(output)).toHaveLength(5);
    },
  );
});
