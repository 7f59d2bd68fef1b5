import * as v from 'valibot';
import type { Action } from '../../match/actions.js';
import type { Match, MatchSettings, Seat } from '../../match/match.js';
import { replayMatch } from '../../match/reduce.js';
import { PersonalCollection } from './players.js';

const PLAYER = v.variant('kind', [
  v.object({
    kind: v.literal('here'),
    profile: v.optional(v.object({ id: v.string(), name: v.string(), picture: v.string() })),
  }),
  v.object({ kind: v.literal('computer'), level: v.union([v.number(), v.literal('max')]) }),
]);

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** The settings and actions are checked by playing them again: see `matchOf`. */
const SAVED_MATCH = v.object({
  /** 2 has the action `set-clocks`, and 3 a `profile`. A game is written as the lowest that fits. */
  version: v.picklist([1, 2, 3]),
  createdAt: v.number(),
  updatedAt: v.number(),
  /** When the game was last left. A clock does not run from then until it is opened again. */
  leftAt: v.number(),
  /** The computer's level follows the result. */
  matchMe: v.boolean(),
  players: v.tuple([PLAYER, PLAYER]),
  settings: v.custom<MatchSettings>(isObject),
  actions: v.array(v.custom<Action>(isObject)),
});

export type SavedMatch = v.InferOutput<typeof SAVED_MATCH>;

export function versionOf({
  players,
  actions,
}: Pick<SavedMatch, 'players' | 'actions'>): SavedMatch['version'] {
  if (players.some((player) => 'profile' in player)) return 3;
  return actions.some(({ type }) => type === 'set-clocks') ? 2 : 1;
}

/** The games that the player has started on this device. */
export const savedGames = new PersonalCollection('game', SAVED_MATCH);

const replayed = new WeakMap<SavedMatch, Match | null>();

/** `null` for a game that is damaged. */
export function matchOf(saved: SavedMatch): Match | null {
  if (!replayed.has(saved)) {
    try {
      replayed.set(saved, replayMatch(saved.settings, saved.actions));
    } catch {
      replayed.set(saved, null);
    }
  }
  return replayed.get(saved) ?? null;
}

/** A line of My games. */
export interface Listing {
  readonly href: string;
  readonly updatedAt: number;
  readonly opponent: string;
  /** By seat, where players on this device have them. */
  readonly names?: readonly (string | undefined)[];
  /** This device's seat against a friend elsewhere. */
  readonly seat?: Seat;
  /** The seat is one on a server, which cannot be had again. */
  readonly isLive?: boolean;
  /** Where a server's game has not begun, or cannot go on. */
  readonly standing?: 'inviting' | 'gone';
  /** Replays the game, so it is asked only for the lines shown. `null` if it is damaged. */
  match(): Match | null;
  remove(): void;
}
