import { gzipSync } from 'node:zlib';
import { Random } from '../../src/core/random.js';

/**
 * A small network with random weights in KataGo's format. Its last layer gives every position
 * `lead` points for the player to move, give or take what the random weights add.
 */
export function tinyKataGoFile({
  version = 8,
  binary = true,
  lead = 0,
  edit = (words) => words,
} = {}) {
  const random = new Random(1);
  // Multiples of 1/256 are the same as text and as floats.
  const noise = (length, from = -0.125) =>
    Float32Array.from({ length }, () => from + random.below(64) / 256);
  const convolution = (size, ins, outs) => [
    'conv',
    size,
    size,
    ins,
    outs,
    1,
    1,
    noise(size * size * ins * outs),
  ];
  const matrix = (ins, outs) => ['matrix', ins, outs, noise(ins * outs)];
  const bias = (channels) => ['bias', channels, noise(channels)];
  const curve = version >= 11 ? ['curve', 'ACTIVATION_MISH'] : ['curve'];
  const norm = (channels) => [
    'norm',
    channels,
    0.001,
    1,
    1,
    noise(channels),
    noise(channels, 1),
    noise(channels, 1),
    noise(channels),
    curve,
  ];
  const ordinary = (channels) => [
    'ordinary_block',
    'name',
    [0, 1].map(() => [norm(channels), convolution(3, channels, channels)]),
  ];
  const pooling = (size) => [
    convolution(size, 8, 4),
    convolution(size, 8, 4),
    norm(4),
    matrix(12, 4),
    norm(4),
  ];
  const unused = (count) => (version >= 15 ? Array(count).fill(0) : []);
  const policies = version >= 16 ? 4 : version >= 12 ? 2 : 1;
  const scores = version >= 9 ? 6 : 4;
  const leadUnit = version >= 13 ? 10 : 20;

  const words = [
    [
      'tiny',
      version,
      22,
      19,
      version >= 13 ? [20, 20, 20, leadUnit, 40, 0.25, 150] : [],
      unused(8),
    ],
    ['trunk', 3, 8, 8, 4, 4, 4, unused(6), convolution(5, 22, 8), matrix(19, 8)],
    ordinary(8),
    ['gpool_block', 'name', norm(8), pooling(3), convolution(3, 4, 8)],
    [
      'nested_bottleneck_block',
      'name',
      1,
      norm(8),
      convolution(1, 8, 4),
      ordinary(4),
      norm(4),
      convolution(1, 4, 8),
    ],
    norm(8),
    ['policy', pooling(1), convolution(1, 4, policies)],
    version >= 15 ? [matrix(12, 4), bias(4), curve, matrix(4, policies)] : matrix(12, policies),
    ['value', convolution(1, 8, 4), norm(4), matrix(12, 6), bias(6), curve, matrix(6, 3), bias(3)],
    [
      matrix(6, scores),
      'bias',
      scores,
      new Float32Array(scores).fill(lead / leadUnit, 2, 3),
      convolution(1, 4, 1),
    ],
  ].flat(Infinity);

  const lines = edit(words).map((word) => {
    if (!(word instanceof Float32Array)) return Buffer.from(`${word}\n`);
    if (!binary) return Buffer.from(`${word.join(' ')}\n`);
    return Buffer.concat([Buffer.from('@BIN@'), Buffer.from(word.buffer), Buffer.from('\n')]);
  });
  return gzipSync(Buffer.concat(lines));
}
