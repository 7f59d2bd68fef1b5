import type { Clock } from './clock.js';
import type { Hand, Seat } from './match.js';

/** What a player can do. */
export type PlayerAction =
  | { readonly type: 'janken'; readonly hand: Hand }
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'swap' }
  | { readonly type: 'resign' }
  /** Asks to take back one's last move, and whatever followed it. */
  | { readonly type: 'takeback' }
  | { readonly type: 'answer-takeback'; readonly accept: boolean }
  /** Takes a move back in a strict game, which loses it. */
  | { readonly type: 'do-over' }
  /** Replaces the whole list of dead stones. */
  | { readonly type: 'mark'; readonly dead: readonly string[] }
  | { readonly type: 'accept' }
  | { readonly type: 'resume' };

/** What whoever runs the match can do. */
export type RefereeAction =
  /** Settles the colours without janken. */
  | { readonly type: 'colors'; readonly blackSeat: Seat }
  /** Records that the player to move has run out of time. */
  | { readonly type: 'timeout' }
  /** Gives back time in which the player to move could not play. */
  | { readonly type: 'idle'; readonly ms: number }
  /** After a takeback on one device: the clocks as they were when that turn began. */
  | { readonly type: 'set-clocks'; readonly clocks: readonly [Clock, Clock] };

/** Stored as it is, so a change here needs a new version of every saved form. `at` is in ms. */
export type Action = ((PlayerAction & { readonly seat: Seat }) | RefereeAction) & {
  readonly at: number;
};

/** An action that the match does not allow just now. An illegal move has its own error. */
export class MatchError extends Error {
  override readonly name = 'MatchError';

  constructor(
    readonly code: 'not-your-turn' | 'not-allowed',
    message: string,
  ) {
    super(message);
  }
}
