import type { PlayerAction } from '../match/actions.js';
import { SEATS, type BySeat, type Match, type Seat } from '../match/match.js';

/** Who sits in a seat, as this device sees it. */
export type Player =
  | { readonly kind: 'here'; readonly profile?: { readonly name: string } }
  | { readonly kind: 'computer'; readonly level: number | 'max' }
  | { readonly kind: 'remote' };

/** A match under way, on this device or on a server. The board shows one and acts through it. */
export interface Session {
  readonly match: Match;
  readonly players: BySeat<Player>;
  /** True while the last move is shown but not yet safely stored. */
  readonly unconfirmed: boolean;
  /** The last thing that a player did, for the news. */
  readonly lastAction?: { readonly type: string; readonly accept?: boolean };
  /** The match whose clocks are running, where that is not `match`. */
  readonly timedMatch?: Match;
  /** The player here has resigned, and the referee has yet to hear of it. */
  readonly isResigning?: boolean;
  /** Nobody else is waiting, so the clock stands still while the player is away. */
  readonly waitsForPlayer?: boolean;
  /** The time on the clock that the match's actions use. */
  now(): number;
  /** Throws as `reduce` does. */
  act(seat: Seat, action: PlayerAction): void;
  /** Present where colours may be drawn by lot instead of janken. */
  skipJanken?(): void;
  /** Present where this device is the referee. Ends the match, and says so, if time has run out. */
  checkClock?(): boolean;
  /** Calls `listener` after each change, until the function returned is called. */
  subscribe(listener: () => void): () => void;
}

/** The players that this device sees from `seat`, or as a watcher. */
export function playersFrom(seat?: Seat): BySeat<Player> {
  return [{ kind: seat === 0 ? 'here' : 'remote' }, { kind: seat === 1 ? 'here' : 'remote' }];
}

export function seatHere(players: BySeat<Player>): Seat | undefined {
  return SEATS.find((seat) => players[seat].kind === 'here');
}

/** The name that a player has on this device, if any. */
export function nameOf(player: Player): string | undefined {
  return player.kind === 'here' ? player.profile?.name : undefined;
}
