import { expect, test } from 'vitest';
import {
  hasTerms,
  searchKeysOf,
  sortKeyOf,
  termsOf,
} from '../../src/app/review/library/search-keys.js';

const KEYS = searchKeysOf('José Müller 井山裕太 이세돌 2024-03-09 19x19 club/round_0042.sgf');

test.each([
  'jose',
  'MÜL',
  'muller jos',
  '裕太',
  '세돌',
  '2024-03',
  '19×19',
  '42',
  'round_0042.sgf',
  '(club',
  ' ',
])('%j finds the record', (query) => expect(hasTerms(KEYS, termsOf(query))).toBe(true));

test.each(['ose', 'jose smith', '太裕', '2024-09', '43'])('%j does not', (query) =>
  expect(hasTerms(KEYS, termsOf(query))).toBe(false),
);

test('names sort by their numbers, whatever the case, and an empty one last', () => {
  const sorted = ['a2.sgf', 'A10.sgf', 'b1.sgf', ''];
  const byKey = (a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1);
  expect(sorted.toReversed().sort(byKey)).toEqual(sorted);
});
