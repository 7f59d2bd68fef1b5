// 3×3 convolution that skips zeros. Its time follows the share of inputs that are not zero, and
// below about a quarter it is less than Winograd's.
import { columnStarts, listColumns, listRow, PLACE_OFFSET, scaleOfMap } from './nonzeros';

/** Of the 64 output channels that are summed at once: as many as fit in the registers. */
const GROUP_BYTES: usize = 256;
/** Of one input's weights for such a group. */
const WEIGHT_BYTES: usize = 128;

/**
 * `target` = `source` convolved with `weights`, plus `addend` as in `add`. For each group of output
 * channels, `weights` holds their scales and then their integers for each column, row and input.
 */
export function convolveSparse(
  width: i32,
  height: i32,
  source: usize,
  inBytes: usize,
  weights: usize,
  outBytes: usize,
  addend: usize,
  addendStep: usize,
  target: usize,
): void {
  const scale = scaleOfMap(source, width * height, inBytes);
  const columnBytes = (inBytes / 4) * WEIGHT_BYTES * 3;
  listRow(source, width, inBytes, 0, scale);
  for (let y = 0; y < height; y++) {
    if (y + 1 < height) listRow(source, width, inBytes, y + 1, scale);
    listColumns(width, height, y, <i32>inBytes / 4);
    for (let group: usize = 0; group < outBytes; group += GROUP_BYTES) {
      const scales = weights + (group / GROUP_BYTES) * (GROUP_BYTES + 3 * columnBytes);
      // Places count columns from the board's edge, so the weights slide the other way.
      let slid = scales + GROUP_BYTES + columnBytes;
      let from = addend + addendStep * (y * width) + group;
      let to = target + outBytes * (y * width) + group;
      for (let start = columnStarts; start < columnStarts + 4 * width; start += 4) {
        const first = load<usize>(start);
        inline.always(sumInputs(first, load<usize>(start, 12), slid, scales, scale, from, to));
        slid -= columnBytes;
        from += addendStep;
        to += outBytes;
      }
    }
  }
}

/** One group of one point's outputs, from the inputs between `at` and `end`. */
function sumInputs(
  at: usize,
  end: usize,
  weights: usize,
  scales: usize,
  scale: f32,
  addend: usize,
  target: usize,
): void {
  let sum0 = i16x8.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  let sum4 = sum0;
  let sum5 = sum0;
  let sum6 = sum0;
  let sum7 = sum0;
  for (; at < end; at += 2) {
    const value = v128.load16_splat(at);
    const row = weights + WEIGHT_BYTES * load<u16>(at, PLACE_OFFSET);
    sum0 = i16x8.add(sum0, highProducts(value, v128.load(row)));
    sum1 = i16x8.add(sum1, highProducts(value, v128.load(row, 16)));
    sum2 = i16x8.add(sum2, highProducts(value, v128.load(row, 32)));
    sum3 = i16x8.add(sum3, highProducts(value, v128.load(row, 48)));
    // Never true. Without a branch here, V8 does all eight loads first and runs out of registers.
    if (row === 0) break;
    sum4 = i16x8.add(sum4, highProducts(value, v128.load(row, 64)));
    sum5 = i16x8.add(sum5, highProducts(value, v128.load(row, 80)));
    sum6 = i16x8.add(sum6, highProducts(value, v128.load(row, 96)));
    sum7 = i16x8.add(sum7, highProducts(value, v128.load(row, 112)));
  }
  const factor = f32x4.splat(scale);
  inline.always(storeSums(0, sum0, factor, scales, addend, target));
  inline.always(storeSums(32, sum1, factor, scales, addend, target));
  inline.always(storeSums(64, sum2, factor, scales, addend, target));
  inline.always(storeSums(96, sum3, factor, scales, addend, target));
  inline.always(storeSums(128, sum4, factor, scales, addend, target));
  inline.always(storeSums(160, sum5, factor, scales, addend, target));
  inline.always(storeSums(192, sum6, factor, scales, addend, target));
  inline.always(storeSums(224, sum7, factor, scales, addend, target));
}

/** Each product over 2¹⁵. Both give the same, but on x86 the relaxed one is one instruction, not five. */
function highProducts(values: v128, weights: v128): v128 {
  return ASC_FEATURE_RELAXED_SIMD
    ? i16x8.relaxed_q15mulr_s(values, weights)
    : i16x8.q15mulr_sat_s(values, weights);
}

function storeSums(
  at: usize,
  sums: v128,
  factor: v128,
  scales: usize,
  addend: usize,
  target: usize,
): void {
  const low = f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(sums)), factor);
  const high = f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(sums)), factor);
  v128.store(
    target + at,
    f32x4.add(f32x4.mul(low, v128.load(scales + at)), v128.load(addend + at)),
  );
  v128.store(
    target + at,
    f32x4.add(f32x4.mul(high, v128.load(scales + at, 16)), v128.load(addend + at, 16)),
    16,
  );
}
