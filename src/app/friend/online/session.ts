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
import { afterEvent, predict, type Outbox, type Pending } from './outbox.js';
import { replayEvents } from './saved.js';

export interface RemoteSetup {
  readonly settings: MatchSettings;
  /** A watcher has none. */
  readonly ticket?: Ticket;
  readonly events?: readonly GameEvent[];
  readonly outbox?: Outbox;
}

/** Refusals that an event on its way will explain. */
const OVERTAKEN = ['stale-version', 'stale-ply'];

/** A match that a server referees. An action shows at once, and is sent until it is confirmed. */
export class RemoteSession implements Session, ConnectionListener {
  readonly players: BySeat<Player>;
  readonly ticket?: Ticket;
  /** What the server has confirmed. */
  events: readonly GameEvent[];
  confirmed: OnlineMatch;
  outbox: Outbox;
  /** The confirmed match with the outbox played on it. */
  match: Match;
  link: 'connecting' | 'live' | 'lost' | 'gone' = 'connecting';
  /** `null` until the server has been heard. */
  joined: boolean | null = null;
  /** Why the last action was refused. */
  refusal: string | null = null;

  private readonly connection: Connection;
  private readonly listeners = new Set<() => void>();
  private sent: { readonly pending: Pending; readonly confirmed: OnlineMatch } | null = null;

  constructor(
    private readonly id: string,
    { settings, ticket, events = [], outbox = [] }: RemoteSetup,
  ) {
    const confirmed = replayEvents({ settings, events });
    this.ticket = ticket;
    this.players = playersFrom(ticket?.seat);
    this.confirmed = confirmed ?? startOnlineMatch(settings);
    this.events = confirmed ? events : [];
    this.outbox = confirmed ? outbox : [];
    this.match = this.predicted();
    this.connection = new Connection(id, this);
  }

  get unconfirmed(): boolean {
    return this.outbox.some(({ action }) => action.type === 'move');
  }

  open(): void {
    this.connection.open();
  }

  close(): void {
    this.listeners.clear();
    this.connection.close();
  }

  now(): number {
    return Date.now() + this.connection.offsetMs;
  }

  act(seat: Seat, chosen: OnlineAction): void {
    if (seat !== this.ticket?.seat || this.link === 'gone') return;
    // Whether time has run out is for the server to say: it may have been down.
    const at = Math.min(this.now(), (deadlineOf(this.match) ?? Infinity) - 1);
    this.match = predict(this.match, seat, { action: chosen, at });
    // The server repeats a move as the game writes it.
    const move = this.match.game.moves.at(-1) ?? '';
    const action = chosen.type === 'move' ? { ...chosen, move } : chosen;
    this.outbox = [...this.outbox, { action, at }];
    this.refusal = null;
    this.changed();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  resumeFrom({ version, moves }: GameState): number {
    const { confirmed } = this;
    const differs =
      version === confirmed.version && String(moves) !== String(confirmed.match.game.moves);
    if (version < confirmed.version || differs) this.forget();
    this.sent = null;
    return this.confirmed.version;
  }

  receive(events: readonly GameEvent[], joined: boolean): void {
    try {
      this.take(events);
    } catch {
      this.forget();
      return this.connection.retry();
    }
    if (this.outbox.length === 0) this.connection.settled();
    if (events.length === 0 && joined === this.joined && this.link === 'live')
      return void this.send();
    this.joined = joined;
    this.link = 'live';
    this.changed();
  }

  lose(why: 'lost' | 'gone'): void {
    this.link = why;
    this.changed();
  }

  private take(events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    const { ticket } = this;
    this.confirmed = events.reduce(advance, this.confirmed);
    this.events = [...this.events, ...events];
    if (ticket)
      this.outbox = events.reduce(
        (left, event) => afterEvent(left, ticket.seat, event),
        this.outbox,
      );
    this.match = this.predicted();
  }

  /** The server's history is not ours, as after it was restored from a backup. Its own counts. */
  private forget(): void {
    this.confirmed = startOnlineMatch(this.confirmed.match.settings);
    this.match = this.confirmed.match;
    this.events = [];
    this.outbox = [];
    this.link = 'connecting';
  }

  private predicted(): Match {
    const { confirmed, ticket, outbox } = this;
    try {
      return outbox.reduce(
        (match, pending) => predict(match, ticket?.seat ?? 0, pending),
        confirmed.match,
      );
    } catch {
      // The server is about to refuse it too.
      return confirmed.match;
    }
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
    void this.send();
  }

  private async send(): Promise<void> {
    const { confirmed, ticket, sent } = this;
    const [pending] = this.outbox;
    if (!pending || !ticket || this.link !== 'live') return;
    if (sent?.pending === pending && sent.confirmed === confirmed) return;
    this.sent = { pending, confirmed };
    const failure = await api.send(this.id, ticket.token, confirmed, pending.action).then(
      () => null,
      (error: Error) => error,
    );
    if (this.outbox[0] !== pending || this.confirmed !== confirmed) return;
    if (failure && !(failure instanceof Refused)) return this.connection.retry();
    if (!failure || OVERTAKEN.includes(failure.code)) return this.connection.expectEvent();
    this.refusal = failure.code;
    this.outbox = [];
    this.match = confirmed.match;
    this.changed();
  }
}
