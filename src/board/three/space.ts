import { Shape, Vector3 } from 'three';
import type { Place } from '../../core/scene.js';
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
/** What a spread of 1 adds between levels. */
const SPREAD_HEIGHT = 1.1 * CELL;
/** Keeps a mark from flickering through what it lies on. */
export const CLEARANCE = 1;

export const above = ({ x, y }: Point, height: number): Vector3 => new Vector3(x, height, y);

export function ballHeight(z: number, spread: number): number {
  return BALL_SEAT + z * (LEVEL_HEIGHT + spread * SPREAD_HEIGHT);
}

/** Where a mark lies at an empty place: on the wood, or in the cradle of the four balls below. */
export function floorAt(layout: Layout, place: Place, spread: number): Vector3 {
  const height = place.z ? ballHeight(place.z, spread) - 0.6 * LEVEL_HEIGHT : 0;
  return above(pointOf(layout, place), height + CLEARANCE);
}

export function ballAt(layout: Layout, place: Place, spread: number): Vector3 {
  return above(pointOf(layout, place), ballHeight(place.z, spread));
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
