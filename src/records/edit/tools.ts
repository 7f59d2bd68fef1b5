import { COLORS, type Color } from '../../core/color.js';
import type { Piece, Place, Surface } from '../../core/scene.js';
import { formatPoint, listPoints } from '../points.js';
import type { Properties } from '../tree.js';

// What each tool of the editor changes in a node.

const SHAPES = { triangle: 'TR', square: 'SQ', circle: 'CR', cross: 'MA' } as const;
export type Shape = keyof typeof SHAPES;

const ADDS = { black: 'AB', white: 'AW' } as const;

function pointOf({ rows }: Surface, { x, y }: Place): string {
  return formatPoint({ column: x, row: rows.length - 1 - y });
}

/** A point list with its rectangles spelled out, so that one point can leave it. */
function pointsIn({ columns, rows }: Surface, values?: readonly string[]): string[] {
  return listPoints(values, [columns.length, rows.length]).map(formatPoint);
}

function without(surface: Surface, from: Properties, names: string[], point: string): Properties {
  const rest = (name: string): string[] => pointsIn(surface, from[name]).filter((p) => p !== point);
  return Object.fromEntries(names.map((name) => [name, rest(name)]));
}

function unmarked(surface: Surface, properties: Properties, point: string): Properties {
  const LB = properties.LB?.filter((label) => !label.startsWith(`${point}:`));
  return { ...without(surface, properties, Object.values(SHAPES), point), LB };
}

/** Puts a shape on a place instead of any other mark, or takes that very shape off. */
export function toggleShape(
  surface: Surface,
  properties: Properties,
  place: Place,
  shape: Shape,
): Properties {
  const [point, name] = [pointOf(surface, place), SHAPES[shape]];
  const cleared = unmarked(surface, properties, point);
  if (pointsIn(surface, properties[name]).includes(point)) return cleared;
  return { ...cleared, [name]: [...(cleared[name] ?? []), point] };
}

/** The first of A to Z, then 1, 2, 3 and on, that no label of the node has. */
function freeLabel(labels: readonly string[]): string {
  const used = new Set(labels.map((label) => label.slice(3)));
  for (let index = 0; ; index++) {
    const text = index < 26 ? String.fromCharCode(65 + index) : String(index - 25);
    if (!used.has(text)) return text;
  }
}

/** Labels a place with `text`, or with no text the next free letter; again, and the label goes. */
export function toggleLabel(
  surface: Surface,
  properties: Properties,
  place: Place,
  text = '',
): Properties {
  const point = pointOf(surface, place);
  const cleared = unmarked(surface, properties, point);
  const labels = cleared.LB ?? [];
  const old = properties.LB?.find((label) => label.startsWith(`${point}:`))?.slice(3);
  if (old !== undefined && (!text || text === old)) return cleared;
  return { ...cleared, LB: [...labels, `${point}:${text || freeLabel(labels)}`] };
}

/** Go's setup that leaves `color`, or nothing, on a point that held `before` ahead of the node. */
export function setStone(
  surface: Surface,
  properties: Properties,
  place: Place,
  change: { readonly before: Color | null; readonly after: Color | null },
): Properties {
  const point = pointOf(surface, place);
  const cleared = without(surface, properties, ['AB', 'AW', 'AE'], point);
  if (change.before === change.after) return cleared;
  const name = change.after ? ADDS[change.after] : 'AE';
  return { ...cleared, [name]: [...(cleared[name] ?? []), point] };
}

/** The setup of BlockGo and Margo, which lists every piece by name. */
export function setPieces(pieces: readonly Piece[]): Properties {
  const names = (color: Color): string[] =>
    pieces.filter((piece) => piece.color === color).map(({ name }) => name);
  return Object.fromEntries(COLORS.map((color) => [ADDS[color], names(color)]));
}
