import { clamp } from '../../core/clamp.js';
import type { Crop, Piece, Scene, Surface } from '../../core/scene.js';
import { CELL, type Box, type Point } from './shapes.js';

/** Where things go, in drawing units. The place (0, 0) is at the origin. */
export interface Layout {
  readonly surface: Surface;
  /** The part of the grid that is shown. */
  readonly crop: Crop;
  /** From one column to the next. */
  readonly step: number;
  /** What the pieces can cover. */
  readonly field: Box;
  /** The whole board, with its margins and front edge. */
  readonly box: Box;
  /** The height of the front edge. */
  readonly edge: number;
  /** The font size of the coordinates; 0 without them. */
  readonly lettering: number;
  readonly lineWidth: number;
  readonly borderWidth: number;
}

const clampTo = (names: readonly string[], index: number) => clamp(index, 0, names.length - 1);

function cropOf({ surface: { columns, rows }, crop }: Scene): Crop {
  return {
    left: clampTo(columns, crop?.left ?? 0),
    right: clampTo(columns, crop?.right ?? Infinity),
    bottom: clampTo(rows, crop?.bottom ?? 0),
    top: clampTo(rows, crop?.top ?? Infinity),
  };
}

export function grown({ left, top, width, height }: Box, by: number): Box {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

export function middleOf({ left, top, width, height }: Box): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

export function layoutOf(scene: Scene, coordinates: boolean): Layout {
  const { surface } = scene;
  const crop = cropOf(scene);
  const step = surface.kind === 'holes' ? CELL / 2 : CELL;
  const centres = {
    left: crop.left * step,
    top: -crop.top * step,
    width: (crop.right - crop.left) * step,
    height: (crop.top - crop.bottom) * step,
  };
  const field = grown(centres, CELL / 2);
  // Lettering and lines grow with the board, so that they stay much the same size on a screen.
  const span = Math.max(field.width, field.height);
  const lettering = coordinates ? Math.min(10 + span * 0.019, 48) : 0;
  const bare = (surface.kind === 'lines' ? 6 : 12) + span * 0.008;
  const top = grown(field, Math.max(bare, lettering * (surface.kind === 'lines' ? 1.5 : 1.7)));
  const edge = span * 0.014;
  const lineWidth = Math.min(1.2 + span * 0.0009, 4);
  const box = { ...top, height: top.height + edge };
  const borderWidth = lineWidth * 2;
  return { surface, crop, step, field, box, edge, lettering, lineWidth, borderWidth };
}

export function pointOf({ step }: Layout, { x, y }: Point): Point {
  return { x: x * step, y: -y * step };
}

export function centreOf(layout: Layout, { x, y, width, height }: Piece): Point {
  return pointOf(layout, { x: x + (width - 1) / 2, y: y + (height - 1) / 2 });
}

export function inCrop({ left, right, bottom, top }: Crop, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= bottom && y <= top;
}

function trimmed<P extends Piece>(piece: P, crop: Crop): P[] {
  const [x, y] = [Math.max(piece.x, crop.left), Math.max(piece.y, crop.bottom)];
  const width = Math.min(piece.x + piece.width, crop.right + 1) - x;
  const height = Math.min(piece.y + piece.height, crop.top + 1) - y;
  return width > 0 && height > 0 ? [{ ...piece, x, y, width, height }] : [];
}

/** The scene without what lies outside its crop. A block across the crop's edge is cut short. */
export function cropped(scene: Scene): Scene {
  if (!scene.crop) return scene;
  const crop = cropOf(scene);
  return {
    ...scene,
    pieces: scene.pieces.flatMap((piece) => trimmed(piece, crop)),
    links: scene.links.filter(({ from, to }) => inCrop(crop, from) && inCrop(crop, to)),
    marks: scene.marks.filter((mark) => inCrop(crop, mark) && inCrop(crop, mark.to ?? mark)),
    ghost: scene.ghost && trimmed(scene.ghost, crop)[0],
  };
}
