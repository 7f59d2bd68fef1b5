import type { IllegalReason } from '../../core/errors.js';
import type { Position } from '../../core/position.js';
import type { Place, Scene } from '../../core/scene.js';
import type { Typed } from '../speech/questions.js';

/** What a tap on the board means. Enter on a cell and a typed point mean the same. */
export type Tap =
  /** A move by the side to move, aimed with a ghost. Only a legal one reaches `onMove`. */
  | { readonly kind: 'play'; onMove(move: string): void }
  /** A move would be, but is refused just now. */
  | { readonly kind: 'refuse'; readonly why: 'not-your-turn' | 'game-over' }
  /** The place itself, with no ghost and no rule. */
  | { readonly kind: 'pick'; onPick(place: Place): void }
  /** Nothing, or a look at a group. With `onPiece`, a piece's place is reported instead. */
  | { readonly kind: 'look'; onPiece?(place: Place): void };

/** A position to put on the screen, from a game, a record, a lesson or a problem. */
export interface Shown {
  /** It must not change afterwards. */
  readonly position: Position;
  /** When it rises, the last piece is heard to land. */
  readonly moveNumber: number;
  readonly tap: Tap;
  /** Marks atari, boo and what a ghost would capture, and shows a group that is tapped. */
  readonly coach: boolean;
  /** For puzzles: a ghost does not tell what it would capture or cut. */
  readonly keepsSecrets?: boolean;
  /** Where play has ended in Go, the count is shown with these stones dead. */
  readonly dead?: readonly string[];
  /** The last move is not yet safely stored. */
  readonly isUnconfirmed?: boolean;
  /** Adds marks, or a crop. Every cell is named again for a new function, so keep it when you can. */
  decorate?(scene: Scene): Scene;
  /** Asked first about a plain key on the board, and about what is typed in the text box. */
  onKey?(key: string): boolean;
  answer?(typed: Typed): string | null;
  onRefusal?(move: string, reason: IllegalReason): void;
  /** A finger was lifted from a ghost that would be refused. */
  onRefusedGhost?(reason: IllegalReason): void;
}

export interface Preferences {
  readonly view: '2d' | '3d';
  readonly theme: 'light' | 'dark' | 'contrast';
  readonly coordinates: boolean;
  /** A touch shows the ghost first, and a second one plays it. */
  readonly confirmMoves: boolean;
  readonly coach: boolean;
  readonly hints: boolean;
  readonly sound: boolean;
  readonly reducedMotion: boolean;
  /** `brief` leaves the detail out of each cell's name. */
  readonly speech: 'full' | 'brief';
  readonly faceToFace: boolean;
}
