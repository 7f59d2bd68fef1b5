import { sideOf } from '../../core/color.js';
import type { Position } from '../../core/position.js';
import { samePlace, type Mark, type Piece, type Place } from '../../core/scene.js';
import type { Analysis, Candidate } from '../../engine/types.js';
import { placesOf } from '../../games/contact.js';
import { PositionView } from '../../games/position-view.js';
import { kindOf } from '../../games/registry.js';

/** Further on, a line rests on too few visits to be worth reading. */
export const LONGEST_LINE = 10;

/** Where few moves are searched, a pass can rank high. It is shown only as the best. */
export const worthShowing = (analysis?: Analysis): Candidate[] =>
  analysis?.candidates.filter(({ move }, rank) => rank === 0 || move !== 'pass') ?? [];

const farCorner = ({ x, y, z, width, height }: Piece): Place => ({
  x: x + width - 1,
  y: y + height - 1,
  z,
});

/** Each with its rank. A block has its whole outline, and its rank on a square of its own. */
export function candidateMarks(view: PositionView, candidates: readonly Candidate[]): Mark[] {
  const pieces = candidates.map(({ move }) => view.pieceFor(move));
  const squares = pieces.flatMap((piece) => (piece ? placesOf(piece) : []));
  const [outlines, ranks]: Mark[][] = [[], []];
  const crowding = (place: Place): number =>
    [...squares, ...ranks, ...ranks].filter((other) => samePlace(other, place)).length;
  for (const [index, piece] of pieces.entries()) {
    if (!piece) continue;
    const { x, y, z } = piece;
    const weight = 1 / (index + 1);
    const [freest] = placesOf(piece).sort((a, b) => crowding(a) - crowding(b));
    ranks.push({ ...freest, kind: 'candidate', text: String(index + 1), weight });
    outlines.push({ x, y, z, kind: 'outline', to: farCorner(piece), weight });
  }
  return [...(view.scene.surface.kind === 'squares' ? outlines : []), ...ranks.reverse()];
}

/** A line of play as numbered ghosts. A move on a place that has one already is left out. */
export function lineMarks(
  start: Position,
  moves: readonly string[],
  turn = PositionView.of(start).turn,
): Mark[] {
  const position = start.clone();
  position.turn = sideOf(turn);
  const hasBlocks = PositionView.of(start).scene.surface.kind === 'squares';
  const [marks, taken]: [Mark[], Place[]] = [[], []];
  for (const [index, move] of moves.slice(0, LONGEST_LINE).entries()) {
    const parsed = position.parseMove(move);
    if (typeof parsed !== 'number' || position.whyIllegal(parsed)) break;
    const piece = move === 'pass' ? undefined : kindOf(position).pieceFor(position, parsed);
    position.playAssumingLegal(parsed);
    if (!piece || placesOf(piece).some((it) => taken.some((old) => samePlace(old, it)))) continue;
    const { x, y, z, color } = piece;
    const to = hasBlocks ? farCorner(piece) : undefined;
    marks.push({ x, y, z, kind: 'imagined', color, text: String(index + 1), to });
    taken.push(...placesOf(piece));
  }
  return marks;
}
