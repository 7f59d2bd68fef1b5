import { expect, test } from 'vitest';
import { worthShowing } from '../../src/app/review/candidates.js';

const shownOf = (...moves) =>
  worthShowing({ candidates: moves.map((move) => ({ move })) }).map(({ move }) => move);

test('a pass is a candidate only where it is the best', () => {
  expect(shownOf('D4', 'pass', 'C3')).toEqual(['D4', 'C3']);
  expect(shownOf('pass', 'C3')).toEqual(['pass', 'C3']);
});
