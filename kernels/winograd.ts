// 3×3 convolution by Winograd's method. A tile of 3×3 outputs takes 25 products for each pair of
// channels instead of 81, and a tile of 4×4 takes 36 instead of 144. src/engine/net/pack.ts
// transforms the weights at the same points: 0, 1, −1, 2 for tiles of 3, and 0, ±√½, ±√2 for
// tiles of 4, which magnify rounding errors less than whole numbers do.
import { multiply } from './multiply';

/** V8 rebuilds a constant vector at each use, and a load is cheaper. */
const FACTORS = memory.data<f32>([0.5, 2.5, <f32>Math.SQRT1_2, <f32>Math.SQRT2]);

/**
 * `first` and `second` are scratch. They and `target` each need room for (tile + 2)² points a tile
 * and two points more, of whichever of input and output has more channels.
 */
export function convolveTiles(
  tile: usize,
  width: usize,
  height: usize,
  source: usize,
  inBytes: usize,
  weights: usize,
  outBytes: usize,
  target: usize,
  first: usize,
  second: usize,
): void {
  const span = tile + 2;
  const across = (width + tile - 1) / tile;
  const down = (height + tile - 1) / tile;
  const tiles = across * down;

  const inRow = (across * tile + 2) * inBytes;
  const inPlane = tiles * inBytes;
  memory.fill(first, 0, (down * tile + 2) * inRow);
  for (let y: usize = 0; y < height; y++) {
    memory.copy(first + (y + 1) * inRow + inBytes, source + y * width * inBytes, width * inBytes);
  }
  for (let y: usize = 0; y < down; y++) {
    spread(tile, first + y * tile * inRow, inRow, target, inRow, inRow);
    for (let line: usize = 0; line < span; line++) {
      for (let x: usize = 0; x < across; x++) {
        const from = target + line * inRow + x * tile * inBytes;
        const to = second + line * span * inPlane + (y * across + x) * inBytes;
        inline.always(spread(tile, from, inBytes, to, inPlane, inBytes));
      }
    }
  }

  const outPlane = tiles * outBytes;
  const matrixBytes = (outBytes / 32) * (32 + 4 * inBytes);
  for (let plane: usize = 0; plane < span * span; plane++) {
    const matrix = weights + plane * matrixBytes;
    multiply(second + plane * inPlane, tiles, inBytes, matrix, outBytes, first + plane * outPlane);
  }

  const outRow = across * tile * outBytes;
  const boardRow = width * outBytes;
  for (let y: usize = 0; y < down; y++) {
    for (let line: usize = 0; line < span; line++) {
      for (let x: usize = 0; x < across; x++) {
        const from = first + line * span * outPlane + (y * across + x) * outBytes;
        const to = second + line * outRow + x * tile * outBytes;
        inline.always(gather(tile, from, outPlane, to, outBytes, outBytes));
      }
    }
    gather(tile, second, outRow, target + y * tile * boardRow, boardRow, boardRow);
  }
}

/** The input transform along one axis, of lines that are `bytes` long and a step apart. */
function spread(
  tile: usize,
  from: usize,
  fromStep: usize,
  to: usize,
  toStep: usize,
  bytes: usize,
): void {
  const end = from + bytes;
  if (tile === 3) {
    for (; from < end; from += 16, to += 16) inline.always(spread3(from, fromStep, to, toStep));
  } else {
    for (; from < end; from += 16, to += 16) inline.always(spread4(from, fromStep, to, toStep));
  }
}

/** The output transform along one axis. */
function gather(
  tile: usize,
  from: usize,
  fromStep: usize,
  to: usize,
  toStep: usize,
  bytes: usize,
): void {
  const end = from + bytes;
  if (tile === 3) {
    for (; from < end; from += 16, to += 16) inline.always(gather3(from, fromStep, to, toStep));
  } else {
    for (; from < end; from += 16, to += 16) inline.always(gather4(from, fromStep, to, toStep));
  }
}

function spread3(from: usize, fromStep: usize, to: usize, toStep: usize): void {
  const in0 = v128.load(from);
  const in1 = v128.load(from + fromStep);
  const in2 = v128.load(from + 2 * fromStep);
  const in3 = v128.load(from + 3 * fromStep);
  const in4 = v128.load(from + 4 * fromStep);
  const odd = f32x4.sub(in3, in1);
  const upper = f32x4.sub(in3, in2);
  v128.store(to, f32x4.add(twice(f32x4.sub(in0, in2)), odd));
  v128.store(to + toStep, f32x4.sub(upper, twice(in1)));
  v128.store(to + 2 * toStep, f32x4.add(upper, twice(f32x4.sub(in1, in2))));
  v128.store(to + 3 * toStep, odd);
  v128.store(to + 4 * toStep, f32x4.sub(f32x4.sub(in4, in2), twice(odd)));
}

function gather3(from: usize, fromStep: usize, to: usize, toStep: usize): void {
  const plus = v128.load(from + fromStep);
  const minus = v128.load(from + 2 * fromStep);
  const far = v128.load(from + 3 * fromStep);
  const even = f32x4.add(plus, minus);
  v128.store(to, f32x4.add(f32x4.add(v128.load(from), even), far));
  v128.store(to + toStep, f32x4.add(f32x4.sub(plus, minus), twice(far)));
  const last = f32x4.add(even, v128.load(from + 4 * fromStep));
  v128.store(to + 2 * toStep, f32x4.add(last, twice(twice(far))));
}

function spread4(from: usize, fromStep: usize, to: usize, toStep: usize): void {
  const in1 = v128.load(from + fromStep);
  const in2 = v128.load(from + 2 * fromStep);
  const in3 = v128.load(from + 3 * fromStep);
  const in4 = v128.load(from + 4 * fromStep);
  const nearEven = f32x4.sub(in4, twice(in2));
  const nearOdd = timesRootHalf(f32x4.sub(in3, twice(in1)));
  const farEven = f32x4.sub(in4, half(in2));
  const farOdd = timesRootTwo(f32x4.sub(in3, half(in1)));
  v128.store(to, f32x4.sub(f32x4.add(v128.load(from), in4), timesFiveHalves(in2)));
  v128.store(to + toStep, f32x4.add(nearEven, nearOdd));
  v128.store(to + 2 * toStep, f32x4.sub(nearEven, nearOdd));
  v128.store(to + 3 * toStep, f32x4.add(farEven, farOdd));
  v128.store(to + 4 * toStep, f32x4.sub(farEven, farOdd));
  const in5 = v128.load(from + 5 * fromStep);
  v128.store(to + 5 * toStep, f32x4.sub(f32x4.add(in1, in5), timesFiveHalves(in3)));
}

function gather4(from: usize, fromStep: usize, to: usize, toStep: usize): void {
  const nearPlus = v128.load(from + fromStep);
  const nearMinus = v128.load(from + 2 * fromStep);
  const farPlus = v128.load(from + 3 * fromStep);
  const farMinus = v128.load(from + 4 * fromStep);
  const nearEven = f32x4.add(nearPlus, nearMinus);
  const nearOdd = timesRootHalf(f32x4.sub(nearPlus, nearMinus));
  const farEven = f32x4.add(farPlus, farMinus);
  const farOdd = timesRootTwo(f32x4.sub(farPlus, farMinus));
  v128.store(to, f32x4.add(v128.load(from), f32x4.add(nearEven, farEven)));
  v128.store(to + toStep, f32x4.add(nearOdd, farOdd));
  v128.store(to + 2 * toStep, f32x4.add(half(nearEven), twice(farEven)));
  const last = f32x4.add(half(nearOdd), twice(farOdd));
  v128.store(to + 3 * toStep, f32x4.add(last, v128.load(from + 5 * fromStep)));
}

function twice(value: v128): v128 {
  return f32x4.add(value, value);
}

function half(value: v128): v128 {
  return f32x4.mul(value, v128.load32_splat(FACTORS));
}

function timesFiveHalves(value: v128): v128 {
  return f32x4.mul(value, v128.load32_splat(FACTORS, 4));
}

function timesRootHalf(value: v128): v128 {
  return f32x4.mul(value, v128.load32_splat(FACTORS, 8));
}

function timesRootTwo(value: v128): v128 {
  return f32x4.mul(value, v128.load32_splat(FACTORS, 12));
}
