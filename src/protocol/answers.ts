import type { Color } from '../core/color.js';
import type { Phase } from '../games/game.js';
import type { FilledOptions } from '../games/registry.js';
import type { Clock } from '../match/clock.js';
import type { BySeat, MatchResult, MatchSettings, Seat } from '../match/match.js';

/** The seat of whoever made the game, and of whoever joined it. */
export const HOST = 0;
export const GUEST = 1;

export interface Joined {
  /** `null` until janken is decided. */
  readonly color: Color | null;
  readonly token: string;
}

export interface Created extends Joined {
  readonly id: string;
  readonly invite: string;
  /** The server's address for other devices, where the request named it as this computer. */
  readonly networkUrl?: string;
}

export interface GameState {
  readonly options: FilledOptions;
  readonly moves: readonly string[];
  readonly turn: Color;
  readonly phase: Phase | 'janken';
  readonly result: MatchResult | null;
  readonly version: number;
  readonly joined: boolean;
  readonly blackSeat: Seat | null;
  readonly clocks: BySeat<Clock> | null;
  readonly dead: readonly string[] | null;
  /** As the game began. With `options` and the events, they give all the rest. */
  readonly settings: Omit<MatchSettings, 'options'>;
}

/** What a stream asked for with `?status` also sends: first, on a join, and every `STATUS_MS`. */
export interface Status {
  readonly version: number;
  readonly joined: boolean;
  /** The time on the server's clock, which the events use. */
  readonly now: number;
}

export const STATUS_MS = 15_000;

export interface ErrorAnswer {
  readonly error: { readonly code: string; readonly message: string };
}

/** Whether a host name or address means "this computer", and so is useless in a link. */
export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1\]?)$/.test(host);
}
