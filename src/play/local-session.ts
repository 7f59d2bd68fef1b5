import type { Random } from '../core/random.js';
import type { Action, PlayerAction } from '../match/actions.js';
import { HANDS } from '../match/janken.js';
import {
  deadlineOf,
  otherSeat,
  SEATS,
  type BySeat,
  type Match,
  type MatchSettings,
  type Seat,
} from '../match/match.js';
import { reduce, replayMatch } from '../match/reduce.js';
import type { Player, Session } from './session.js';

export interface LocalSetup {
  readonly settings: MatchSettings;
  readonly players: BySeat<Player>;
  readonly actions?: readonly Action[];
  readonly random: Random;
  readonly now: () => number;
}

/** A match that this device referees. Only a player elsewhere need be asked for a takeback. */
export class LocalSession implements Session {
  readonly unconfirmed = false;
  readonly now: () => number;
  readonly actions: Action[];
  match: Match;
  players: BySeat<Player>;

  private readonly random: Random;
  private readonly listeners = new Set<() => void>();

  constructor({ settings, players, actions = [], random, now }: LocalSetup) {
    this.match = replayMatch(settings, actions);
    this.actions = [...actions];
    this.players = players;
    this.random = random;
    this.now = now;
  }

  act(seat: Seat, action: PlayerAction): void {
    if (this.checkClock()) return;
    const at = this.now();
    const answer = this.immediateAnswer(action, otherSeat(seat));
    this.record(
      { ...action, seat, at },
      ...(answer ? [{ ...answer, seat: otherSeat(seat), at }] : []),
    );
  }

  skipJanken(): void {
    this.record({ type: 'colors', blackSeat: this.random.pick(SEATS), at: this.now() });
  }

  checkClock(): boolean {
    const [deadline, at] = [deadlineOf(this.match), this.now()];
    if (deadline === null || at < deadline) return false;
    this.record({ type: 'timeout', at });
    return true;
  }

  /** Gives back the time since `closedAt`, during which the game was not open. */
  resumeAfter(closedAt: number): void {
    const at = this.now();
    const ms = at - Math.max(closedAt, this.match.clockSince);
    if (deadlineOf(this.match) !== null && ms > 0) this.record({ type: 'idle', ms, at });
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private immediateAnswer(action: PlayerAction, from: Seat): PlayerAction | null {
    if (this.players[from].kind === 'remote') return null;
    if (action.type === 'takeback') return { type: 'answer-takeback', accept: true };
    if (this.players[from].kind !== 'computer') return null;
    if (action.type === 'janken') return { type: 'janken', hand: this.random.pick(HANDS) };
    return action.type === 'accept' ? { type: 'accept' } : null;
  }

  private record(...actions: Action[]): void {
    this.match = actions.reduce(reduce, this.match);
    this.actions.push(...actions);
    for (const listener of this.listeners) listener();
  }
}
