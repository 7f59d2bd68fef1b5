import { createGame, type GameOptions } from '../../games/registry.js';
import type { PlayerAction } from '../../match/actions.js';
import {
  seatToMove,
  startMatch,
  type Match,
  type MatchSettings,
  type Seat,
} from '../../match/match.js';
import { reduce } from '../../match/reduce.js';
import type { Session } from '../../match/session.js';

export function matchFrom(options: GameOptions, settings: Partial<MatchSettings> = {}): Match {
  const usual = { blackSeat: 0, clock: null, swap: false, strict: false } as const;
  return startMatch({ ...usual, options: createGame(options).options, ...settings });
}

export function afterMove(match: Match, move: string): Match {
  return reduce(match, { type: 'move', move, seat: seatToMove(match), at: 0 });
}

/** A match that a lesson puts on the board and replaces at will. It has no clock, and is not saved. */
export abstract class ShownMatch implements Session {
  readonly unconfirmed = false;
  abstract readonly players: Session['players'];
  private readonly listeners = new Set<() => void>();

  constructor(public match: Match) {}

  abstract act(seat: Seat, action: PlayerAction): void;

  now(): number {
    return 0;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected show(match = this.match): void {
    this.match = match;
    for (const listener of this.listeners) listener();
  }
}
