import { MathUtils, Shape, Vector3 } from 'three';
import { levelCount, type Place, type Scene } from '../../core/scene.js';
import { pointOf, type Layout } from '../svg/layout.js';
import { BALL_RADIUS } from '../svg/materials.js';
import { CELL, type Point } from '../svg/shapes.js';
import { HOLE_RADIUS } from '../svg/surface.js';

// Space has the drawing's units. The board's face is at height 0, and the drawing's y is its z.

export const STONE_HEIGHT = 42;
export const BLOCK_HEIGHT = 32;
/** The height of the centre of a ball in its hole. */
export const BALL_SEAT = Math.sqrt(BALL_RADIUS ** 2 - HOLE_RADIUS ** 2);
const LEVEL_HEIGHT = CELL / Math.SQRT2;
/** Between levels that lie side by side. */
const SPREAD_GAP = 0.9 * CELL;
/** Keeps a mark from flickering through what it lies on. */
export const CLEARANCE = 1;

export const above = ({ x, y }: Point, height: number): Vector3 => new Vector3(x, height, y);

/** The highest level that has a ball, or an open platform for one. */
export function topLevelOf({ pieces, marks }: Scene): number {
  const platforms = marks.filter(({ kind }) => kind === 'platform');
  return Math.max(0, ...[...pieces, ...platforms].map(({ z }) => z));
}

/**
 * Where a level is when spread fully, from its place in the pile. Seen from any height, a level
 * that is only lifted hides those below. So level 1 goes beside the board, and the others behind.
 */
function spreadOffset({ surface }: Layout, z: number): Point {
  const sideOf = (level: number): number => (levelCount(surface) - level) * CELL + SPREAD_GAP;
  const boardSide = sideOf(0) + CELL;
  if (z === 0) return { x: 0, y: 0 };
  if (z === 1) return { x: (boardSide + sideOf(1)) / 2, y: 0 };
  let left = -boardSide / 2;
  for (let level = 2; level < z; level++) left += sideOf(level);
  return { x: left + sideOf(z) / 2, y: -(boardSide + sideOf(2)) / 2 };
}

export function ballAt(layout: Layout, place: Place, spread: number): Vector3 {
  const [point, offset] = [pointOf(layout, place), spreadOffset(layout, place.z)];
  // The levels rise clear of one another, slide apart, and settle at the board's height.
  const lift = 1 + Math.sin(Math.PI * spread) - spread ** 8;
  const slide = MathUtils.smoothstep(spread, 0.1, 0.9);
  const moved = { x: point.x + slide * offset.x, y: point.y + slide * offset.y };
  return above(moved, BALL_SEAT + place.z * LEVEL_HEIGHT * lift);
}

/** Where a mark lies at an empty place: on the wood, or in the cradle of the four balls below. */
export function floorAt(layout: Layout, place: Place, spread: number): Vector3 {
  const centre = ballAt(layout, place, spread);
  return centre.setY((place.z ? centre.y - 0.6 * LEVEL_HEIGHT : 0) + CLEARANCE);
}

export function roundedShape(width: number, height: number, radius: number): Shape {
  const shape = new Shape();
  const [x, y] = [width / 2 - radius, height / 2 - radius];
  const corners = [
    [x, y],
    [-x, y],
    [-x, -y],
    [x, -y],
  ];
  for (const [index, [cx, cy]] of corners.entries()) {
    shape.absarc(cx, cy, radius, (index * Math.PI) / 2, ((index + 1) * Math.PI) / 2);
  }
  return shape;
}

/** Extrusion settings for a slab of `thickness` with softened edges, within its shape's outline. */
export function softSlab(thickness: number, bevel: number) {
  return {
    depth: thickness - 2 * bevel,
    bevelThickness: bevel,
    bevelSize: bevel,
    bevelOffset: -bevel,
    bevelSegments: 3,
  };
}
