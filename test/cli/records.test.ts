import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readRecords } from '../../src/records/index.js';
import { renderSvg } from '../../src/render/index.js';
import { EXPECTED, sample, samplePath } from '../records/support.js';
import { CLI, kokyu } from './run.js';

const folder = mkdtempSync(join(tmpdir(), 'kokyu-'));
afterAll(() => rmSync(folder, { recursive: true }));

describe('inspect', () => {
  test('--json prints one object and nothing else', () => {
    const { status, stdout, stderr } = kokyu(['inspect', samplePath('tygem.gib'), '--json']);
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject(EXPECTED['tygem.gib']);
  });

  test('prints for people, without the escape codes of a file', () => {
    const { stdout } = kokyu(
      ['inspect', '-', '-n', '2'],
      '(;)(;PB[A\x1b[2Jnn]BR[3k]KM[0];B[pd];W[',
    );
    expect(stdout.split('\n')).toEqual([
      'Game      Go, 19×19',
      'Number    2 of 2 in the file',
      'Black     A [2Jnn (3k)',
      'Komi      0',
      'Moves     1: B Q16',
      'Warning   Game 2: The file stops early, so the end of the game may be missing.',
      '',
    ]);
  });
});

describe('convert', () => {
  test('reads standard input, and keeps warnings out of the SGF', () => {
    const { stdout, stderr } = kokyu(['convert', '-'], sample('nihon-kiin.sgf'));
    expect(stdout).toMatch(/^\(;GM\[1\]FF\[4\]CA\[UTF-8\]SZ\[19\].*KM\[6.5\].*PB\[黒番\]/);
    expect(stderr).toContain('warning: The text encoding was guessed to be shift_jis.');
  });

  test('writes one game to a file in the format asked for', () => {
    const output = join(folder, 'moves.txt');
    kokyu(['convert', '-', '-n2', '--to', 'margo-list', '-o', output], '(;)(;GM[4102];W[C5])');
    expect(readFileSync(output, 'utf8')).toBe('C5\n');
  });

  test('ends quietly when its reader leaves', async () => {
    const child = spawn(process.execPath, [CLI, 'convert', '-']);
    let errors = '';
    child.stderr.on('data', (chunk) => (errors += chunk));
    child.stdout.once('data', () => child.stdout.destroy());
    child.stdin.end(`(;C[${'x'.repeat(2_000_000)}])`);
    expect([(await once(child, 'close'))[0], errors]).toEqual([0, '']);
  });
});

describe('render', () => {
  const drawn = (record, ...flags) => kokyu(['render', '-', ...flags], record).stdout;

  test('--move draws the game as if it ended there', () => {
    const whole = '(;SZ[9];B[aa];W[bb])';
    expect(drawn(whole, '--move', '1')).toBe(drawn('(;SZ[9];B[aa])'));
    expect(drawn(whole, '--move', '1')).not.toBe(drawn('(;SZ[9];B[bb])'));
  });

  test('--crop and --numbers are those of renderSvg', () => {
    const sgf = '(;SZ[19];B[pd];W[qc];B[qd])';
    const svg = renderSvg(readRecords(sgf)[0], { move: 2, crop: 'auto', numbers: true });
    expect(drawn(sgf, '--move', '2', '--crop', 'auto', '--numbers')).toBe(`${svg}\n`);
  });

  test('names and labels stay text', () => {
    const svg = drawn('(;PB[<script>\x01]PW[&]LB[aa:<b>\x02])');
    expect(svg).toMatch(/^<svg [^]*<\/svg>\n$/);
    expect(svg.trim()).not.toMatch(/<script|<b>|& |\p{Cc}/u);
  });
});

test.each([
  [['inspect', samplePath('foreign.sgf')], /foreign.sgf: not a Go record \(GM\[3\]\)/],
  [['inspect', '-', '--json'], /standard input: the file is empty/],
  [['convert', join(folder, 'missing.sgf')], /missing.sgf: no such file/],
  [['render', folder], /is a directory/],
  [['render', samplePath('pass.sgf'), '--move', '7'], /no move 7: the main line has 6/],
  [['render', samplePath('pass.sgf'), '--crop', 'A1-Z25'], /crop: .* got "A1-Z25"/],
  [['inspect', samplePath('pass.sgf'), '-n', '2'], /no game 2: the file has 1/],
  [['convert', samplePath('pass.sgf'), '-o', folder], /is a directory/],
])('%j is bad input, with one line that names the cause', (words, cause) => {
  const { status, stdout, stderr } = kokyu(words);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^kokyu: .*\n$/);
  expect(stderr).toMatch(cause);
});

test.each([
  [[]],
  [['inspekt']],
  [['inspect']],
  [['render', '-', '--move', '-1']],
  [['render', '-', '--crop', 'corner']],
])('%j is wrong usage', (words) => {
  expect(kokyu(words)).toMatchObject({ status: 2, stdout: '' });
});

test('--help succeeds, with examples', () => {
  const { status, stdout } = kokyu(['render', '--help']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('kokyu render game.sgf')]);
});
