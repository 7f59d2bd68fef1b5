import {
  deadlineOf,
  type BySeat,
  type Match,
  type MatchSettings,
  type Seat,
} from '../../../match/match.js';
import { playersFrom, type Player, type Session } from '../../../play/session.js';
import type { GameState } from '../../../protocol/answers.js';
import {
  advance,
  startOnlineMatch,
  type GameEvent,
  type OnlineAction,
  type OnlineMatch,
} from '../../../protocol/online-match.js';
import { api, Refused, type Ticket } from './api.js';
import { Connection, type ConnectionListener } from './connection.js';
import { EMPTY_LOG, withEvents, withPending, type GameLog, type LogKeeper } from './game-log.js';
import { predict, predictAll, type Outbox } from './outbox.js';

export interface RemoteSetup {
  readonly settings: MatchSettings;
  /** A watcher has none. */
  readonly ticket?: Ticket;
  readonly keeper: LogKeeper;
  /** Nobody is looking at the board, so it is enough to ask the server now and then. */
  readonly inBackground?: boolean;
}

/** Refusals that an event on its way will explain. */
const OVERTAKEN = ['stale-version', 'stale-ply'];
const UNSEEN = ['idle', 'greet', 'rematch'];

/** A match that a server referees. An action shows at once, and is sent until it is confirmed. */
export class RemoteSession implements Session, ConnectionListener {
  readonly players: BySeat<Player>;
  readonly ticket?: Ticket;
  /** The events played out. */
  confirmed: OnlineMatch;
  /** The confirmed match with the outbox played on it. */
  match: Match;
  link: 'connecting' | 'live' | 'lost' | 'gone' = 'connecting';
  /** `null` until the server has been heard. */
  joined: boolean | null = null;
  /** Why the last action was refused. */
  refusal: string | null = null;

  private log = EMPTY_LOG;
  private readonly keeper: LogKeeper;
  private readonly connection: Connection;
  private readonly listeners = new Set<() => void>();
  private stopListening?: () => void;
  /** Stands for the request that was sent last. */
  private sent: string | null = null;

  constructor(
    private readonly id: string,
    { settings, ticket, keeper, inBackground = false }: RemoteSetup,
  ) {
    this.ticket = ticket;
    this.keeper = keeper;
    this.players = playersFrom(ticket?.seat);
    this.confirmed = startOnlineMatch(settings);
    this.match = this.confirmed.match;
    this.connection = new Connection(id, this, inBackground);
    this.adopt(keeper.read());
  }

  get events(): readonly GameEvent[] {
    return this.log.events;
  }

  get outbox(): Outbox {
    return this.log.outbox;
  }

  get unconfirmed(): boolean {
    return this.outbox.some(({ action }) => action.type === 'move');
  }

  get isResigning(): boolean {
    return this.outbox.some(({ action }) => action.type === 'resign');
  }

  /** Until it has a move, the server runs the mover's clock. */
  get timedMatch(): Match {
    return this.confirmed.match;
  }

  get lastAction(): Session['lastAction'] {
    const all = [...this.events, ...this.outbox.map(({ action }) => action)];
    return all.findLast(({ type }) => !UNSEEN.includes(type));
  }

  get version(): number {
    return this.confirmed.version;
  }

  get isUrgent(): boolean {
    return this.outbox.length > 0 || deadlineOf(this.match) !== null;
  }

  open(): void {
    this.stopListening = this.keeper.subscribe(() => {
      this.adopt(this.keeper.read());
      this.changed();
    });
    this.connection.open();
  }

  close(): void {
    this.listeners.clear();
    this.stopListening?.();
    this.connection.close();
  }

  now(): number {
    return Date.now() + this.connection.offsetMs;
  }

  act(seat: Seat, chosen: OnlineAction): void {
    if (seat !== this.ticket?.seat || this.link === 'gone') return;
    // Whether time has run out is for the server to say: it may have been down.
    const at = Math.min(this.now(), (deadlineOf(this.match) ?? Infinity) - 1);
    // The server repeats a move as the game writes it.
    const move = predict(this.match, seat, { action: chosen, at }).game.moves.at(-1) ?? '';
    const action = chosen.type === 'move' ? { ...chosen, move } : chosen;
    this.refusal = null;
    this.keeper.update(withPending(this.version, { action, at }, seat));
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  resumeFrom({ version, moves }: GameState, knownWhenAsked: number): number {
    const differs =
      version === this.version && String(moves) !== String(this.timedMatch.game.moves);
    if (version < knownWhenAsked || differs) this.forget();
    this.sent = null;
    return this.version;
  }

  receive(after: number, events: readonly GameEvent[], joined: boolean): void {
    const isNews = joined !== this.joined || this.link !== 'live';
    if (after > this.version || !this.follows(events.slice(this.version - after))) {
      this.forget();
      return this.connection.retry();
    }
    this.joined = joined;
    this.keeper.update(withEvents(after, events, this.ticket?.seat));
    this.link = 'live';
    if (this.outbox.length === 0) this.connection.settled();
    if (isNews) this.changed();
    else void this.send();
  }

  lose(why: 'lost' | 'gone'): void {
    this.link = why;
    this.changed();
  }

  private follows(events: readonly GameEvent[]): boolean {
    try {
      return Boolean(events.reduce(advance, this.confirmed));
    } catch {
      return false;
    }
  }

  /** Plays only the new events, so that a game which has not changed stays the same object. */
  private adopt(log: GameLog): void {
    const { length } = this.events;
    const start = startOnlineMatch(this.match.settings);
    const goesOn = JSON.stringify(log.events.slice(0, length)) === JSON.stringify(this.events);
    const isSame =
      goesOn &&
      log.events.length === length &&
      JSON.stringify(log.outbox) === JSON.stringify(this.outbox);
    if (isSame) return;
    try {
      this.confirmed = goesOn
        ? log.events.slice(length).reduce(advance, this.confirmed)
        : log.events.reduce(advance, start);
      this.log = log;
    } catch {
      // What is stored is damaged, and the server has it all.
      [this.confirmed, this.log] = [start, EMPTY_LOG];
      this.keeper.update(() => EMPTY_LOG);
    }
    this.match = predictAll(this.confirmed.match, this.ticket?.seat ?? 0, this.outbox);
  }

  /** The server's history is not ours, as after it was restored from a backup. Its own counts. */
  private forget(): void {
    this.link = 'connecting';
    this.keeper.update(() => EMPTY_LOG);
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
    void this.send();
  }

  /** Two tabs may both send an action, since the server does it only once. */
  private async send(): Promise<void> {
    const { confirmed, ticket } = this;
    const [pending] = this.outbox;
    const request = (): string => JSON.stringify([this.version, this.outbox[0]]);
    if (!pending || !ticket || this.link !== 'live' || this.sent === request()) return;
    const sent = (this.sent = request());
    const failure = await api.send(this.id, ticket.token, confirmed, pending.action).then(
      () => null,
      (error: Error) => error,
    );
    if (sent !== request()) return;
    if (failure && !(failure instanceof Refused)) return this.connection.retry();
    if (!failure || OVERTAKEN.includes(failure.code)) return this.connection.expectEvent();
    this.refusal = failure.code;
    this.keeper.update(({ events }) => ({ events, outbox: [] }));
  }
}
