import { Random } from '../../core/random.js';
import { placeRows } from '../../core/scene.js';
import { grown, inCrop, pointOf, type Layout } from './layout.js';
import type { Palette } from './palette.js';
import { CELL, circle, path, type Box, type Point, type Shape } from './shapes.js';

export const HOLE_RADIUS = 36;

/** Broad bands under ever finer lines. Widths and gaps are in thousandths of the board. */
const GRAIN = [
  { stroke: '#FFF3D0', opacity: 0.07, width: 46, gap: 120 },
  { stroke: '#9A5A14', opacity: 0.03, width: 24, gap: 70 },
  { stroke: '#9A5A14', opacity: 0.045, width: 4.5, gap: 24 },
  { stroke: '#FFF3D0', opacity: 0.13, width: 2, gap: 17 },
  { stroke: '#8A4C10', opacity: 0.085, width: 1.1, gap: 8 },
];

/** Straight, uneven grain. It is the same every time, so a board does not shimmer when redrawn. */
export function grainShapes({ left, top, width, height }: Box): Shape[] {
  const random = new Random(7);
  const unit = Math.max(width, height) / 1000;
  const sway = (x: number, phase: number) =>
    (Math.sin(x / unit / 140 + phase) * 4 + random.fraction() * 2) * unit;
  return GRAIN.map((grain) => {
    let d = '';
    for (let x = left; x < left + width; x += grain.gap * unit * (0.25 + random.fraction() * 1.5)) {
      const [upper, lower, end] = [sway(x, 0), sway(x, 2), sway(x, 3)];
      d += path`M${x} ${top}c${upper} ${height / 3} ${lower} ${height / 1.5} ${end} ${height}`;
    }
    return { d, stroke: grain.stroke, opacity: grain.opacity, width: grain.width * unit };
  });
}

export function holeCentres(layout: Layout): Point[] {
  if (layout.surface.kind !== 'holes') return [];
  return placeRows(layout.surface, 0)
    .flat()
    .filter((place) => inCrop(layout.crop, place))
    .map((place) => pointOf(layout, place));
}

/** Where a crop cuts the board, its lines run on a little and there is no border. */
function lineShapes(layout: Layout, stroke: string): Shape[] {
  const { surface, crop } = layout;
  const half = surface.kind === 'squares' ? 0.5 : 0;
  const runOn = surface.kind === 'squares' ? 0.62 : 0.5;
  const [lastX, lastY] = [surface.columns.length - 1 + half, surface.rows.length - 1 + half];
  const left = Math.max(-half, crop.left - runOn) * CELL;
  const right = Math.min(lastX, crop.right + runOn) * CELL;
  const bottom = Math.max(-half, crop.bottom - runOn) * -CELL;
  const top = Math.min(lastY, crop.top + runOn) * -CELL;
  const lines = { inner: '', border: '' };
  for (let x = crop.left - half; x <= crop.right + half; x++) {
    lines[x === -half || x === lastX ? 'border' : 'inner'] += path`M${x * CELL} ${top}V${bottom}`;
  }
  for (let y = crop.bottom - half; y <= crop.top + half; y++) {
    lines[y === -half || y === lastY ? 'border' : 'inner'] += path`M${left} ${-y * CELL}H${right}`;
  }
  return [
    { d: lines.inner, stroke, width: layout.lineWidth, ruled: true },
    { d: lines.border, stroke, width: layout.borderWidth, ruled: true },
  ];
}

function starShapes(layout: Layout, fill: string): Shape[] {
  return layout.surface.stars
    .filter((star) => inCrop(layout.crop, star))
    .map((star) => pointOf(layout, star))
    .map(({ x, y }) => ({ d: circle(4 + layout.lineWidth * 2, x, y), fill }));
}

function coordinateShapes(layout: Layout, palette: Palette): Shape[] {
  const { surface, crop, step, field, lettering: size } = layout;
  if (!size) return [];
  const { left, top, width, height } = grown(
    field,
    size * (surface.kind === 'lines' ? 0.73 : 0.85),
  );
  const style = { size, fill: palette.line, opacity: palette.flat ? 1 : 0.92 };
  // Lines that run on past a crop leave no room, so their side is lettered only if it must be.
  const sides = (first: number, second: number, firstWhole: boolean, secondWhole: boolean) =>
    secondWhole ? [...(firstWhole ? [first] : []), second] : [first];
  const ys = sides(top + height, top, crop.bottom === 0, crop.top === surface.rows.length - 1);
  const xs = sides(left, left + width, crop.left === 0, crop.right === surface.columns.length - 1);
  const shapes: Shape[] = [];
  for (let x = crop.left; x <= crop.right; x++) {
    const text = surface.columns[x];
    for (const y of ys) shapes.push({ ...style, text, x: x * step, y });
  }
  for (let y = crop.bottom; y <= crop.top; y++) {
    const text = surface.rows[y];
    // Two Japanese numerals are twice as wide as two digits.
    const fitted = { ...style, text, size: size * Math.min(1, 1.35 / emsOf(text)) };
    for (const x of xs) shapes.push({ ...fitted, x, y: -y * step });
  }
  return shapes;
}

/** About how wide a text is, in font sizes. */
export function emsOf(text: string): number {
  return [...text].reduce((sum, sign) => sum + (sign < '\u2e80' ? 0.62 : 1), 0);
}

/** What is printed on the wood: lines, star points and coordinates. */
export function printShapes(layout: Layout, palette: Palette): Shape[] {
  const grid = layout.surface.kind === 'holes' ? [] : lineShapes(layout, palette.line);
  return [...grid, ...starShapes(layout, palette.line), ...coordinateShapes(layout, palette)];
}
