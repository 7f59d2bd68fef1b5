import type { IllegalReason } from '../../core/errors.js';
import type { Link, Mark, Piece, Place } from '../../core/scene.js';
import { pinning, placesOf } from '../../games/contact.js';
import { effectOf } from '../../games/effect.js';
import type { PositionView } from '../../games/position-view.js';
import { causeOfRefusal } from '../../games/refusal.js';
import { describeGroup, namePiece } from '../speech/cells.js';
import { previewMove } from '../speech/moves.js';
import type { Words } from '../words/en.js';

/** One sentence for the person at the board, and the marks that go with it. */
export interface Highlight {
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
export function highlightGroup(words: Words, view: PositionView, place: Place): Highlight | null {
  const [piece, group] = [view.pieceAt(place), view.groupAt(place)];
  if (!piece || !group) return null;
  const causes = pinning(piece, view.scene.pieces);
  return {
    text: words.sentences([
      describeGroup(words, view, group),
      piece.zombie ? words.notes.zombie : '',
      causes.length > 0 ? words.notes.pinned : '',
    ]),
    chosen: group.pieces,
    causes,
    spotlight: view.scene.surface.kind === 'holes',
    marks: marksAt('liberty', group.liberties),
  };
}

/** What a legal move would do. */
export function highlightMove(
  words: Words,
  { position }: PositionView,
  move: string,
  coach: boolean,
): Highlight {
  const effect = effectOf(position, position.parseMove(move) as number);
  return {
    text: previewMove(words, effect, coach),
    doomed: coach ? [...effect.captured, ...effect.lost] : [],
    links: effect.newLinks.filter(({ kind }) => kind !== 'joined'),
  };
}

/** Says why a move is refused, and marks the cause on the board. */
export function highlightRefusal(
  words: Words,
  view: PositionView,
  reason: IllegalReason,
  move: string,
  ghost: Piece | null,
): Highlight {
  const { notes } = words;
  const typed = reason === 'bad-notation' ? move.slice(0, 40) : move.toUpperCase();
  const at = ghost ? namePiece(words, view, ghost) : typed;
  const text = (words.games[view.game].refusals[reason] ?? words.refusals[reason])(at);
  if (!ghost) {
    const fits = reason === 'must-play' ? view.placements.slice(0, 1).flatMap(placesOf) : [];
    return { text, reason, marks: marksAt('lit', fits) };
  }
  if (reason === 'no-block') return { text: notes.noneLeft(ghost.width * ghost.height), reason };
  const cause = causeOfRefusal(view, reason, ghost);
  if (cause.losesOwnBalls) return { text: notes.losesOwnBalls, reason };
  return {
    text: words.sentences([text, cause.smallerFits ? notes.smallerFits : '']),
    reason,
    chosen: cause.smothered,
    causes: cause.culprits,
    marks: marksAt('warning', cause.missing ?? []),
  };
}
