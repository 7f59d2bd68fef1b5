import type { Crop } from '../core/scene.js';
import { createGame, type Game, type GameName, type GameOptions } from '../games/registry.js';
import type { Goal, GoalKind } from './proof/goal.js';

export type Grade = 1 | 2 | 3;

/** As data/*.json holds it. Lists are written with spaces. The game's first player is to move. */
export interface Puzzle {
  /** Made from the position and the goal, so that stored progress outlives a new edition. */
  readonly id: string;
  readonly game: GameName;
  readonly grade: Grade;
  readonly goal: GoalKind;
  readonly moves: number;
  readonly size: number;
  readonly black: string;
  readonly white: string;
  readonly marked: string;
  readonly area?: string;
  readonly crop?: Crop;
}

export function listOf(names = ''): string[] {
  return names.split(/\s+/).filter(Boolean);
}

export function gameOf({ game, size, black, white }: Puzzle): Game {
  const setup = { black: listOf(black), white: listOf(white) };
  return createGame({ game, size, setup } as GameOptions);
}

export function goalOf({ goal, moves, marked, area }: Puzzle): Goal {
  return { kind: goal, moves, marked: listOf(marked), area: area ? listOf(area) : undefined };
}
