import type { IllegalReason } from '../core/errors.js';
import { covers, type Link, type Mark, type Piece, type Place } from '../core/scene.js';
import { effectOf } from '../games/effect.js';
import { moveOf, type PositionView } from '../games/position-view.js';
import { kindOf } from '../games/registry.js';
import { overlap, pinning, placesOf, touch } from '../games/contact.js';
import { describeGroup, gameWords, namePiece } from './speech/cells.js';
import { previewMove } from './speech/moves.js';
import type { Words } from './words/en.js';

/** What the player's attention is on: one sentence, and the marks that go with it. */
export interface Focus {
  readonly text: string;
  /** Set for a refusal, whose lesson "Why?" opens. */
  readonly reason?: IllegalReason;
  readonly chosen?: readonly Piece[];
  readonly causes?: readonly Piece[];
  readonly doomed?: readonly Piece[];
  /** Dims every piece that is neither chosen nor a cause. */
  readonly spotlight?: boolean;
  readonly marks?: readonly Mark[];
  readonly links?: readonly Link[];
}

export function marksAt(kind: Mark['kind'], places: readonly Place[]): Mark[] {
  return places.map(({ x, y, z }) => ({ x, y, z, kind }));
}

/** The group at `place` with its liberties, and in Margo whatever pins that ball. */
export function focusOnGroup(words: Words, reading: PositionView, place: Place): Focus | null {
  const [piece, group] = [reading.pieceAt(place), reading.groupAt(place)];
  if (!piece || !group) return null;
  const causes = pinning(piece, reading.scene.pieces);
  return {
    text: words.sentences([
      describeGroup(words, reading, group),
      piece.zombie ? words.notes.zombie : '',
      causes.length > 0 ? words.notes.pinned : '',
    ]),
    chosen: group.pieces,
    causes,
    spotlight: reading.scene.surface.kind === 'holes',
    marks: marksAt('liberty', group.liberties),
  };
}

/** What a legal move would do. */
export function focusOnGhost(
  words: Words,
  reading: PositionView,
  move: number,
  coach: boolean,
): Focus {
  const effect = effectOf(reading.position, move);
  return {
    text: previewMove(words, effect, coach),
    doomed: coach ? [...effect.captured, ...effect.lost] : [],
    links: effect.newLinks.filter(({ kind }) => kind !== 'joined'),
  };
}

function smothered(words: Words, reading: PositionView, ghost: Piece, text: string): Focus {
  const { surface, pieces } = reading.scene;
  const touching = (group: readonly Piece[], piece: Piece): boolean =>
    group.some((member) => touch(surface, member, piece));
  const chosen = reading.groups
    .filter((group) => group.color === ghost.color && touching(group.pieces, ghost))
    .flatMap((group) => group.pieces);
  const area = ({ width, height }: Piece): number => width * height;
  const smallerFits = reading.placements.some(
    (other) => area(other) < area(ghost) && placesOf(other).every((at) => covers(ghost, at)),
  );
  return {
    text: words.sentences([text, smallerFits ? words.notes.smallerFits : '']),
    chosen,
    causes: pieces.filter(
      (each) => each.color !== ghost.color && touching([ghost, ...chosen], each),
    ),
  };
}

/** Margo also refuses a capture that would unpin, and so lose, balls of the mover. */
function costsOwnBalls(reading: PositionView, move: number, ghost: Piece): boolean {
  if (reading.scene.surface.kind !== 'holes') return false;
  return Boolean(effectOf(reading.position, move).after.groupAt(ghost)?.liberties.length);
}

function missingBalls(reading: PositionView, { x, y, z }: Place): Place[] {
  const below = [-1, 1].flatMap((dx) => [-1, 1].map((dy) => ({ x: x + dx, y: y + dy, z: z - 1 })));
  return below.filter((place) => !reading.pieceAt(place));
}

function cause(
  words: Words,
  reading: PositionView,
  reason: IllegalReason,
  ghost: Piece,
  text: string,
): Focus {
  const move = reading.position.parseMove(moveOf(ghost)) as number;
  switch (reason) {
    case 'occupied':
      return { text, causes: reading.scene.pieces.filter((piece) => overlap(piece, ghost)) };
    case 'suicide':
      if (costsOwnBalls(reading, move, ghost)) return { text: words.notes.losesOwnBalls };
      return smothered(words, reading, ghost, text);
    case 'ko':
      return { text, causes: effectOf(reading.position, move).captured };
    case 'unsupported':
      return { text, marks: marksAt('warning', missingBalls(reading, ghost)) };
    case 'no-block':
      return { text: words.notes.noneLeft(ghost.width * ghost.height) };
    default:
      return { text };
  }
}

/** The piece that a move would put down, legal or not; `null` for a pass or an unreadable move. */
export function ghostOf({ position }: PositionView, move: string): Piece | null {
  const parsed = position.parseMove(move);
  const isPlacement = typeof parsed === 'number' && parsed > 0;
  return isPlacement ? kindOf(position).pieceFor(position, parsed) : null;
}

/** Says why a move is refused, and marks the cause on the board. */
export function focusOnRefusal(
  words: Words,
  reading: PositionView,
  reason: IllegalReason,
  move: string,
  ghost: Piece | null,
): Focus {
  const typed = reason === 'bad-notation' ? move.slice(0, 40) : move.toUpperCase();
  const at = ghost ? namePiece(words, reading, ghost) : typed;
  const text = (gameWords(words, reading).refusals[reason] ?? words.refusals[reason])(at);
  if (ghost) return { ...cause(words, reading, reason, ghost, text), reason };
  const fits = reason === 'must-play' ? reading.placements.slice(0, 1).flatMap(placesOf) : [];
  return { text, reason, marks: marksAt('lit', fits) };
}
