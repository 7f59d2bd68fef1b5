import { STATUS_MS, type GameState, type Status } from '../../../protocol/answers.js';
import type { GameEvent } from '../../../protocol/online-match.js';
import { api, Refused } from './api.js';

export interface ConnectionListener {
  /** How many events it has. */
  readonly version: number;
  /** A clock is running, or an action is waiting to be sent. */
  readonly isUrgent: boolean;
  /** Told how the game stands, gives the version after which it wants the events. */
  resumeFrom(state: GameState, knownWhenAsked: number): number;
  /** The events that follow the first `after`. With none, it still says that the server answers. */
  receive(after: number, events: readonly GameEvent[], joined: boolean): void;
  /** `gone`: the server no longer has the game. */
  lose(why: 'lost' | 'gone'): void;
}

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
/** The server allows for this after an outage. */
const LONGEST_URGENT_RETRY_MS = 2000;
const POLL_MS = 5000;
/** A stream can die without a word, as when a phone changes network. */
const SILENCE_MS = 2 * STATUS_MS + 5000;
const ECHO_MS = 5000;

/**
 * Keeps up with one game, whatever the network does. A browser has only six connections to a
 * server, so a game that is out of sight holds no stream, and asks now and then instead.
 */
export class Connection {
  /** The server's clock minus this device's. */
  offsetMs = 0;

  private readonly closing = new AbortController();
  private source?: EventSource;
  private timer?: ReturnType<typeof setTimeout>;
  private round = 0;
  private failures = 0;

  constructor(
    private readonly id: string,
    private readonly listener: ConnectionListener,
    private readonly inBackground: boolean,
  ) {}

  private get polls(): boolean {
    return this.inBackground || document.hidden;
  }

  open(): void {
    const { signal } = this.closing;
    document.addEventListener('visibilitychange', () => void this.connect(), { signal });
    addEventListener('online', () => void this.connect(), { signal });
    void this.connect();
  }

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  /** Something has failed: starts afresh, a little later each time. */
  retry(): void {
    if (this.closing.signal.aborted) return;
    this.hangUp();
    const longest = this.listener.isUrgent ? LONGEST_URGENT_RETRY_MS : LONGEST_RETRY_MS;
    const ms = Math.min(longest, FIRST_RETRY_MS * 2 ** this.failures++);
    // By chance, so that a whole class does not come back in the same instant.
    this.after(ms * (0.5 + Math.random() / 2), () => this.connect());
    this.listener.lose('lost');
  }

  /** The server has answered a request, so the stream is about to bring an event. */
  expectEvent(): void {
    if (!this.closing.signal.aborted)
      this.after(this.source ? ECHO_MS : FIRST_RETRY_MS, () => this.connect());
  }

  /** Nothing is left to send, so the next failure is a first one. */
  settled(): void {
    this.failures = 0;
  }

  private async connect(): Promise<void> {
    this.hangUp();
    const { round } = this;
    try {
      const known = this.listener.version;
      const state = await api.state(this.id);
      if (round !== this.round) return;
      const after = this.listener.resumeFrom(state, known);
      if (this.polls && after === state.version) this.deliver(after, [], state.joined);
      else this.listen(after);
    } catch (error) {
      if (round !== this.round) return;
      if (error instanceof Refused && error.code === 'no-such-game') this.listener.lose('gone');
      else this.retry();
    }
  }

  private listen(after: number): void {
    const source = (this.source = api.events(this.id, after));
    const events: GameEvent[] = [];
    let seen = after;
    let status: Status | undefined;
    const heard = (): void => {
      this.after(SILENCE_MS, () => this.retry());
      if (status && seen >= status.version)
        this.deliver(seen - events.length, events.splice(0), status.joined);
    };
    source.addEventListener('status', ({ data }: MessageEvent<string>) => {
      status = JSON.parse(data) as Status;
      this.offsetMs = status.now - Date.now();
      heard();
    });
    source.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const { version, ...event } = JSON.parse(data);
      events.push(event);
      seen = version;
      heard();
    });
    source.addEventListener('error', () => this.retry());
    heard();
  }

  private deliver(after: number, events: readonly GameEvent[], joined: boolean): void {
    if (this.polls) {
      this.hangUp();
      this.after(POLL_MS, () => this.connect());
    }
    this.listener.receive(after, events, joined);
  }

  private hangUp(): void {
    this.round++;
    this.source?.close();
    this.source = undefined;
    clearTimeout(this.timer);
  }

  private after(ms: number, work: () => unknown): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, ms);
  }
}
