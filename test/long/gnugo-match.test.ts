import { expect, test } from 'vitest';
import { CLI, kokyu } from '../cli/run.js';
import { gnuGoPath } from '../../tools/support/programs.js';

test.each([
  ['chinese', '0'],
  ['japanese', '2'],
])('kokyu gtp plays whole games with GNU Go: %s rules, handicap %s', (rules, handicap) => {
  const ours = `"${process.execPath}" "${CLI}" gtp --visits 100 --seed 1 --no-resign`;
  const theirs = `"${gnuGoPath()}" --mode gtp --level 1 --never-resign --${rules}-rules`;
  const flags = ['--size', '9', '--games', '4', '--rules', rules, '--handicap', handicap];
  const { status, stdout, stderr } = kokyu([
    'match',
    ours,
    theirs,
    ...flags,
    '--seed',
    '1',
    '--json',
  ]);
  expect(status, stderr).toBe(0);
  const { players, games } = JSON.parse(stdout);
  expect(players[1]).toMatch(/^GNU Go/);
  expect(games).toHaveLength(4);
  for (const { result, moves } of games) {
    expect(result).toMatch(/^[BW]\+\d+\.5$/);
    expect(moves).toBeGreaterThan(20);
  }
});
