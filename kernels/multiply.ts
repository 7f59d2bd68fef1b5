// Matrix products in 16-bit integers.
import { INPUT_LENGTH, ROUNDER, roundEight, squaredLength } from './quantize';

/** Room for 1,024 channels. A constant, so that rows cost no register; uneven, to spread them in the cache. */
const QUANTIZED_ROW_BYTES: usize = 2048 + 64;
/** A row's own scale is kept after its channels. */
const SCALE_OFFSET: usize = 2048;
const ROWS_AT_ONCE: usize = 36;

const quantized = memory.data(<i32>((ROWS_AT_ONCE + 2) * QUANTIZED_ROW_BYTES), 64);

/**
 * `target` = `source` × `weights`, and may write two rows past the end. For each 8 columns,
 * `weights` holds their 8 scales and then, for each pair of inputs, 8 pairs of integers.
 */
export function multiply(
  source: usize,
  rows: usize,
  inBytes: usize,
  weights: usize,
  outBytes: usize,
  target: usize,
): void {
  for (let first: usize = 0; first < rows; first += ROWS_AT_ONCE) {
    const count = min(ROWS_AT_ONCE, rows - first);
    quantize(source + first * inBytes, count, inBytes);
    multiplyQuantized(count, inBytes, weights, outBytes, target + first * outBytes);
  }
}

function quantize(source: usize, rows: usize, bytes: usize): void {
  // Lengths come first, so that one row's square root overlaps the next row's sum.
  for (let row: usize = 0; row < rows; row++) {
    const scale =
      sqrt(inline.always(squaredLength(source + row * bytes, bytes))) * (1 / INPUT_LENGTH);
    store<f32>(quantized + row * QUANTIZED_ROW_BYTES, scale + 1e-30, SCALE_OFFSET);
  }
  const rounder = f32x4.splat(ROUNDER);
  for (let row: usize = 0; row < rows; row++) {
    let target = quantized + row * QUANTIZED_ROW_BYTES;
    const factor = f32x4.splat(1 / load<f32>(target, SCALE_OFFSET));
    for (const end = source + bytes; source < end; source += 32, target += 16) {
      v128.store(target, inline.always(roundEight(source, factor, rounder)));
    }
  }
}

function multiplyQuantized(
  rows: usize,
  inBytes: usize,
  weights: usize,
  outBytes: usize,
  target: usize,
): void {
  const columnBytes: usize = 32 + inBytes * 4;
  for (let column: usize = 0; column < outBytes; column += 32, weights += columnBytes) {
    const end = weights + columnBytes;
    let row: usize = 0;
    while (row < rows) {
      const source = quantized + row * QUANTIZED_ROW_BYTES;
      const corner = target + row * outBytes + column;
      // Threes until fours fit exactly. More than 4 rows of sums would spill out of the registers.
      if ((rows - row) % 4 === 0) {
        inline.always(multiplyBlock(4, source, weights, end, corner, outBytes));
        row += 4;
      } else {
        inline.always(multiplyBlock(3, source, weights, end, corner, outBytes));
        row += 3;
      }
    }
  }
}

/** 3 or 4 rows by 8 columns. */
function multiplyBlock(
  rows: i32,
  source: usize,
  weights: usize,
  end: usize,
  target: usize,
  outBytes: usize,
): void {
  let left0 = i32x4.splat(0);
  let right0 = left0;
  let left1 = left0;
  let right1 = left0;
  let left2 = left0;
  let right2 = left0;
  let left3 = left0;
  let right3 = left0;
  let inputs = source;
  let at = weights + 32;
  do {
    const left = v128.load(at);
    const right = v128.load(at, 16);
    let pair = v128.load32_splat(inputs);
    left0 = i32x4.add(left0, i32x4.dot_i16x8_s(pair, left));
    right0 = i32x4.add(right0, i32x4.dot_i16x8_s(pair, right));
    pair = v128.load32_splat(inputs, QUANTIZED_ROW_BYTES);
    left1 = i32x4.add(left1, i32x4.dot_i16x8_s(pair, left));
    right1 = i32x4.add(right1, i32x4.dot_i16x8_s(pair, right));
    pair = v128.load32_splat(inputs, 2 * QUANTIZED_ROW_BYTES);
    left2 = i32x4.add(left2, i32x4.dot_i16x8_s(pair, left));
    right2 = i32x4.add(right2, i32x4.dot_i16x8_s(pair, right));
    if (rows === 4) {
      pair = v128.load32_splat(inputs, 3 * QUANTIZED_ROW_BYTES);
      left3 = i32x4.add(left3, i32x4.dot_i16x8_s(pair, left));
      right3 = i32x4.add(right3, i32x4.dot_i16x8_s(pair, right));
    }
    inputs += 4;
    at += 32;
  } while (at !== end);
  inline.always(storeRow(0, left0, right0, source, weights, target, outBytes));
  inline.always(storeRow(1, left1, right1, source, weights, target, outBytes));
  inline.always(storeRow(2, left2, right2, source, weights, target, outBytes));
  if (rows === 4) inline.always(storeRow(3, left3, right3, source, weights, target, outBytes));
}

function storeRow(
  row: usize,
  left: v128,
  right: v128,
  source: usize,
  scales: usize,
  target: usize,
  outBytes: usize,
): void {
  const scale = v128.load32_splat(source + row * QUANTIZED_ROW_BYTES, SCALE_OFFSET);
  const at = target + row * outBytes;
  v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(left), f32x4.mul(scale, v128.load(scales))));
  v128.store(
    at,
    f32x4.mul(f32x4.convert_i32x4_s(right), f32x4.mul(scale, v128.load(scales, 16))),
    16,
  );
}
