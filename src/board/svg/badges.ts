import type { Ghost, ScenePiece } from '../../core/scene.js';
import { centreOf, type Layout } from './layout.js';
import { BLOCK_GAP, outlineOf, perSquare, STONE_RADIUS, type Look } from './materials.js';
import { inkOn, PALETTES } from './palette.js';
import {
  CELL,
  circle,
  cross,
  edged,
  hatchedCircle,
  hatchedRectangle,
  path,
  type Shape,
} from './shapes.js';
import type { Cover } from './stacking.js';

/** Four balls on top leave this much of a ball's middle in sight. */
const PEEPHOLE = 17;

/** A dash pattern that goes `count` times round a circle, with no seam. */
function dashes(radius: number, count: number, drawn: number): number[] {
  const period = (2 * Math.PI * radius) / count;
  return [period * drawn, period * (1 - drawn)];
}

/** What a piece's flags add to it, about its centre.  */
export function badgeShapes(
  { layout, palette }: Look,
  piece: ScenePiece,
  { marked, hemmed, ringed, levelled }: Cover,
): Shape[] {
  const { kind } = layout.surface;
  const ink = inkOn(palette, piece.color);
  const outline = (inset: number) => outlineOf(kind, piece, inset);
  // A dead stone's cross must reach past the territory mark on top of it.
  const crosses = () => perSquare(piece, (x, y) => cross(piece.dead ? 29 : 19, x, y));
  const shapes: Shape[] = [];
  if (piece.emphasis === 'chosen' || piece.emphasis === 'cause') {
    const stroke = piece.emphasis === 'chosen' ? palette.mark : palette.warning;
    shapes.push({ d: outline(6), stroke: palette.white, width: 6 });
    shapes.push({ d: outline(1.5), stroke, width: 7 });
  }
  if (piece.atari) {
    const notched = { d: outline(5), stroke: palette.warning, width: 7, dash: dashes(43, 10, 0.4) };
    shapes.push(...edged(notched, palette.white));
  }
  if (piece.zombie && ringed) {
    const [radius, count] = hemmed ? [PEEPHOLE, 8] : [34, 14];
    shapes.push({ d: circle(radius), stroke: ink, width: 3.5, dash: dashes(radius, count, 0.4) });
  }
  if (piece.last && !marked && !piece.dead && !piece.doomed) {
    const [inset, width] = { lines: [24, 7], squares: [11, 4.5], holes: [27, 4.5] }[kind];
    const rise = kind === 'squares' && !palette.flat ? -2.5 : 0;
    shapes.push({ d: outlineOf(kind, piece, inset, 0, rise), stroke: ink, width });
  }
  if (piece.doomed) {
    shapes.push(...edged({ d: crosses(), stroke: palette.warning, width: 9 }, palette.white, 6));
  } else if (piece.dead) {
    shapes.push({ d: crosses(), stroke: palette.line, width: 7 });
  } else if (piece.z > 0 && !marked && levelled && palette !== PALETTES.print) {
    shapes.push({ text: String(piece.z), x: 0, y: 0, size: 24, fill: ink });
  }
  return shapes;
}

export function ghostShapes({ layout, palette }: Look, ghost: Ghost): Shape[] {
  const { kind } = layout.surface;
  const d = outlineOf(kind, ghost, 2);
  if (!ghost.refused) return [{ d, stroke: palette.mark, width: 3.5 }];
  const margin = 2 * BLOCK_GAP + 10;
  const hatch =
    kind === 'squares'
      ? hatchedRectangle(ghost.width * CELL - margin, ghost.height * CELL - margin)
      : hatchedCircle(STONE_RADIUS - 3);
  return [
    { d, fill: palette.white, opacity: 0.6 },
    { d: d + hatch, stroke: palette.warning, width: 5.5 },
  ];
}

/** Lines from the ghost's sides to the edges of the board, about the ghost's centre. */
export function crosshairPath(layout: Layout, ghost: Ghost): string {
  const { x, y } = centreOf(layout, ghost);
  const { left, top, width, height } = layout.field;
  const [across, down] = [(ghost.width * CELL) / 2, (ghost.height * CELL) / 2];
  return (
    path`M${left - x} 0H${-across}M${across} 0H${left + width - x}` +
    path`M0 ${top - y}V${-down}M0 ${down}V${top + height - y}`
  );
}
