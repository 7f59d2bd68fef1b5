// The arithmetic of src/engine/net, in AssemblyScript. A map is rows of points of 32-bit channels.
// A point's channels are padded with zeros to a multiple of 8, and `bytes` is their size.
export { activate, add, convolvePlanes, pool, sumZones } from './pointwise';
export { multiply } from './multiply';
export { convolveSparse } from './sparse';
export { convolveTiles } from './winograd';

/** Where the caller's memory may begin. */
export function heapStart(): usize {
  return __heap_base;
}
