import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { gameFromRecord, readRecords, writeSgf } from '../../src/records/index.js';
import { sceneAt } from '../../src/records/scene.js';
import { EXPECTED, inspected, refusal, sample } from './support.js';

const SEEDS = [
  ...Object.keys(EXPECTED)
    .filter((name) => name !== 'deep-nesting.sgf')
    .map(sample),
  Buffer.from('(;GM[4101]SZ[7]KOKYU[1]KM[2]BLOCKS[1x1:4][2x2:3]AW[G7];B[C3-D4](;W[])(;W[A1]))'),
  Buffer.from('(;GM[4102]SZ[4]RU[browne]AB[G7@0];W[C5]TR[aa];B[E5];W[C3];B[E3];W[D4])'),
  Buffer.from('Margo 4\n1. C5* 2. E5 3. C3 4. E3 5. D4'),
];
const WORDS = (
  '( ) ; [ ] \\ : , \n \r 0 9 -1 53 1e9 . B[ W[aa] ;B[dd] AB[aa:ZZ] AE[dd] HA[2] HA[1] SZ[1] ' +
  'SZ[52] KM[375] AP[foxwq] PL[W] DEAD[aa] ;B[];W[] VW[aa] LB[ RE[ DT[ CA[ KOKYU[1] GM[4102]'
).split(' ');

function mutated(random: Random) {
  let file = random.pick(SEEDS);
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    const at = random.below(file.length + 1);
    const added = random.pick([[], [random.below(256)], random.pick(WORDS), random.pick(WORDS)]);
    const removed = random.pick([0, 0, 0, 1, 1, 3, 8, file.length]);
    file = Buffer.concat([file.subarray(0, at), Buffer.from(added), file.subarray(at + removed)]);
  }
  return file;
}

test('a damaged file is refused with our own error, or converts to one that needs no repair', () => {
  const random = new Random(1);
  let readable = 0;
  for (let round = 0; round < 2500; round++) {
    const file = mutated(random);
    if (refusal(() => readRecords(file)) !== 'not refused') continue;
    readable++;
    const records = readRecords(file);
    const converted = inspected(writeSgf(records));
    expect(converted, file.toString('latin1')).toEqual({ ...inspected(file), warnings: [] });
    sceneAt(records[0]);
    refusal(() => gameFromRecord(records[0]));
  }
  expect(readable).toBeGreaterThan(1500);
});
