// Lists the inputs of a 3×3 convolution that are not zero, for sparse.ts. An input is a 16-bit
// value and a 16-bit place, which is (3 × its column + its row among the three) × channels + channel.
import { INPUT_LENGTH, ROUNDER, roundEight, squaredLength } from './quantize';

const LONGEST_SIDE: i32 = 25;
const MOST_CHANNELS: i32 = 256;
/** Lists are written 32 bytes at a time, and so past their end. */
const ROW_BYTES: i32 = 2 * LONGEST_SIDE * MOST_CHANNELS + 32;
const STARTS_BYTES: i32 = 4 * (LONGEST_SIDE + 3);
/** A place is kept this far after its value. */
export const PLACE_OFFSET: i32 = 3 * ROW_BYTES;

/** The last three rows that were listed, point by point. */
const rows = memory.data(2 * PLACE_OFFSET, 64);
/** For each of them, where each point begins and the last one ends. */
const pointStarts = memory.data(3 * STARTS_BYTES, 4);
/** The same inputs column by column, so that those of one output are all together. */
const columns = memory.data(2 * PLACE_OFFSET, 64);
/** Where each column begins, from the one left of the board to the end of the one right of it. */
export const columnStarts = memory.data(STARTS_BYTES, 4);

/** For each set of 8 lanes that are zero, the shuffle that brings the others to the front. */
const shuffles = memory.data(256 * 16, 16);
for (let zeros = 0; zeros < 256; zeros++) {
  for (let lane = 0, at = shuffles + 16 * zeros; lane < 8; lane++) {
    store<u16>(at, 0x0100 + 0x0202 * lane);
    if (((zeros >> lane) & 1) === 0) at += 2;
  }
}

/** What an integer must be worth, for no nine points to be together longer than `INPUT_LENGTH`. */
export function scaleOfMap(map: usize, points: usize, bytes: usize): f32 {
  let longest = f32x4.splat(1e-30);
  for (const end = map + points * bytes; map < end; map += bytes) {
    longest = f32x4.pmax(longest, f32x4.splat(inline.always(squaredLength(map, bytes))));
  }
  return (sqrt(f32x4.extract_lane(longest, 0)) * 3) / INPUT_LENGTH;
}

export function listRow(map: usize, width: i32, bytes: usize, y: i32, scale: f32): void {
  const factor = f32x4.splat(1 / scale);
  const rounder = f32x4.splat(ROUNDER);
  const twoRows = i16x8.splat(<i16>(bytes / 2));
  let places = i16x8(0, 1, 2, 3, 4, 5, 6, 7);
  let source = map + bytes * (y * width);
  let end = rows + (y % 3) * ROW_BYTES;
  let start = pointStarts + (y % 3) * STARTS_BYTES;
  store<usize>(start, end);
  for (const last = start + 4 * width; start < last; start += 4) {
    for (const next = source + bytes; source < next; source += 32) {
      const values = inline.always(roundEight(source, factor, rounder));
      const zeros = i16x8.bitmask(i16x8.eq(values, i16x8.splat(0)));
      const shuffle = v128.load(shuffles + 16 * zeros);
      v128.store(end, i8x16.swizzle(values, shuffle));
      v128.store(end, i8x16.swizzle(places, shuffle), PLACE_OFFSET);
      end += 16 - 2 * popcnt(zeros);
      places = i16x8.add(places, i16x8.splat(8));
    }
    places = i16x8.add(places, twoRows);
    store<usize>(start, end, 4);
  }
}

/** Of row `y` and those beside it, which `listRow` has listed. */
export function listColumns(width: i32, height: i32, y: i32, channels: i32): void {
  let end = columns;
  store<usize>(columnStarts, end);
  for (let x = 0; x < width; x++) {
    store<usize>(columnStarts + 4 * x, end, 4);
    for (let row = max(y - 1, 0); row < min(y + 2, height); row++) {
      const start = pointStarts + (row % 3) * STARTS_BYTES + 4 * x;
      const length = load<usize>(start, 4) - load<usize>(start);
      inline.always(copyInputs(load<usize>(start), end, length, channels * (row - y + 1)));
      end += length;
    }
  }
  store<usize>(columnStarts + 4 * width, end, 4);
  store<usize>(columnStarts + 4 * width, end, 8);
}

/** Adds `shift` to their places. One round nearly always does, so the branch is foreseen. */
function copyInputs(from: usize, to: usize, length: usize, shift: i32): void {
  const shifts = i16x8.splat(<i16>shift);
  const end = from + length;
  do {
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, i16x8.add(v128.load(from, PLACE_OFFSET), shifts), PLACE_OFFSET);
    v128.store(to, i16x8.add(v128.load(from, PLACE_OFFSET + 16), shifts), PLACE_OFFSET + 16);
    from += 32;
    to += 32;
  } while (from < end);
}
