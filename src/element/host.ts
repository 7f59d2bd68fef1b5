import type { IllegalReason } from '../core/errors.js';
import type { Place, Scene } from '../core/scene.js';
import type { EngineClient } from '../engine/engine-client.js';
import type { GameName } from '../games/registry.js';
import type { Seat } from '../match/match.js';
import type { Session } from '../match/session.js';
import type { Typed } from './speech/questions.js';
import type { Table } from './table.js';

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

/** What only a board that fills the window has. The app brings them, so that others need not load them. */
export interface PageParts {
  readonly styles: string;
  janken(table: Table): unknown;
  duringJanken(table: Table): string;
  jankenOutcome(table: Table): string;
  jankenName(table: Table, seat: Seat): string;
  clock(table: Table, seat: Seat): unknown;
  moveList(table: Table): unknown;
}

/** What a board shows and how. The element makes one from its attributes; the app brings its own. */
export interface BoardHost {
  readonly session: Session;
  readonly preferences: Preferences;
  /** With these the board fills its box and never scrolls; without, it is as tall as it needs. */
  readonly page?: PageParts;
  /** The preferences that the More menu offers. */
  readonly switches: readonly ('view' | 'coach' | 'sound' | 'faceToFace')[];
  setPreferences(change: Partial<Preferences>): void;
  /** Called whenever the computer is needed. The host starts it once, and closes it. */
  engineClient(): Promise<EngineClient>;
  readonly readonly?: boolean;
  /** For lessons: no match status, move list or match buttons; the slots take their place. */
  readonly bare?: boolean;
  /** For records: the `actions` slot stays beside Place and Pass, instead of giving way to them. */
  readonly keepsActions?: boolean;
  /** What those two slots hold, for a host that has no light DOM to fill them from. */
  panel?(): unknown;
  actions?(): unknown;
  /** Whether the players' strips show. By default a bare board has only BlockGo's, for its cases. */
  readonly strips?: boolean;
  /** For what `panel` and `actions` give. */
  readonly styles?: string;
  /** For puzzles: the ghost does not tell what it would capture or cut. */
  readonly noPreview?: boolean;
  /** The host tells a screen reader of each move itself. */
  readonly announces?: boolean;
  /** Takes a tap, Enter or a typed point instead of the game, which then shows no ghost. */
  pick?(place: Place): void;
  /** A move was refused, or a finger was lifted from a ghost that would be. */
  onRefusal?(reason: IllegalReason): void;
  /** Asked first about a plain key on the board, and about what is typed in the text box. */
  onKey?(key: string): boolean;
  answer?(typed: Typed): string | null;
  decorate?(scene: Scene): Scene;
  /** Where "Why?" leads after a refused move. */
  whyLink?(game: GameName, reason: IllegalReason): string;
}

/** The key under which the app gives `<kokyu-board>` its host. It is not part of the package. */
export const HOST: unique symbol = Symbol('host');
