import { expect, test } from 'vitest';
import { playInLockStep, VARIANTS } from '../games/reference/lock-step.js';

const LARGER = [
  { game: 'go', size: 9, rules: 'aga' },
  { game: 'blockgo' },
  { game: 'margo', size: 7, rules: 'standard' },
  { game: 'margo', size: 7, rules: 'browne' },
];

test.each([...VARIANTS.map((options) => [options, 150]), ...LARGER.map((options) => [options, 8])])(
  '%j agrees with a plain reading of the rules for %i games',
  (options, games) => {
    const seeds = Array.from({ length: games }, (_, index) => 1000 + index);
    expect(seeds.flatMap((seed) => [...playInLockStep(options, seed)])).toContain('occupied');
  },
);
