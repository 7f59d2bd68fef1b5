import type { Piece, Place, Surface } from '../core/scene.js';

export function placesOf({ x, y, z, width, height }: Piece): Place[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
    z,
  }));
}

/** How far apart two pieces are along each axis; 0 where they share a column or row. */
function gaps(a: Piece, b: Piece): [number, number] {
  const gap = (from: number, size: number, other: number, otherSize: number): number =>
    Math.max(0, other - (from + size - 1), from - (other + otherSize - 1));
  return [gap(a.x, a.width, b.x, b.width), gap(a.y, a.height, b.y, b.height)];
}

export function overlap(a: Piece, b: Piece): boolean {
  return a.z === b.z && gaps(a, b).every((gap) => gap === 0);
}

function restsOn(upper: Piece, lower: Piece): boolean {
  return upper.z === lower.z + 1 && gaps(upper, lower).every((gap) => gap === 1);
}

export function touch(surface: Surface, a: Piece, b: Piece): boolean {
  const [across, along] = gaps(a, b);
  const step = surface.kind === 'holes' ? 2 : 1;
  const sideBySide = a.z === b.z && across * along === 0 && across + along === step;
  return sideBySide || restsOn(a, b) || restsOn(b, a);
}

/** The balls of the other colour that rest on `ball`, directly or through others. */
export function pinning(ball: Piece, balls: readonly Piece[]): Piece[] {
  const above = new Set([ball]);
  for (const lower of above) {
    for (const upper of balls) if (restsOn(upper, lower)) above.add(upper);
  }
  return [...above].filter(({ color }) => color !== ball.color);
}
