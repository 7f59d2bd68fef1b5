import { expect, test } from 'vitest';
import { compareWithMinimax } from '../support/small-fights.js';

const FIGHTS = 2000;
const ALL_SYMMETRIES = Array.from({ length: 16 }, (_, symmetry) => symmetry);

test('a proved result is what plain minimax finds, turned every way and in both colours', async () => {
  const outcomes = new Set();
  for (let seed = 1000; seed < 1000 + FIGHTS; seed++) {
    outcomes.add(await compareWithMinimax(seed, seed % 4 ? 6 : 7, ALL_SYMMETRIES));
  }
  expect([...outcomes].sort()).toEqual(['alive', 'dead', 'ko', 'seki']);
});
