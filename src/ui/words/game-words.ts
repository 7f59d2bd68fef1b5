import type { Color } from '../../core/color.js';
import type { IllegalReason } from '../../core/errors.js';
import type { Score } from '../../core/position.js';
import type { Place, ScenePiece } from '../../core/scene.js';
import type { PlacedGroup } from '../../games/kind.js';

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
  /** What its pieces are called. */
  readonly pieces: string;
  /** For a game that children read. */
  readonly hasFurigana?: boolean;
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

export const COLOR: Record<Color, string> = { black: 'Black', white: 'White' };
export const COLOR_JA: Record<Color, string> = { black: '黒', white: '白' };

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Rounded, since a komi such as 0.1 has no exact binary form. */
export function margin({ black, white }: Score): number {
  return Number(Math.abs(black - white).toFixed(6));
}

/** The English sentences that differ between games only in these words. */
export function usualEnglish(noun: string, verb: string, liberty: string, liberties: string) {
  return {
    played: (color, at, captured) =>
      captured > 0
        ? `${COLOR[color]} ${verb} ${at} and captured ${counted(captured, noun)}.`
        : `${COLOR[color]} ${verb} ${at}.`,
    wouldCapture: (count) => `Captures ${counted(count, noun)}.`,
    lost: (color, count) => `${COLOR[color]} gives up ${counted(count, noun)}.`,
    group: (color, pieces, free) =>
      `${COLOR[color]}, ${counted(pieces, noun)}, ${counted(free, liberty, liberties)}.`,
    liberties: (list) => `It breathes at ${list}.`,
    won: (winner, score) => `${COLOR[winner]} wins by ${counted(margin(score), 'point')}.`,
    captures: (count) => `You did capture ${counted(count, noun)}.`,
  } satisfies Partial<GameWords>;
}
