import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadKataGoNetwork } from '../../../src/engine/go/net/go-network.js';
import { ModelError } from '../../../src/engine/model-error.js';
import { tinyKataGoFile } from '../../support/tiny-katago.js';
import { positionAfter } from './diagram.js';

async function answers(file) {
  const network = await loadKataGoNetwork(file);
  const position = positionAfter('E5 C3');
  const [logits, ownership] = [0, 1].map(() => new Float32Array(position.moveLimit));
  network.run(position);
  network.readLogits(logits);
  network.readOwnership(ownership);
  return { value: network.blackValue(), lead: network.blackLead(), logits, ownership };
}

const replacing = (old, word, version = 8) =>
  tinyKataGoFile({ version, edit: (words) => words.with(words.indexOf(old), word) });

test.each([8, 9, 10, 11, 12, 13, 14, 15, 16])(
  'version %d reads the same as text and binary, with its lead in points',
  async (version) => {
    const plain = await answers(tinyKataGoFile({ version }));
    expect(await answers(tinyKataGoFile({ version, binary: false }))).toEqual(plain);
    const ahead = await answers(tinyKataGoFile({ version, lead: 30 }));
    expect(ahead.lead - plain.lead).toBeCloseTo(30, 3);
  },
);

test('a file that a browser unzipped, or an editor gave Windows line ends, reads the same', async () => {
  const file = tinyKataGoFile({ binary: false });
  const wanted = await answers(file);
  expect(await answers(gunzipSync(tinyKataGoFile()))).toEqual(wanted);
  expect(await answers(Buffer.from(String(gunzipSync(file)).replaceAll('\n', '\r\n')))).toEqual(
    wanted,
  );
});

test.each([
  ['an empty file', () => new Uint8Array(0), 'not a KataGo network'],
  ['a game record', () => Buffer.from('(;GM[1] SZ[19];B[dd])'), 'not a KataGo network'],
  ['a zipped web page', () => gzipSync('<html> <body>'), 'not a KataGo network'],
  ['half a download', () => tinyKataGoFile().subarray(0, 3000), 'cut short'],
  [
    'half a file, zipped',
    () => gzipSync(gunzipSync(tinyKataGoFile()).subarray(0, 9000)),
    'ends too early',
  ],
  ['an old version', () => tinyKataGoFile({ version: 5 }), /version 5 .* only 8 to 16/],
  [
    'a later version',
    () => tinyKataGoFile({ version: 17 }),
    /version 17 .* newest kata1 .* older one/,
  ],
  ['other inputs', () => replacing(22, 30), 'inputs'],
  [
    'a new kind of block',
    () => replacing('gpool_block', 'attention'),
    '"attention" are not supported',
  ],
  ['a new activation', () => replacing('ACTIVATION_MISH', 'ACTIVATION_X', 11), '"ACTIVATION_X"'],
  ['a human-style network', () => replacing(0, 1, 15), 'human ranks'],
  ['a word for a number', () => replacing(0.001, 'oops'), '"oops" stands where a number belongs'],
  ['a negative variance', () => replacing(0.001, -9), 'variance'],
  ['a file past the limit', () => new Uint8Array(400e6 + 1), 'larger than 400 MB'],
])('%s is refused with its cause', async (_, file, cause) => {
  await expect(loadKataGoNetwork(file())).rejects.toThrow(cause);
});

test('with any one number changed, a file either runs or is refused as a network', async () => {
  const change = fc.tuple(fc.nat(), fc.constantFrom(0, 1, 2, 3, 7, -1, 1.5, 1e9));
  await fc.assert(
    fc.asyncProperty(change, async ([place, number]) => {
      const edit = (words) => {
        const places = words.flatMap((word, at) => (typeof word === 'number' ? [at] : []));
        return words.with(places[place % places.length], number);
      };
      const outcome = await answers(tinyKataGoFile({ edit })).catch((error) => error);
      expect(outcome instanceof ModelError || Number.isFinite(outcome.value + outcome.lead)).toBe(
        true,
      );
    }),
    { seed: 1, numRuns: 100 },
  );
});
