import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Random } from '../../../src/core/random.js';
import { ModelError } from '../../../src/engine/model-error.js';
import { Network } from '../../../src/engine/net/network.js';
import { viewOf } from '../../../src/engine/net/symmetry.js';
import { runPlainly } from './reference.js';

const random = new Random(1);
const noise = (length, reach = 1) =>
  new Float32Array(length).map(() => reach * (2 * random.fraction() - 1));

function convolution(input, output, size, inChannels, outChannels, add?) {
  const weights = noise(size * size * inChannels * outChannels, 2 / (size * Math.sqrt(inChannels)));
  return { kind: 'convolve', input, output, size, inChannels, outChannels, weights, add };
}

function activation(input, output, channels, curve) {
  return {
    kind: 'activate',
    input,
    output,
    curve,
    scale: noise(channels, 2),
    bias: noise(channels),
  };
}

/** Every kind of layer, with channels that are and are not multiples of 8. */
const graph = {
  planes: 32,
  facts: 3,
  layers: [
    convolution('facts', 'shift', 1, 3, 12),
    convolution('planes', 'trunk', 5, 32, 12, 'shift'),
    activation('trunk', 'active', 12, 'relu'),
    convolution('active', 'middle', 3, 12, 24),
    activation('middle', 'active', 24, 'mish'),
    convolution('active', 'trunk', 3, 24, 12, 'trunk'),
    convolution('active', 'zone', 1, 24, 12),
    { kind: 'sumZones', input: 'zone', output: 'zone' },
    convolution('zone', 'trunk', 1, 12, 12, 'trunk'),
    { kind: 'pool', input: 'middle', output: 'pooled', third: 'maximum' },
    convolution('pooled', 'shift', 1, 72, 5),
    convolution('trunk', 'map', 1, 12, 5, 'shift'),
    { kind: 'pool', input: 'trunk', output: 'pooled', third: 'quadratic' },
    convolution('pooled', 'vector', 1, 36, 5, 'shift'),
    activation('map', 'squashed', 5, 'tanh'),
    { kind: 'pool', input: 'squashed', output: 'pooled', third: 'maximum' },
    convolution('pooled', 'vector', 1, 15, 5, 'vector'),
    activation('vector', 'vector', 5, 'identity'),
  ],
};

/** With inputs below zero, in place, with a vector added, and with channels that it cannot take. */
const sparseGraph = {
  ...graph,
  layers: [
    ...graph.layers.slice(0, 3),
    convolution('facts', 'lift', 1, 3, 64),
    { ...convolution('active', 'wide', 3, 12, 64, 'lift'), isSparse: true },
    { ...convolution('wide', 'wide', 3, 64, 64, 'wide'), isSparse: true },
    { ...convolution('wide', 'map', 3, 64, 5), isSparse: true },
    { kind: 'pool', input: 'map', output: 'vector', third: 'maximum' },
  ],
};

function expectSameAsReference(network, layout, error, width, height) {
  const masks = new Int32Array(width * height).map(() => random.int32() & random.int32());
  const facts = noise(graph.facts);
  const zones = masks.map((_, point) => random.below(point + 1));
  network.planes.set(masks);
  network.zones.set(zones);
  network.zoneCount = zones.length;
  network.facts.set(facts);
  network.run(width, height);
  const wanted = runPlainly(layout, width, height, masks, facts, zones);
  const map = new Float32Array(masks.length);
  for (let channel = 0; channel < 5; channel++) {
    expect(Math.abs(network.read('vector', channel) - wanted.vector[0][channel])).toBeLessThan(
      error,
    );
    network.readMap('map', map, channel);
    const errors = map.map((value, point) => Math.abs(value - wanted.map[point][channel]));
    expect(Math.max(...errors)).toBeLessThan(error);
  }
}

test.each([
  ['dense', graph, 0.005],
  ['sparse', sparseGraph, 0.06],
])(
  'a %s network matches the plain reference on boards of any shape, in any order',
  async (_, layout, error) => {
    const network = await Network.create(layout);
    const side = fc.integer({ min: 1, max: 25 });
    const examples = [
      [9, 9],
      [19, 19],
      [25, 25],
      [24, 25],
      [2, 2],
      [1, 25],
      [25, 2],
      [9, 9],
    ];
    fc.assert(
      fc.property(side, side, (width, height) =>
        expectSameAsReference(network, layout, error, width, height),
      ),
      { seed: 1, numRuns: 30, examples },
    );
  },
);

test.each([1e-6, 1, 1e6])(
  'the largest possible sums of inputs of %d do not overflow',
  async (size) => {
    const channels = 1024;
    const layer = {
      ...convolution('facts', 'sum', 1, channels, 1),
      weights: new Float32Array(channels).fill(-3),
    };
    const network = await Network.create({ planes: 1, facts: channels, layers: [layer] });
    network.facts.fill(size);
    network.run(1, 1);
    expect(network.read('sum') / size / channels).toBeCloseTo(-3, 2);
  },
);

test.each([0, 1e-6, 1, 1e6])(
  'a sparse convolution has room for the largest board with every input at %d',
  async (size) => {
    const [channels, side] = [256, 25];
    const layers = [
      {
        ...convolution('planes', 'map', 1, 1, channels),
        weights: new Float32Array(channels).fill(size),
      },
      {
        ...convolution('map', 'sum', 3, channels, 128),
        weights: new Float32Array(9 * channels * 128).fill(-3),
        isSparse: true,
      },
    ];
    const network = await Network.create({ planes: 1, facts: 1, layers });
    network.planes.fill(1);
    network.run(side, side);
    const sums = new Float32Array(side ** 2);
    network.readMap('sum', sums, 127);
    const lines = (at) => (at === 0 || at === side - 1 ? 2 : 3);
    sums.forEach((sum, point) => {
      const wanted = -3 * size * channels * lines(point % side) * lines(Math.floor(point / side));
      // Equal products all round the same way.
      expect(Math.abs(sum - wanted)).toBeLessThanOrEqual(0.04 * -wanted);
    });
  },
);

test('the kernels give the same with and without relaxed SIMD', async () => {
  const planes = new Int32Array(81).map(() => random.int32());
  const builds = [];
  const compile = WebAssembly.compile;
  const answer = async () => {
    vi.resetModules();
    const network = await (
      await import('../../../src/engine/net/network.js')
    ).Network.create(sparseGraph);
    const map = new Float32Array(81);
    network.planes.set(planes);
    network.run(9, 9);
    network.readMap('map', map);
    return map;
  };
  vi.spyOn(WebAssembly, 'compile').mockImplementation((bytes) =>
    compile(builds[builds.push(bytes) - 1]),
  );
  const relaxed = await answer();
  vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  const plain = await answer();
  vi.restoreAllMocks();
  expect(builds[0]).not.toEqual(builds[1]);
  expect(plain).toEqual(relaxed);
});

test.each([
  ['an unknown input', [convolution('nothing', 'out', 1, 3, 4)]],
  ['an unknown addend', [convolution('facts', 'out', 1, 3, 4, 'nothing')]],
  ['the wrong number of channels', [convolution('facts', 'out', 1, 4, 4)]],
  [
    'a 5×5 convolution past the first layer',
    [graph.layers[0], graph.layers[1], convolution('trunk', 'out', 5, 12, 4)],
  ],
  ['zones of a vector', [{ kind: 'sumZones', input: 'facts', output: 'out' }]],
  ['too many channels', [convolution('facts', 'out', 1, 3, 1025)]],
])('a graph with %s is refused', async (_, layers) => {
  await expect(Network.create({ ...graph, layers })).rejects.toThrow(ModelError);
});

test('a board past the largest is refused', async () => {
  const network = await Network.create(graph);
  expect(() => network.run(26, 9)).toThrow('sides of 1 to 25');
});

test('the eight views of a rectangle are its four reflections and their transposes', () => {
  const shown = (symmetry) => {
    const { width, points } = viewOf(3, 2, symmetry, (x, y) => 3 * y + x);
    return points
      .join('')
      .match(new RegExp(`.{${width}}`, 'g'))!
      .join('/');
  };
  expect([0, 1, 2, 3].map(shown)).toEqual(['012/345', '345/012', '210/543', '543/210']);
  expect([4, 5, 6, 7].map(shown)).toEqual(['03/14/25', '30/41/52', '25/14/03', '52/41/30']);
});
