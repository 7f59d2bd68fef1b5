import type { Color } from '../core/color.js';
import type { MoveNumbers } from '../games/move-numbers.js';
import type { Game } from '../games/registry.js';
import type { MatchResult } from '../match/match.js';
import type { Content, Settings } from '../ui/index.js';
import type { MoveSource } from './events.js';

/** What the element shows: a game, a record or a problem. */
export interface Source {
  /** As it stands on the board. */
  readonly game: Game;
  /** A result that the game itself does not know, such as a resignation. */
  readonly forfeit?: MatchResult | null;
  /** Throws an `IllegalMoveError`, and changes nothing, for an illegal move. */
  play(move: string, by: MoveSource): void;
  /** Throws a `PhaseError` if there is no move to take back. */
  undo(): void;
  numbers(): MoveNumbers;
  content(settings: Settings, isReadonly: boolean): Content;
}

export interface SourceListener {
  changed(): void;
  moved(move: string, color: Color, source: MoveSource): void;
  ended(result: MatchResult): void;
  /** An attempt at a problem has come to its end. */
  answered(right: boolean): void;
}
