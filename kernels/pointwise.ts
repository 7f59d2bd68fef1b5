const RELU = 1;
const MISH = 2;
const TANH = 3;

/** `curve` is 0 for none, or one of the above. The bias follows the scale in `factors`. */
export function activate(
  source: usize,
  points: usize,
  bytes: usize,
  factors: usize,
  curve: i32,
  target: usize,
): void {
  const floor = f32x4.splat(curve === RELU ? 0 : -Infinity);
  const end = points * bytes;
  for (let point: usize = 0; point < end; point += bytes) {
    for (let at: usize = 0; at < bytes; at += 16) {
      const scaled = f32x4.mul(v128.load(source + point + at), v128.load(factors + at));
      const value = f32x4.add(scaled, v128.load(factors + bytes + at));
      v128.store(target + point + at, f32x4.pmax(value, floor));
    }
  }
  if (curve !== MISH && curve !== TANH) return;
  for (let at = target; at < target + end; at += 16) {
    v128.store(at, curve === MISH ? mish(v128.load(at)) : tanh(v128.load(at)));
  }
}

function tanh(value: v128): v128 {
  const power = exp(f32x4.add(value, value));
  return f32x4.div(f32x4.sub(power, f32x4.splat(1)), f32x4.add(power, f32x4.splat(1)));
}

/** x tanh(ln(1 + eˣ)), which is x n / (n + 2) with n = eˣ(eˣ + 2). */
function mish(value: v128): v128 {
  const power = exp(value);
  const two = f32x4.splat(2);
  const product = f32x4.mul(power, f32x4.add(power, two));
  return f32x4.div(f32x4.mul(value, product), f32x4.add(product, two));
}

/** A whole power of two, times a Taylor series for what is left. Levels off past ±20. */
function exp(value: v128): v128 {
  value = f32x4.pmin(f32x4.pmax(value, f32x4.splat(-20)), f32x4.splat(20));
  const whole = f32x4.nearest(f32x4.mul(value, f32x4.splat(Mathf.LOG2E)));
  const rest = f32x4.sub(value, f32x4.mul(whole, f32x4.splat(Mathf.LN2)));
  let series = f32x4.add(f32x4.mul(rest, f32x4.splat(1.0 / 120)), f32x4.splat(1.0 / 24));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(1.0 / 6));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(0.5));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(1));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(1));
  return i32x4.add(series, i32x4.shl(i32x4.trunc_sat_f32x4_s(whole), 23));
}

/** With an `addendStep` of 0, one vector is added at every point. */
export function add(
  source: usize,
  points: usize,
  bytes: usize,
  addend: usize,
  addendStep: usize,
  target: usize,
): void {
  for (let point: usize = 0; point < points; point++) {
    for (let at: usize = 0; at < bytes; at += 16) {
      v128.store(target + at, f32x4.add(v128.load(source + at), v128.load(addend + at)));
    }
    source += bytes;
    addend += addendStep;
    target += bytes;
  }
}

/** Writes three parts of `channels` each: means, means × `linear`, then maxima or means × `quadratic`. */
export function pool(
  source: usize,
  points: usize,
  bytes: usize,
  channels: usize,
  linear: f32,
  quadratic: f32,
  withMaxima: bool,
  target: usize,
): void {
  for (let channel: usize = 0; channel < channels; channel += 4) {
    let sum = f32x4.splat(0);
    let maximum = f32x4.splat(-Infinity);
    for (let at = source + 4 * channel; at < source + points * bytes; at += bytes) {
      sum = f32x4.add(sum, v128.load(at));
      maximum = f32x4.pmax(maximum, v128.load(at));
    }
    const mean = f32x4.div(sum, f32x4.splat(<f32>points));
    const at = target + 4 * channel;
    const count = min(4, channels - channel);
    storeLanes(at, mean, count);
    storeLanes(at + 4 * channels, f32x4.mul(mean, f32x4.splat(linear)), count);
    storeLanes(
      at + 8 * channels,
      withMaxima ? maximum : f32x4.mul(mean, f32x4.splat(quadratic)),
      count,
    );
  }
}

/** `zones` has a 32-bit number for each point, each below `count`. `sums` is scratch. */
export function sumZones(
  source: usize,
  points: usize,
  bytes: usize,
  zones: usize,
  count: usize,
  sums: usize,
  target: usize,
): void {
  memory.fill(sums, 0, count * bytes);
  for (let point: usize = 0; point < points; point++) {
    accumulate(source + point * bytes, sums + load<usize>(zones + 4 * point) * bytes, bytes);
  }
  for (let at = sums; at < sums + count * bytes; at += 16) v128.store(at, tanh(v128.load(at)));
  for (let point: usize = 0; point < points; point++, target += bytes) {
    const sum = sums + load<usize>(zones + 4 * point) * bytes;
    for (let at: usize = 0; at < bytes; at += 16) v128.store(target + at, v128.load(sum + at));
  }
}

function storeLanes(at: usize, value: v128, count: usize): void {
  v128.store32_lane(at, value, 0);
  if (count > 1) v128.store32_lane(at, value, 1, 4);
  if (count > 2) v128.store32_lane(at, value, 2, 8);
  if (count > 3) v128.store32_lane(at, value, 3, 12);
}

/**
 * Convolves planes of bits, one 32-bit mask a point. Few are set, so each adds its weights to the
 * points around it. `weights` is ordered by plane, then row and column as seen from the input.
 */
export function convolvePlanes(
  masks: usize,
  width: i32,
  height: i32,
  size: i32,
  weights: usize,
  bytes: i32,
  target: usize,
): void {
  const reach = size / 2;
  memory.fill(target, 0, width * height * bytes);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++, masks += 4) {
      const left = max(x - reach, 0);
      const run = (min(x + reach + 1, width) - left) * bytes;
      for (let mask = load<i32>(masks); mask !== 0; mask &= mask - 1) {
        for (let row = max(y - reach, 0); row < min(y + reach + 1, height); row++) {
          const tap = (ctz(mask) * size + row - y + reach) * size + left - x + reach;
          accumulate(weights + tap * bytes, target + (row * width + left) * bytes, run);
        }
      }
    }
  }
}

function accumulate(from: usize, to: usize, bytes: usize): void {
  for (const end = to + bytes; to < end; from += 32, to += 32) {
    v128.store(to, f32x4.add(v128.load(to), v128.load(from)));
    v128.store(to, f32x4.add(v128.load(to, 16), v128.load(from, 16)), 16);
  }
}
