import type { Color } from '../core/color.js';
import type { IllegalReason } from '../core/errors.js';
import type { Setup, Unchecked } from '../core/options.js';
import type { EndReason, Position, Score } from '../core/position.js';
import type { Link, Mark, Piece, Place, ScenePiece, Surface } from '../core/scene.js';

export interface CommonOptions {
  readonly game: string;
  readonly size: number | readonly [width: number, height: number];
  readonly setup: Setup;
}

/** Connected pieces and the empty places through which they breathe. */
export interface PlacedGroup {
  readonly color: Color;
  readonly pieces: readonly Piece[];
  readonly liberties: readonly Place[];
}

/** What a position looks like. None of it is on the search's path, so none of it need be fast. */
export interface Description<P extends Position> {
  surface(position: P): Surface;
  pieces(position: P): ScenePiece[];
  groups(position: P): PlacedGroup[];
  links(position: P): Link[];
  /** The marks that belong to the position itself, such as a barred ko point. */
  marks(position: P): Mark[];
  /** The piece that `move`, which is no pass, would put down for the side to move. */
  pieceFor(position: P, move: number): Piece;
}

/** All that the rest of the program needs from a game. */
export interface GameKind<
  O extends CommonOptions = CommonOptions,
  P extends Position = Position,
> extends Description<P> {
  /** The game's name as people write it. */
  readonly title: string;
  /** Checks options from outside and fills in every default. */
  fillOptions(options: Unchecked): O;
  /** The first position. Throws an `OptionError` for a setup that cannot stand. */
  start(options: O): P;
  /** The score with every piece alive. */
  score(position: P): Score;
  endReason(position: P): EndReason;
  /** Ends the sentence of an `IllegalMoveError`, in the game's own words. */
  explain(position: P, reason: IllegalReason): string;
  /** The reasons that a recorded move may override: those that leave it physically possible. */
  readonly forceable: readonly IllegalReason[];
  /** Puts or removes one piece, capturing nothing, where the game's records can do that. */
  edit?(position: P, piece: string, color: Color | null): void;
}
