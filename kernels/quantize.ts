// What the kernels share that multiply in 16-bit integers, which WASM does twice as fast as floats.

/**
 * The inputs of one sum are scaled to this length. src/engine/net/pack.ts limits that of its
 * weights, so by Cauchy–Schwarz no sum overflows.
 */
export const INPUT_LENGTH: f32 = 32700;
/** Adding 1.5 × 2²³ leaves a float's nearest integer in its low bits. */
export const ROUNDER: f32 = 12582912;

export function squaredLength(row: usize, bytes: usize): f32 {
  let sum = f32x4.splat(0);
  for (const end = row + bytes; row < end; row += 32) {
    const low = v128.load(row);
    const high = v128.load(row, 16);
    sum = f32x4.add(sum, f32x4.add(f32x4.mul(low, low), f32x4.mul(high, high)));
  }
  sum = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}

/** The nearest integers to 8 floats times `factor`. `rounder` is `ROUNDER` in every lane. */
export function roundEight(source: usize, factor: v128, rounder: v128): v128 {
  const low = f32x4.add(f32x4.mul(v128.load(source), factor), rounder);
  const high = f32x4.add(f32x4.mul(v128.load(source, 16), factor), rounder);
  return i16x8.narrow_i32x4_s(i32x4.sub(low, rounder), i32x4.sub(high, rounder));
}
