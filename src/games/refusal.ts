import type { IllegalReason } from '../core/errors.js';
import { covers, type Piece, type Place } from '../core/scene.js';
import { overlap, placesOf, touch } from './contact.js';
import { effectOf } from './effect.js';
import { moveOf, type PositionView } from './position-view.js';

/** What on the board makes a placement illegal. */
export interface RefusalCause {
  /** The mover's pieces that would be left without breath. */
  readonly smothered?: readonly Piece[];
  /** The pieces that are in the way, that shut it in, or that a ko would take. */
  readonly culprits?: readonly Piece[];
  /** Where a ball lacks a ball to rest on. */
  readonly missing?: readonly Place[];
  /** A smaller block could be played inside this one. */
  readonly smallerFits?: boolean;
  /** Margo also refuses a capture that would unpin, and so lose, balls of the mover. */
  readonly losesOwnBalls?: boolean;
}

export function causeOfRefusal(
  view: PositionView,
  reason: IllegalReason,
  piece: Piece,
): RefusalCause {
  const effect = () => effectOf(view.position, view.position.parseMove(moveOf(piece)) as number);
  switch (reason) {
    case 'occupied':
      return { culprits: view.scene.pieces.filter((other) => overlap(other, piece)) };
    case 'suicide': {
      const isBall = view.scene.surface.kind === 'holes';
      const breathes = isBall && effect().after.groupAt(piece)?.liberties.length;
      return breathes ? { losesOwnBalls: true } : withoutBreath(view, piece);
    }
    case 'ko':
      return { culprits: effect().captured };
    case 'unsupported':
      return { missing: placesBelow(piece).filter((place) => !view.pieceAt(place)) };
    default:
      return {};
  }
}

function withoutBreath(view: PositionView, piece: Piece): RefusalCause {
  const { surface, pieces } = view.scene;
  const touching = (group: readonly Piece[], other: Piece): boolean =>
    group.some((member) => touch(surface, member, other));
  const smothered = view.groups
    .filter((group) => group.color === piece.color && touching(group.pieces, piece))
    .flatMap((group) => group.pieces);
  const area = ({ width, height }: Piece): number => width * height;
  return {
    smothered,
    culprits: pieces.filter(
      (other) => other.color !== piece.color && touching([piece, ...smothered], other),
    ),
    smallerFits: view.placements.some(
      (other) => area(other) < area(piece) && placesOf(other).every((at) => covers(piece, at)),
    ),
  };
}

function placesBelow({ x, y, z }: Place): Place[] {
  return [-1, 1].flatMap((dx) => [-1, 1].map((dy) => ({ x: x + dx, y: y + dy, z: z - 1 })));
}
