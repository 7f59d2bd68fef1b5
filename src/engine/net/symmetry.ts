export const SYMMETRIES = 8;

/** A board as a network is shown it: turned, mirrored, or both. */
export interface View {
  readonly width: number;
  readonly height: number;
  /** The game's own index for each point of the network's board, row by row. */
  readonly points: Int16Array;
}

/** Bit 0 of `symmetry` mirrors the rows, bit 1 the columns, and bit 2 swaps the axes. */
export function viewOf(
  width: number,
  height: number,
  symmetry: number,
  pointAt: (x: number, y: number) => number,
): View {
  const swapped = (symmetry & 4) !== 0;
  const across = swapped ? height : width;
  const points = new Int16Array(width * height).map((_, index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const [x, y] = swapped ? [row, column] : [column, row];
    return pointAt(symmetry & 2 ? width - 1 - x : x, symmetry & 1 ? height - 1 - y : y);
  });
  return { width: across, height: swapped ? width : height, points };
}
