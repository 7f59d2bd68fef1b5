// Puts weights in the order and form that the kernels read.
import type { Activation, Convolution } from './graph.js';

export type Tile = 3 | 4;

/** Where kernels/winograd.ts evaluates its polynomials, besides at infinity. */
const POINTS: Record<Tile, number[]> = {
  3: [0, 1, -1, 2],
  4: [0, Math.SQRT1_2, -Math.SQRT1_2, Math.SQRT2, -Math.SQRT2],
};

/** The longest that a column of integers may be, for sums in 32 bits and for high halves in 16. */
const LONGEST_COLUMN = { whole: 65400, high: 31000 };
const LARGEST_WEIGHT = 32767;

/** Output channels that kernels/sparse.ts sums at once, and the most inputs that it has room for. */
const SPARSE_GROUP = 64;
const MOST_SPARSE_INPUTS = 256;

export function paddedChannels(channels: number): number {
  return Math.ceil(channels / 8) * 8;
}

/** Whichever covers the board with fewer products. */
export function bestTile(width: number, height: number): Tile {
  const products = (tile: Tile) =>
    Math.ceil(width / tile) * Math.ceil(height / tile) * (tile + 2) ** 2;
  return products(3) <= products(4) ? 3 : 4;
}

export function packActivation({ scale, bias }: Activation): ArrayBuffer {
  const packed = new Float32Array(2 * paddedChannels(scale.length));
  packed.set(scale);
  packed.set(bias, packed.length / 2);
  return packed.buffer;
}

export function packForPlanes({
  size,
  inChannels,
  outChannels,
  weights,
}: Convolution): ArrayBuffer {
  const taps = size * size;
  const stride = paddedChannels(outChannels);
  const packed = new Float32Array(inChannels * taps * stride);
  for (let plane = 0; plane < inChannels; plane++) {
    for (let tap = 0; tap < taps; tap++) {
      const from = ((taps - 1 - tap) * inChannels + plane) * outChannels;
      packed.set(weights.subarray(from, from + outChannels), (plane * taps + tap) * stride);
    }
  }
  return packed.buffer;
}

export function packMatrix(layer: Convolution): ArrayBuffer {
  const packed = new ArrayBuffer(matrixBytes(layer));
  quantize(layer.weights, layer, packed, 0);
  return packed;
}

export function packForTiles(layer: Convolution, tile: Tile): ArrayBuffer {
  const transform = weightTransform(tile);
  const packed = new ArrayBuffer(transform.length ** 2 * matrixBytes(layer));
  const row = new Float32Array(layer.weights.length / 3);
  const matrix = new Float32Array(row.length / 3);
  let offset = 0;
  for (const down of transform) {
    mixThirds(layer.weights, down, row);
    for (const across of transform) {
      mixThirds(row, across, matrix);
      quantize(matrix, layer, packed, offset);
      offset += matrixBytes(layer);
    }
  }
  return packed;
}

export function suitsSparse({
  isSparse = false,
  size,
  inChannels,
  outChannels,
}: Convolution): boolean {
  const fits = inChannels <= MOST_SPARSE_INPUTS && outChannels % SPARSE_GROUP === 0;
  return isSparse && size === 3 && fits;
}

export function packForSparse({ inChannels, outChannels, weights }: Convolution): ArrayBuffer {
  const inputs = paddedChannels(inChannels);
  const integers = new Int16Array(outChannels * (2 + 9 * inputs));
  const scales = new Float32Array(integers.buffer);
  for (let column = 0; column < outChannels; column++) {
    const lane = column % SPARSE_GROUP;
    const group = (column - lane) * (2 + 9 * inputs);
    const scale = columnScale(weights, column, outChannels, LONGEST_COLUMN.high);
    scales[group / 2 + lane] = scale * 2 ** 15;
    for (let tap = 0; tap < 9; tap++) {
      const transposed = 3 * (tap % 3) + Math.floor(tap / 3);
      for (let input = 0; input < inChannels; input++) {
        const weight = weights[(tap * inChannels + input) * outChannels + column] / scale;
        integers[group + (2 + transposed * inputs + input) * SPARSE_GROUP + lane] =
          Math.round(weight);
      }
    }
  }
  return integers.buffer;
}

function weightTransform(tile: Tile): number[][] {
  const rows = POINTS[tile].map((point, _, points) => {
    const divisor = points.reduce(
      (all, other) => (other === point ? all : all * (point - other)),
      1,
    );
    return [1 / divisor, point / divisor, point ** 2 / divisor];
  });
  return [...rows, [0, 0, 1]];
}

function mixThirds(
  source: Float32Array,
  [first, second, third]: number[],
  into: Float32Array,
): void {
  const { length } = into;
  for (let at = 0; at < length; at++) {
    into[at] = first * source[at] + second * source[at + length] + third * source[at + 2 * length];
  }
}

function matrixBytes({ inChannels, outChannels }: Convolution): number {
  return paddedChannels(outChannels) * (4 + 2 * paddedChannels(inChannels));
}

function quantize(
  matrix: Float32Array,
  layer: Convolution,
  into: ArrayBuffer,
  offset: number,
): void {
  const { inChannels, outChannels } = layer;
  const scales = new Float32Array(into, offset);
  const integers = new Int16Array(into, offset);
  const blockLength = 16 + 8 * paddedChannels(inChannels);
  for (let column = 0; column < outChannels; column++) {
    const scale = columnScale(matrix, column, outChannels, LONGEST_COLUMN.whole);
    const block = (column >> 3) * blockLength;
    scales[block / 2 + (column & 7)] = scale;
    const first = block + 16 + 2 * (column & 7);
    for (let input = 0; input < inChannels; input++) {
      const weight = matrix[input * outChannels + column] / scale;
      integers[first + 16 * (input >> 1) + (input & 1)] = Math.floor(weight + 0.5);
    }
  }
}

function columnScale(
  matrix: Float32Array,
  column: number,
  columns: number,
  longest: number,
): number {
  let squares = 0;
  let largest = 0;
  for (let at = column; at < matrix.length; at += columns) {
    squares += matrix[at] * matrix[at];
    largest = Math.max(largest, Math.abs(matrix[at]));
  }
  // Anything smaller would make denormal floats, which are very slow.
  return Math.max(Math.sqrt(squares) / longest, largest / LARGEST_WEIGHT, 1e-15);
}
