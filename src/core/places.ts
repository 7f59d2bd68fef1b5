import type { Place, Surface } from './scene.js';

/** The coordinates of a place, without its level: `D5`. */
export function placeName(surface: Surface, { x, y }: Place): string {
  return surface.columns[x] + surface.rows[y];
}

export function levelCount(surface: Surface): number {
  return surface.kind === 'holes' ? (surface.columns.length + 1) / 2 : 1;
}

/** The places of one level as a reader meets them: by rows from the top, each from the left. */
export function placeRows(surface: Surface, z: number): Place[][] {
  const step = surface.kind === 'holes' ? 2 : 1;
  const rows: Place[][] = [];
  for (let y = surface.rows.length - 1 - z; y >= z; y -= step) {
    const row: Place[] = [];
    for (let x = z; x < surface.columns.length - z; x += step) row.push({ x, y, z });
    rows.push(row);
  }
  return rows;
}
