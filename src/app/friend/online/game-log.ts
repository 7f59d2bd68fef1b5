import type { Seat } from '../../../match/match.js';
import type { GameEvent } from '../../../protocol/online-match.js';
import { afterEvent, type Outbox, type Pending } from './outbox.js';

/** What this device knows of an online game. */
export interface GameLog {
  /** What the server has confirmed. */
  readonly events: readonly GameEvent[];
  readonly outbox: Outbox;
}

/** Gives the same object if there is nothing to change. Another tab may have changed the log first. */
export type LogChange = (log: GameLog) => GameLog;

/** A player's log is stored, and shared by all tabs. A watcher's is in memory. */
export interface LogKeeper {
  read(): GameLog;
  update(change: LogChange): void;
  subscribe(listener: () => void): () => void;
}

export const EMPTY_LOG: GameLog = { events: [], outbox: [] };

/** Takes those of `events`, which follow the first `after`, that the log does not have yet. */
export function withEvents(after: number, events: readonly GameEvent[], seat?: Seat): LogChange {
  return (log) => {
    const fresh = log.events.length < after ? [] : events.slice(log.events.length - after);
    if (fresh.length === 0) return log;
    const outbox = fresh.reduce((left, event) => afterEvent(left, seat ?? 0, event), log.outbox);
    return { events: [...log.events, ...fresh], outbox };
  };
}

/** Adds an action that was chosen with `seen` events known, unless a later one overtakes it. */
export function withPending(seen: number, pending: Pending, seat: Seat): LogChange {
  return (log) => {
    const kept = log.events
      .slice(seen)
      .reduce((left: Outbox, event) => afterEvent(left, seat, event), [pending]);
    return { events: log.events, outbox: [...log.outbox, ...kept] };
  };
}

export function logInMemory(): LogKeeper {
  let log = EMPTY_LOG;
  let listener: (() => void) | undefined;
  return {
    read: () => log,
    update(change) {
      const before = log;
      log = change(log);
      if (log !== before) listener?.();
    },
    subscribe(given) {
      listener = given;
      return () => (listener = undefined);
    },
  };
}
