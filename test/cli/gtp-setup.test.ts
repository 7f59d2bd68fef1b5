import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { splitCommand } from '../../src/arena/gtp-process.js';

const folder = mkdtempSync(join(tmpdir(), 'Program Files '));
afterAll(() => rmSync(folder, { recursive: true }));
symlinkSync(resolve('dist'), join(folder, 'dist'), 'junction');

const manual = readFileSync('docs/gtp.md', 'utf8');

// On Windows npm installs `kokyu` as a .cmd file, which only a shell can start.
test.each(['Sabaki', 'Lizzie', 'GoGui', 'gtp2ogs'])(
  "the manual's set-up for %s starts without a shell, from a path with spaces",
  (client) => {
    const row = manual.split(/\r?\n/).find((line) => line.startsWith(`| ${client} `));
    const entered = Array.from(row.split('|')[3].matchAll(/`(.*?)`/g), ([, text]) => text).join(
      ' ',
    );
    const [program, ...words] = (
      entered.startsWith('[') ? JSON.parse(entered) : splitCommand(entered)
    ).map((word) => word.replace('KOKYU', folder));
    expect(program).toBe('node');
    const { stdout } = spawnSync(process.execPath, words, { input: 'name\r\n', encoding: 'utf8' });
    expect(stdout).toBe('= kokyu\n\n');
  },
);
