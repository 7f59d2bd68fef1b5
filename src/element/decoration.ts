import { withCrop } from '../core/crop.js';
import type { Scene } from '../core/scene.js';
import { PositionView } from '../games/position-view.js';
import type { Shown } from '../ui/index.js';
import { placeMarks, type BoardMark } from './marks.js';
import type { Chosen } from './sources.js';

/** Adds the page's marks, crop and move numbers to what `shown` draws. */
export function decorationOf(
  shown: Shown,
  { source, crop, hasNumbers }: Chosen,
  marks: readonly BoardMark[],
): Shown['decorate'] {
  // The same function spares the board from naming every cell again.
  if (!crop && !hasNumbers && marks.length === 0) return shown.decorate;
  return (plain: Scene): Scene => {
    const scene = shown.decorate?.(plain) ?? plain;
    const placed = placeMarks(marks, PositionView.of(shown.position).scene);
    const part = withCrop({ ...scene, marks: [...scene.marks, ...placed] }, crop);
    return hasNumbers ? source.numbers().label(part) : part;
  };
}
