import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sabaki from '@sabaki/sgf';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readRecords, writeSgf } from '../../src/records/index.js';
import { gnuGoPath } from '../../tools/support/programs.js';
import { EXPECTED, inspected, refusal, sample } from './support.js';

const point = fc.stringMatching(/^[a-s]{2}$/);
const points = fc.array(point, { minLength: 1, maxLength: 3 });
const text = fc.string({ unit: fc.constantFrom(...'[]\\:;()aB \n黒😀') });
const one = (value) => value.map((it) => [it]);

const properties = fc
  .tuple(
    fc.oneof(
      fc.constant({}),
      fc.record({ B: one(fc.oneof(point, fc.constant(''))) }),
      fc.record({ W: one(point) }),
    ),
    fc.record(
      {
        C: one(text),
        AB: points,
        AE: fc.constant(['aa:cc']),
        TR: points,
        LB: one(fc.tuple(point, text).map((pair) => pair.join(':').replaceAll('\n', ''))),
        UNKNOWN: fc.array(text, { minLength: 1, maxLength: 3 }),
      },
      { requiredKeys: [] },
    ),
  )
  .map(([move, rest]) => ({ ...move, ...rest }));

const { node } = fc.letrec((tie) => ({
  node: fc.record({
    properties,
    children: fc.oneof({ maxDepth: 4 }, fc.constant([]), fc.array(tie('node'), { maxLength: 3 })),
  }),
}));
const records = fc.array(
  node.map(({ properties, children }) => ({
    root: { properties: { GM: ['1'], SZ: ['19'], ...properties }, children },
  })),
  { minLength: 1, maxLength: 3 },
);

function fromSabaki({ data: { FF: _version, CA: _encoding, ...properties }, children }) {
  return { properties, children: children.map(fromSabaki) };
}

test('the whole tree survives, for us and for @sabaki/sgf', () => {
  const survives = fc.property(records, (games) => {
    const written = writeSgf(games);
    expect(readRecords(Buffer.from(written))).toEqual(
      games.map(({ root }) => ({ root, warnings: [], repairs: [] })),
    );
    expect(sabaki.parse(written).map(fromSabaki)).toEqual(games.map(({ root }) => root));
  });
  fc.assert(survives, { seed: 1, numRuns: 300 });
});

test('what is written follows FF[4]', () => {
  const root = {
    properties: { CA: ['GBK'], AB: [''], LB: ['aa:1:2'], C: ['a:\\]'] },
    children: [],
  };
  expect(writeSgf({ root })).toBe('(;GM[1]FF[4]CA[UTF-8]SZ[19]LB[aa:1\\:2]C[a:\\\\\\]])\n');
  const misnamed = { properties: { 'B[aa];W': ['bb'] }, children: [] };
  expect(refusal(() => writeSgf({ root: misnamed }))).toBe('cannot-write');
});

test('GNU Go finds the same stones in every converted sample', () => {
  const folder = mkdtempSync(join(tmpdir(), 'kokyu-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // GNU Go has only square boards, and takes no stone off for AE.
  const beyondIt = ['rectangular.sgf', 'point-list.sgf'];
  const names = Object.keys(EXPECTED).filter((it) => !EXPECTED[it].error && !beyondIt.includes(it));
  const commands = names.map((name) => {
    writeFileSync(join(folder, name), writeSgf(readRecords(sample(name))));
    return `loadsgf ${name}\nlist_stones black\nlist_stones white\n`;
  });
  const { stdout } = spawnSync(gnuGoPath(), ['--mode', 'gtp'], {
    cwd: folder,
    input: commands.join(''),
    encoding: 'utf8',
  });
  const replies = stdout.split('\n\n').map((reply) => reply.match(/[A-T]\d+/g)?.sort() ?? []);
  names.forEach((name, index) => {
    const { black, white } = inspected(sample(name));
    expect(replies.slice(3 * index + 1, 3 * index + 3), name).toEqual([black, white]);
  });
});
