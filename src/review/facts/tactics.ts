import { colorOf, otherColor, sideOf, type Color } from '../../core/color.js';
import type { Position } from '../../core/position.js';
import { covers, samePlace, type Piece, type Place } from '../../core/scene.js';
import { effectOf, type Effect } from '../../games/effect.js';
import type { PlacedGroup } from '../../games/kind.js';
import { moveOf, PositionView } from '../../games/position-view.js';

/** The effect of a move that puts a piece down. */
export interface Placement extends Effect {
  readonly piece: Piece;
}

export function isPlacement(effect: Effect | undefined): effect is Placement {
  return Boolean(effect?.piece);
}

/** What `move` would do, or `undefined` if the rules refuse it. */
export function tryMove(position: Position, move: string): Effect | undefined {
  const parsed = position.parseMove(move);
  if (typeof parsed !== 'number' || position.whyIllegal(parsed) !== null) return undefined;
  return effectOf(position, parsed);
}

/** Plays a line out for as long as it is legal. */
export function follow(start: Position, moves: readonly string[]): Effect[] {
  const effects: Effect[] = [];
  for (const move of moves) {
    const position = effects.at(-1)?.after.position ?? start;
    const effect = position.isOver() ? undefined : tryMove(position, move);
    if (!effect) break;
    effects.push(effect);
  }
  return effects;
}

/** The same board with `color` to move. */
export function turnedTo(view: PositionView, color: Color): PositionView {
  if (view.position.turn === sideOf(color)) return view;
  const position = view.position.clone();
  position.turn = sideOf(color);
  return PositionView.of(position);
}

export function groupsOf(view: PositionView, color: Color): PlacedGroup[] {
  return view.groups.filter((group) => group.color === color);
}

/** What each legal placement that passes `wanted` would do. */
export function placementsWhere(
  view: PositionView,
  wanted: (piece: Piece) => boolean,
): Placement[] {
  const effects = view.placements.filter(wanted);
  return effects.map((piece) => tryMove(view.position, moveOf(piece))).filter(isPlacement);
}

/** Every capture that `color` could make if it were to move, the largest first. */
export function capturesFor(board: PositionView, color: Color): Placement[] {
  const enemies = groupsOf(board, otherColor(color));
  // A block can cover several liberties at once, and a stacked ball captures by cutting or burying.
  const mightCapture = (piece: Piece): boolean =>
    piece.z > 0 ||
    enemies.some(({ liberties }) => liberties.length && liberties.every((at) => covers(piece, at)));
  return placementsWhere(turnedTo(board, color), mightCapture)
    .filter(({ captured }) => captured.length > 0)
    .sort((a, b) => squaresOf(b.captured) - squaresOf(a.captured));
}

/** The captures open to whoever is to move after `effect`. */
export function capturesAfter({ after }: Effect): Placement[] {
  return capturesFor(after, colorOf(after.position.turn));
}

export function squaresOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { width, height }) => sum + width * height, 0);
}

export function includes(pieces: readonly Piece[], piece: Piece): boolean {
  return pieces.some(({ name, color }) => name === piece.name && color === piece.color);
}

export function overlap(some: readonly Piece[], others: readonly Piece[]): boolean {
  return some.some((piece) => includes(others, piece));
}

/** The groups of `color` that lose a liberty to `piece`. */
export function groupsBeside(view: PositionView, piece: Piece, color: Color): PlacedGroup[] {
  return groupsOf(view, color).filter(({ liberties }) =>
    liberties.some((liberty) => covers(piece, liberty)),
  );
}

function sharedLiberties(first: PlacedGroup, second: PlacedGroup): Place[] {
  return first.liberties.filter((one) => second.liberties.some((other) => samePlace(one, other)));
}

/** The groups of before that a placement makes into one. */
export function joinedBy(before: PositionView, { piece, color, after }: Placement): PlacedGroup[] {
  const members = after.groupAt(piece)?.pieces ?? [];
  return groupsOf(before, color).filter(({ pieces }) => overlap(pieces, members));
}

/** Two enemy groups that could have joined where a placement now stands, and nowhere else. */
export function cutBy(before: PositionView, { piece, color, captured }: Placement): Piece[] {
  const touched = groupsBeside(before, piece, otherColor(color)).filter(
    ({ pieces }) => !overlap(pieces, captured),
  );
  for (const [index, first] of touched.entries()) {
    const second = touched
      .slice(index + 1)
      .find((other) => sharedLiberties(first, other).every((at) => covers(piece, at)));
    if (second) return [...first.pieces, ...second.pieces];
  }
  return [];
}

/** The balls at the ends of the links that an overpass cuts, if it leaves their group apart. */
export function passedOver({ newLinks, cutInto, after }: Effect): Piece[] {
  if (cutInto < 2) return [];
  const ends = newLinks.flatMap(({ kind, from, to }) => (kind === 'cut' ? [from, to] : []));
  return ends.flatMap((end) => after.pieceAt(end) ?? []);
}

/** The sizes in squares of the blocks that `color` could place if it were to move. */
export function sizesThatFit(view: PositionView, color: Color): Set<number> {
  return new Set(turnedTo(view, color).placements.map((piece) => squaresOf([piece])));
}
