import type { Random } from '../core/random.js';
import type { Game } from '../games/registry.js';
import type { Action, PlayerAction } from '../match/actions.js';
import {
  deadlineOf,
  HANDS,
  otherSeat,
  SEATS,
  startMatch,
  type BySeat,
  type Match,
  type MatchSettings,
  type Seat,
} from '../match/match.js';
import { reduce } from '../match/reduce.js';
import type { Player, Session } from './session.js';

/** A running clock is checked every second. After a longer silence the page was not running. */
const LONGEST_SILENCE_MS = 2500;

export interface LocalSetup {
  readonly settings: MatchSettings;
  readonly players: BySeat<Player>;
  /** Where play starts, if not at the beginning. It must not change afterwards. */
  readonly game?: Game;
  readonly actions?: readonly Action[];
  readonly random: Random;
  readonly now: () => number;
}

/** A match that this device referees. Only a player elsewhere need be asked for a takeback. */
export class LocalSession implements Session {
  readonly unconfirmed = false;
  readonly now: () => number;
  readonly actions: Action[] = [];
  match: Match;
  players: BySeat<Player>;

  private readonly random: Random;
  private readonly listeners = new Set<() => void>();
  /** By the number of moves played, the clocks as that turn began. */
  private readonly clocksByTurn: Match['clocks'][];
  private checkedAt: number;

  constructor({ settings, game, players, actions = [], random, now }: LocalSetup) {
    this.match = startMatch(settings, game);
    this.clocksByTurn = [this.match.clocks];
    this.players = players;
    this.random = random;
    this.now = now;
    this.checkedAt = now();
    this.record(...actions);
  }

  get lastAction(): Action | undefined {
    return this.actions.findLast(({ type }) => type !== 'idle' && type !== 'set-clocks');
  }

  get waitsForPlayer(): boolean {
    return this.players.some(({ kind }) => kind === 'computer');
  }

  act(seat: Seat, action: PlayerAction): void {
    if (this.checkClock()) return;
    const at = this.now();
    const actions: Action[] = [{ ...action, seat, at }];
    const answer = this.immediateAnswer(action, otherSeat(seat));
    if (answer) actions.push({ ...answer, seat: otherSeat(seat), at });
    if (answer?.type === 'answer-takeback') {
      const clocks = this.clocksByTurn[actions.reduce(reduce, this.match).game.moves.length];
      if (clocks) actions.push({ type: 'set-clocks', clocks, at });
    }
    this.record(...actions);
  }

  skipJanken(): void {
    this.record({ type: 'colors', blackSeat: this.random.pick(SEATS), at: this.now() });
  }

  checkClock(): boolean {
    const awaySince = this.lastRunningAt();
    const at = (this.checkedAt = this.now());
    if (at - awaySince > LONGEST_SILENCE_MS) this.resumeAfter(awaySince);
    const deadline = deadlineOf(this.match);
    if (deadline === null || at < deadline) return false;
    this.record({ type: 'timeout', at });
    return true;
  }

  /** Now, unless the clock has been waiting for a player who is away. */
  lastRunningAt(): number {
    const [at, heardAt] = [this.now(), Math.max(this.checkedAt, this.match.clockSince)];
    return this.waitsForPlayer && at - heardAt > LONGEST_SILENCE_MS ? heardAt : at;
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
    for (const action of actions) {
      this.match = reduce(this.match, action);
      this.actions.push(action);
      if (action.type === 'move')
        this.clocksByTurn[this.match.game.moves.length] = this.match.clocks;
    }
    for (const listener of this.listeners) listener();
  }
}
