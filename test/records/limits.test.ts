import { expect, test } from 'vitest';
import { readRecords, writeSgf } from '../../src/records/index.js';
import { copyTree, mainLine } from '../../src/records/tree.js';
import { inspected, readOne, refusal } from './support.js';

test('100,000 nested variations are read, replayed, copied and written', () => {
  const depth = 100_000;
  const text = `(;SZ[9]${'(;B[aa]'.repeat(depth)}${')(;W[bb])'.repeat(depth)})`;
  expect(inspected(text).moves).toHaveLength(depth);
  const line = mainLine(readOne(writeSgf({ root: copyTree(readOne(text).root) })).root);
  expect(line.filter(({ children }) => children.length === 2)).toHaveLength(depth);
});

test.each([
  ['too-large', () => new Uint8Array(100_000_001)],
  ['too-many-nodes', () => `(;${';'.repeat(1_000_001)})`],
  ['too-many-nodes', () => `(;${'('.repeat(1_000_001)}`],
  ['too-many-nodes', () => `\\HS\n\\GS\n${'SKI\n'.repeat(1_000_001)}`],
  ['too-many-values', () => `(;C${'[]'.repeat(6_000_000)})`],
])('input past a limit is refused as %s', (code, make) => {
  expect(refusal(() => readRecords(make()))).toBe(code);
});
