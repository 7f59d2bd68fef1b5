import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI } from '../cli/run.js';

const SIZE = 20_000_000;
const fill = (unit, size = SIZE) => unit.repeat(Math.floor(size / unit.length));
/** Games of 500,000 characters, so that none is refused for its number of nodes. */
const games = (unit, size = SIZE) => fill(`(;GM[1]${fill(unit, 499_992)})`, size);
const name = (number) =>
  number
    .toString(26)
    .replace(/\d/g, (it) => 'qrstuvwxyz'[it])
    .toUpperCase();

test.each([
  ['moves', 0, () => games(';B[aa];W[bb]')],
  ['moves with times', 0, () => games(';B[aa]BL[1797.123]')],
  ['moves to repair', 0, () => games(';B[tt]', SIZE * 0.8) + games(';', 3_000_000)],
  ['forks', 0, () => games('(;) ')],
  ['escapes', 0, () => `(;C[${fill('\\]')}])`],
  ['empty nodes', 1, () => games(';')],
  ['empty games', 1, () => fill('(;)')],
  [
    'new names',
    1,
    () => `(${Array.from({ length: SIZE / 8 }, (_, at) => `;${name(at)}[]`).join('')})`,
  ],
])('20 MB of %s is converted or refused within a 1 GB heap', (_, expected, make) => {
  const words = ['--max-old-space-size=1000', CLI, 'convert', '-'];
  const { status, stderr } = spawnSync(process.execPath, words, {
    input: make(),
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  expect(status, String(stderr)).toBe(expected);
  if (status === 1) expect(String(stderr)).toMatch(/^kokyu: .* has more than \d+/);
});
