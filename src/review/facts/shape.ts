import { otherColor, sideOf, type Color } from '../../core/color.js';
import type { Place, Surface } from '../../core/scene.js';
import { BlockGoPosition } from '../../games/blockgo/position.js';
import type { PositionView } from '../../games/position-view.js';

type Offset = readonly [dx: number, dy: number];

const SIDES: readonly Offset[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const CORNERS: readonly Offset[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

function around(surface: Surface, { x, y }: Place, offsets: readonly Offset[]): Place[] {
  const step = surface.kind === 'holes' ? 2 : 1;
  return offsets
    .map(([dx, dy]) => ({ x: x + step * dx, y: y + step * dy, z: 0 }))
    .filter((place) => surface.columns[place.x] && surface.rows[place.y]);
}

/** One empty place walled in by `color`, whose wall the opponent has not broken at its corners. */
export function isEye(view: PositionView, place: Place, color: Color): boolean {
  const { surface } = view.scene;
  if (place.z > 0 || view.pieceAt(place)) return false;
  const walls = around(surface, place, SIDES);
  if (walls.some((wall) => view.pieceAt(wall)?.color !== color)) return false;
  if (new Set(walls.map((wall) => view.groupAt(wall))).size === 1) return true;
  const corners = around(surface, place, CORNERS);
  const taken = corners.filter((at) => view.pieceAt(at)?.color === otherColor(color));
  return taken.length < (corners.length === CORNERS.length ? 2 : 1);
}

/** How many eyes the group at `place` walls in all by itself. */
export function ownEyes(view: PositionView, place: Place): number {
  const group = view.groupAt(place);
  const isOwn = (liberty: Place): boolean =>
    around(view.scene.surface, liberty, SIDES).every((wall) => view.groupAt(wall) === group);
  return group?.liberties.filter(isOwn).length ?? 0;
}

/** The line from the nearest edge, counted from 1, across and up. */
function linesOf({ columns, rows }: Surface, { x, y }: Place): [number, number] {
  return [Math.min(x + 1, columns.length - x), Math.min(y + 1, rows.length - y)];
}

/** Where corner and side moves are played, and the last line that belongs to a corner. */
const OPENING_LINES = [3, 4];
const cornerReach = ({ columns, rows }: Surface): number =>
  Math.min(6, Math.floor(Math.min(columns.length, rows.length) / 2));

const isInCorner = (surface: Surface, place: Place): boolean =>
  linesOf(surface, place).every((line) => line <= cornerReach(surface));

/** Which quarter of the board a place is in. */
const quarterOf = ({ columns, rows }: Surface, { x, y }: Place): number =>
  Number(2 * x >= columns.length) + 2 * Number(2 * y >= rows.length);

function takenCorners({ scene: { surface, pieces } }: PositionView): Set<number> {
  const inCorners = pieces.filter((piece) => isInCorner(surface, piece));
  return new Set(inCorners.map((piece) => quarterOf(surface, piece)));
}

export function takesEmptyCorner(view: PositionView, place: Place): boolean {
  const { surface } = view.scene;
  return (
    surface.kind === 'lines' &&
    isInCorner(surface, place) &&
    OPENING_LINES.includes(Math.min(...linesOf(surface, place))) &&
    !takenCorners(view).has(quarterOf(surface, place))
  );
}

/** With every corner taken: a move on the third or fourth line, with no stone within two points. */
export function takesOpenSide(view: PositionView, place: Place): boolean {
  const { surface, pieces } = view.scene;
  return (
    surface.kind === 'lines' &&
    takenCorners(view).size === CORNERS.length &&
    !isInCorner(surface, place) &&
    OPENING_LINES.includes(Math.min(...linesOf(surface, place))) &&
    pieces.every(({ x, y }) => Math.max(Math.abs(x - place.x), Math.abs(y - place.y)) > 2)
  );
}

/** Whether less than a quarter of the board is covered. */
export function isEarly({ scene: { surface, pieces } }: PositionView): boolean {
  return 4 * pieces.length < surface.columns.length * surface.rows.length;
}

/** The sizes in squares of the blocks in a player's case, the largest first. None outside BlockGo. */
export function sizesInCase({ position }: PositionView, color: Color): number[] {
  if (!(position instanceof BlockGoPosition)) return [];
  return position.options.blocks
    .filter((_, pile) => position.layout.blocksLeft(sideOf(color), pile) > 0)
    .map(({ shape: [width, height] }) => width * height)
    .sort((a, b) => b - a);
}
