import { clocksAt, phaseOf, resultOf, type Seat } from '../match/match.js';
import { GUEST, type GameState } from '../protocol/answers.js';
import {
  advance,
  startOnlineMatch,
  type GameEvent,
  type OnlineMatch,
} from '../protocol/online-match.js';
import type { StoredGame } from './store/store.js';

export interface Watcher {
  send(version: number, event: GameEvent): void;
  sendStatus(): void;
  close(): void;
}

/** A copy in memory of one stored game, with the streams that follow it. */
export class Room {
  online: OnlineMatch;
  /** The time of the latest event. */
  changedAt: number;
  usedAt = 0;
  /** Set when the database may hold more than this copy does. */
  stale = false;
  /** Who played each move. After a swap, its colour no longer tells. */
  readonly movers: Seat[] = [];
  /** What counts against the limits: moves ever played, and each seat's other actions. */
  readonly spent = { moves: 0, actions: [0, 0] };
  readonly watchers = new Set<Watcher>();

  constructor(public stored: StoredGame) {
    this.online = startOnlineMatch(stored.settings);
    this.changedAt = stored.createdAt;
  }

  get joined(): boolean {
    return this.stored.tokenHashes[GUEST] !== null;
  }

  /** Takes in the game's row as it was just read. */
  update(stored: StoredGame): void {
    const wasJoined = this.joined;
    this.stored = stored;
    if (this.joined !== wasJoined) for (const watcher of this.watchers) watcher.sendStatus();
  }

  /** Takes in an event that is on disk. */
  add(event: GameEvent, online = advance(this.online, event)): void {
    this.online = online;
    this.changedAt = event.at;
    if (event.type === 'move') {
      this.movers[online.match.game.moves.length - 1] = event.seat;
      this.spent.moves++;
    } else if ('seat' in event) {
      this.spent.actions[event.seat]++;
    }
    for (const watcher of this.watchers) watcher.send(online.version, event);
  }

  state(now: number): GameState {
    const { match, version } = this.online;
    const { options, ...settings } = match.settings;
    return {
      options,
      moves: match.game.moves,
      turn: match.game.turn,
      phase: phaseOf(match),
      result: resultOf(match),
      version,
      joined: this.joined,
      blackSeat: match.blackSeat,
      clocks: clocksAt(match, now),
      dead: match.dead,
      settings,
    };
  }
}
