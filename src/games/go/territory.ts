import { BLACK, EMPTY, WHITE } from '../../core/color.js';
import type { GridBoard } from '../grid/board.js';

/** What each point is at the end of a game. The arrays are indexed by point. */
export interface Survey {
  /** The side that alone surrounds an empty point or a dead stone, else `EMPTY`. */
  readonly surroundedBy: Uint8Array;
  /** 1 for a surrounded point that only area counting scores: an eye in seki, or a false eye. */
  readonly areaOnly: Uint8Array;
  /** 1 for the stones, eyes and shared liberties of a seki. */
  readonly seki: Uint8Array;
}

/** `dead` holds the points of whole groups. */
export function surveyBoard(board: GridBoard, dead: ReadonlySet<number>): Survey {
  const { cellCount, points, steps } = board.grid;
  const contentAt = (point: number): number => (dead.has(point) ? EMPTY : board.cells[point]);
  const surroundedBy = new Uint8Array(cellCount);
  const seen = new Uint8Array(cellCount);
  for (const start of points) {
    if (seen[start] || contentAt(start) !== EMPTY) continue;
    const region = [start];
    seen[start] = 1;
    let borders = 0;
    for (const point of region) {
      for (const step of steps) {
        const content = contentAt(point + step);
        if (content === BLACK || content === WHITE) borders |= content;
        if (content !== EMPTY || seen[point + step]) continue;
        seen[point + step] = 1;
        region.push(point + step);
      }
    }
    if (borders !== BLACK && borders !== WHITE) continue;
    for (const point of region) surroundedBy[point] = borders;
  }
  return { surroundedBy, areaOnly: new Uint8Array(cellCount), seki: new Uint8Array(cellCount) };
}
