import { fixedHandicap, mostHandicapStones } from '../../games/go/handicap.js';
import { sidesOf } from '../../games/go/options.js';
import type { Grid } from '../../games/grid/grid.js';
import type { Transcript } from '../../games/transcript.js';

/** A free handicap stone avoids the first two lines while it can. */
const BEST_INSET = 2;

export function starPoints(grid: Grid, count: number): number[] {
  return fixedHandicap(grid.width, grid.height, count).map(({ x, y }) => grid.pointAt(x, y));
}

/** The star points, and after them the points with the most room around them. */
export function freeHandicap(grid: Grid, count: number): number[] {
  const { width, height } = grid;
  const points = starPoints(grid, Math.min(count, mostHandicapStones(width, height)));
  const room = (point: number): number => {
    const { x, y } = grid.placeOf(point);
    const inset = Math.min(x, y, width - 1 - x, height - 1 - y, BEST_INSET);
    const gaps = points.map((other) => Math.hypot(x - grid.xOf(other), y - grid.yOf(other)));
    return Math.min(width + height, ...gaps) * (inset + 1) ** 2;
  };
  while (points.length < count) {
    const rooms = Array.from(grid.points, room);
    points.push(grid.points[rooms.indexOf(Math.max(...rooms))]);
  }
  return points;
}

/**
 * Some clients send a handicap as two or more black moves on the empty board. Those that must take
 * turns put a white pass between them.
 */
export function withMovesAsHandicap(transcript: Transcript): Transcript {
  const { options, steps, turn } = transcript;
  if (options.game !== 'go' || options.handicap > 1) return transcript;
  if (options.setup.black.length + options.setup.white.length > 0) return transcript;
  const black: string[] = [];
  let end = 0;
  for (const [index, step] of steps.entries()) {
    if (!('move' in step) || (step.move === 'pass') === (step.color === 'black')) break;
    if (step.color === 'white') continue;
    black.push(step.move);
    end = index + 1;
  }
  const [width, height] = sidesOf(options.size);
  // Stones that fill the board have taken themselves off it again.
  if (black.length < 2 || black.length >= width * height) return transcript;
  const setup = { black, white: [], turn: 'white' as const };
  return { options: { ...options, handicap: black.length, setup }, steps: steps.slice(end), turn };
}
