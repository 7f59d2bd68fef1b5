import type { Color } from '../../core/color.js';
import type { IllegalReason } from '../../core/errors.js';
import type { Score } from '../../core/position.js';
import type { PlacedGroup } from '../../games/kind.js';
import type { Place, ScenePiece } from '../../core/scene.js';

export type Language = 'en' | 'ja';

/** Plain text, or some kanji with their reading. */
export type Ruby = string | readonly [base: string, reading: string];

export interface CellFacts {
  readonly at: string;
  readonly place: Place;
  readonly piece?: ScenePiece;
  readonly group?: PlacedGroup;
  /** Whether an empty Margo spot above the board has four balls under it. */
  readonly platform: boolean;
}

/** What each game says in its own words. `at` is a place or piece as the language writes it. */
export interface GameWords {
  readonly name: string;
  board(width: number, height: number): string;
  /** For a game that has no word "atari": what a cell says instead. */
  readonly atari?: string;
  cell(facts: CellFacts): string[];
  played(color: Color, at: string, captured: number): string;
  wouldCapture(count: number): string;
  /** The mover's own pieces that leave the board. */
  lost(color: Color, count: number): string;
  group(color: Color, pieces: number, liberties: number): string;
  liberties(list: string): string;
  readonly refusals: Partial<Record<IllegalReason, (at: string) => string>>;
  won(winner: Color, score: Score): string;
  /** For the loser: something that went well. */
  captures(count: number): string;
}
