import type { Place } from '../../core/scene.js';

const SMALLEST_WITH_STARS = 7;

/** For 2 to 9 stones: each star as two digits, its column and row, from 0 (near) to 2 (far). */
const CORNERS = ['00', '22', '02', '20'];
const CENTRE = '11';
const SIDES = ['01', '21', '10', '12'];

function starLines(side: number): number[] {
  const inset = side >= 13 ? 3 : 2;
  return [inset, (side - 1) / 2, side - 1 - inset];
}

export function mostHandicapStones(width: number, height: number): number {
  const sides = [width, height];
  if (sides.some((side) => side < SMALLEST_WITH_STARS)) return 0;
  return sides.some((side) => side % 2 === 0 || side === SMALLEST_WITH_STARS) ? 4 : 9;
}

/** A handicap of 1 places no stone, so every board allows it. */
export function largestHandicap(width: number, height: number): number {
  return Math.max(1, mostHandicapStones(width, height));
}

/** Where `count` handicap stones go. It must be at most `mostHandicapStones`; under 2, none. */
export function fixedHandicap(width: number, height: number, count: number): Place[] {
  if (count < 2) return [];
  const hasCentre = count > 4 && count % 2 === 1;
  const stars = [...CORNERS, ...SIDES].slice(0, hasCentre ? count - 1 : count);
  if (hasCentre) stars.push(CENTRE);
  const [columns, rows] = [starLines(width), starLines(height)];
  return stars.map(([column, row]) => ({ x: columns[+column], y: rows[+row], z: 0 }));
}

/** The dots drawn on the board. Small boards leave out those on the sides. */
export function starPoints(width: number, height: number): Place[] {
  const most = mostHandicapStones(width, height);
  return fixedHandicap(width, height, Math.min(width, height) < 15 ? Math.min(most, 5) : most);
}
