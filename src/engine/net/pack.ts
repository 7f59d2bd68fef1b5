// Puts weights in the order and form that the kernels read.
import type { Activation, Convolution } from './graph.js';

export type Tile = 3 | 4;

/** Where kernels/winograd.ts evaluates its polynomials, besides at infinity. */
const POINTS: Record<Tile, number[]> = {
  3: [0, 1, -1, 2],
  4: [0, Math.SQRT1_2, -Math.SQRT1_2, Math.SQRT2, -Math.SQRT2],
};

/** The limits on a column of integers that kernels/multiply.ts relies on. */
const LONGEST_COLUMN = 65400;
const LARGEST_WEIGHT = 32767;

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
    const scale = columnScale(matrix, column, outChannels);
    const block = (column >> 3) * blockLength;
    scales[block / 2 + (column & 7)] = scale;
    const first = block + 16 + 2 * (column & 7);
    for (let input = 0; input < inChannels; input++) {
      const weight = matrix[input * outChannels + column] / scale;
      integers[first + 16 * (input >> 1) + (input & 1)] = Math.floor(weight + 0.5);
    }
  }
}

function columnScale(matrix: Float32Array, column: number, columns: number): number {
  let squares = 0;
  let largest = 0;
  for (let at = column; at < matrix.length; at += columns) {
    squares += matrix[at] * matrix[at];
    largest = Math.max(largest, Math.abs(matrix[at]));
  }
  // Anything smaller would make denormal floats, which are very slow.
  return Math.max(Math.sqrt(squares) / LONGEST_COLUMN, largest / LARGEST_WEIGHT, 1e-15);
}
