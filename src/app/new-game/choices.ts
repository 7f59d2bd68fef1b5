import * as v from 'valibot';
import { createGame, type GameName, type GameOptions } from '../../games/registry.js';
import type { ClockSettings } from '../../match/clock.js';
import { APP_GAMES } from '../games/index.js';
import { allPlayers, currentPlayer, PersonalCollection, type Profile } from '../storage/players.js';

export const HIGHEST_LEVEL = 20;

function isPlayable(options: unknown): boolean {
  try {
    return Boolean(createGame(options as GameOptions));
  } catch {
    return false;
  }
}

const CHOICES = v.object({
  /** 2 may have the level `max`, a `rival` and an `ownKyu`. */
  version: v.picklist([1, 2]),
  opponent: v.picklist(['computer', 'here', 'friend']),
  level: v.union([
    v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(HIGHEST_LEVEL)),
    v.literal('max'),
  ]),
  /** The id of the other player, for two on this device. */
  rival: v.optional(v.string()),
  /** The player's rank in Go. */
  ownKyu: v.optional(v.pipe(v.number(), v.integer())),
  matchMe: v.boolean(),
  color: v.picklist(['black', 'white', 'random', 'janken']),
  /** Only what the user chose, so that komi can follow the rules and the handicap. */
  options: v.custom<GameOptions>(isPlayable),
  swap: v.boolean(),
  clock: v.custom<ClockSettings | null>((clock) => typeof clock === 'object'),
  strict: v.boolean(),
});

/** What the new-game sheet asks. */
export type Choices = v.InferOutput<typeof CHOICES>;

const lastChoices = new PersonalCollection('choices', CHOICES);

/** Those of the last game of this kind, or a beginner's. */
export function choicesFor(game: GameName): Choices {
  return (
    lastChoices.get(game) ?? {
      version: 1,
      opponent: 'computer',
      level: 1,
      matchMe: false,
      swap: false,
      clock: null,
      strict: false,
      ...APP_GAMES[game].firstGame,
    }
  );
}

export function rememberChoices(choices: Choices): void {
  lastChoices.set(choices.options.game, { ...choices, version: 2 });
}

export function rivalOf({ rival }: Choices): Profile | undefined {
  return allPlayers().find((player) => player.id === rival && player !== currentPlayer());
}

export function rememberLevel(game: GameName, level: number): void {
  lastChoices.update(game, (stored = choicesFor(game)) => ({ ...stored, level }));
}

/** "Match me": a level up after a win, and one down after a loss. */
export function levelAfter(level: number, won: boolean): number {
  return Math.max(1, Math.min(HIGHEST_LEVEL, level + (won ? 1 : -1)));
}
