import type { Crop } from '../core/scene.js';
import { createGame, type Game, type GameName, type GameOptions } from '../games/registry.js';
import type { Goal, GoalKind } from './proof/goal.js';

/** What a puzzle teaches: the idea in its solution, or else its goal. */
export type Theme =
  | GoalKind
  | 'ko'
  | 'seki'
  | 'race'
  | 'snapback'
  | 'throw-in'
  | 'placement'
  | 'hane'
  | 'net'
  | 'ladder';

export const GRADES = [1, 2, 3, 4] as const;
export type Grade = (typeof GRADES)[number];

/** The lowest `level` of each grade. */
const GRADE_LEVELS = [1, 9, 13, 17];

/** As data/*.json holds it. Lists are written with spaces. The game's first player is to move. */
export interface Puzzle {
  /** Made from the position and the goal, so that stored progress outlives a new edition. */
  readonly id: string;
  readonly game: GameName;
  readonly theme: Theme;
  /** The weakest of the computer's levels that solves it, or one more than the top if none does. */
  readonly level: number;
  readonly goal: GoalKind;
  readonly moves: number;
  readonly size: number;
  readonly black: string;
  readonly white: string;
  readonly marked: string;
  readonly crop?: Crop;
}

export function listOf(names = ''): string[] {
  return names.split(/\s+/).filter(Boolean);
}

/** A person sees a capture or an escape in one move at once, even where the computer overlooks it. */
export function gradeOf({ level, moves }: Puzzle): Grade {
  const byLevel = GRADE_LEVELS.findLastIndex((least) => level >= least);
  return GRADES[moves > 0 ? Math.min(byLevel, moves - 1) : byLevel];
}

export function gameOf({ game, size, black, white }: Puzzle): Game {
  const setup = { black: listOf(black), white: listOf(white) };
  return createGame({ game, size, setup } as GameOptions);
}

export function goalOf({ goal, moves, marked, theme }: Puzzle): Goal {
  return { kind: goal, moves, marked: listOf(marked), byKo: theme === 'ko' };
}
