import { clamp } from '../core/clamp.js';
import type { Place, Scene } from '../core/scene.js';
import { type Layout } from './svg/layout.js';
import { CELL, type Point } from './svg/shapes.js';
import type { Pointed } from './types.js';

/** How far beyond the outermost centres a pointer still means them, in drawing units. */
const EDGE_REACH = 0.8 * CELL;

/** In Margo's grid steps, of which a ball's radius is 1. */
export const PLATFORM_REACH = 0.5;
const HOLE_REACH = 0.9;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const placeOf = ({ x, y, z }: Place): Place => ({ x, y, z });

/** A hole if the point is in one, else the gap between four holes, where level 1 would be. */
function nearestColumn({ crop }: Layout, point: Point): Place {
  const nearest = (z: number): Place => {
    const snap = (value: number, least: number, most: number) =>
      clamp(Math.round((value - z) / 2), Math.ceil((least - z) / 2), Math.floor((most - z) / 2));
    const x = snap(point.x, crop.left, crop.right) * 2 + z;
    return { x, y: snap(point.y, crop.bottom, crop.top) * 2 + z, z };
  };
  const [hole, gap] = [nearest(0), nearest(1)];
  return distance(hole, point) > HOLE_REACH && distance(gap, point) < 1 - HOLE_REACH / 2
    ? gap
    : hole;
}

/** What a point of the drawing means on the bare board. */
export function pickOnBoard(layout: Layout, drawn: Point): Pointed | null {
  const { crop, step, surface } = layout;
  const point = { x: drawn.x / step, y: -drawn.y / step };
  const x = clamp(point.x, crop.left, crop.right);
  const y = clamp(point.y, crop.bottom, crop.top);
  if (Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) * step > EDGE_REACH) return null;
  const place =
    surface.kind === 'holes'
      ? nearestColumn(layout, point)
      : { x: Math.round(x), y: Math.round(y), z: 0 };
  return { ...point, place };
}

/** The platform ring or ball that shows at a grid point of Margo, seen from straight above. */
export function topmostAt(scene: Scene, point: Point, topLevel = Infinity): Place | undefined {
  const ring = scene.marks.find(
    (mark) =>
      mark.kind === 'platform' && mark.z <= topLevel + 1 && distance(mark, point) < PLATFORM_REACH,
  );
  const balls = scene.pieces.filter((ball) => ball.z <= topLevel && distance(ball, point) <= 1);
  const found = ring ?? balls.sort((a, b) => b.z - a.z)[0];
  return found && placeOf(found);
}
