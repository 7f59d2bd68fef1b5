import { middleOf, type Layout } from '../svg/layout.js';
import { CELL, type Box } from '../svg/shapes.js';
import type { Size } from '../types.js';

export interface Fit {
  /** The layout, adjusted to the screen's pixels. */
  readonly layout: Layout;
  /** Where the board is on its stage, in CSS pixels. */
  readonly frame: Box;
  /** CSS pixels to a drawing unit. */
  readonly scale: number;
}

/**
 * The board as large as fits, with every line on whole device pixels: a cell is a whole number of
 * them, and the margins take what is left over.
 */
export function fitted(layout: Layout, size: Size, pixelRatio: number): Fit {
  const { box, surface } = layout;
  const largest = Math.min(size.width / box.width, size.height / box.height) * pixelRatio;
  const snaps = surface.kind !== 'holes' && largest * CELL >= 8;
  const density = snaps ? Math.floor(largest * CELL) / CELL : largest;
  const [width, height] = [box.width, box.height].map((side) => Math.round(side * largest));
  const linePixels = Math.max(1, Math.round(layout.lineWidth * density));
  const firstLine = surface.kind === 'squares' ? CELL / 2 : 0;
  const start = (middle: number, pixels: number) => {
    const toLine = Math.round((firstLine - middle) * density + (pixels - linePixels) / 2);
    return firstLine - (toLine + linePixels / 2) / density;
  };
  const { x, y } = middleOf(box);
  const centred = (room: number, pixels: number) =>
    Math.round((room * pixelRatio - pixels) / 2) / pixelRatio;
  return {
    layout: {
      ...layout,
      box: {
        left: start(x, width),
        top: start(y, height),
        width: width / density,
        height: height / density,
      },
      lineWidth: linePixels / density,
      borderWidth: (linePixels + Math.max(1, Math.round(linePixels * 0.8))) / density,
    },
    frame: {
      left: centred(size.width, width),
      top: centred(size.height, height),
      width: width / pixelRatio,
      height: height / pixelRatio,
    },
    scale: density / pixelRatio,
  };
}
