import * as v from 'valibot';
import type { Match, MatchSettings } from '../../../match/match.js';
import {
  advance,
  startOnlineMatch,
  type GameEvent,
  type OnlineMatch,
} from '../../../protocol/online-match.js';
import { Collection } from '../../storage/collection.js';
import type { Ticket } from './api.js';
import { EMPTY_LOG, type LogKeeper } from './game-log.js';
import { predictAll, type Pending } from './outbox.js';

/** The settings and events are checked by playing them again. */
const replayed = <T>() => v.custom<T>((value) => typeof value === 'object' && value !== null);

const ONLINE_GAME = v.object({
  version: v.literal(1),
  createdAt: v.number(),
  updatedAt: v.number(),
  ticket: v.object({ seat: v.picklist([0, 1]), token: v.string() }),
  /** The link to share, until someone has joined. */
  invitation: v.nullable(v.string()),
  /** The server has said that it no longer has the game. */
  isGone: v.optional(v.boolean()),
  settings: replayed<MatchSettings>(),
  events: v.pipe(v.array(replayed<GameEvent>()), v.readonly()),
  outbox: v.pipe(v.array(replayed<Pending>()), v.readonly()),
});

export type OnlineGame = v.InferOutput<typeof ONLINE_GAME>;

/** The games in which this device has a seat, by the server's id. They outlive the server's copy. */
export const onlineGames = new Collection('online-game', ONLINE_GAME);

/** Kept from before a join is sent, so that a lost answer does not lose the seat. */
export const joinKeys = new Collection(
  'join-key',
  v.object({ version: v.literal(1), key: v.string() }),
);

export function saveSeat(
  id: string,
  ticket: Ticket,
  settings: MatchSettings,
  invitation: string | null = null,
): void {
  const now = Date.now();
  const times = { createdAt: now, updatedAt: now };
  const fresh = { version: 1, ...times, ticket, invitation, settings, ...EMPTY_LOG } as const;
  onlineGames.update(id, (stored) => stored ?? fresh);
}

export function storedLog(id: string): LogKeeper {
  return {
    read: () => onlineGames.get(id) ?? EMPTY_LOG,
    update(change) {
      const updatedAt = Date.now();
      onlineGames.update(id, (stored) => {
        const log = stored && change(stored);
        return stored && log !== stored ? { ...stored, ...log, updatedAt } : stored;
      });
    },
    subscribe: (listener) => onlineGames.subscribe((changed) => changed === id && listener()),
  };
}

const replays = new WeakMap<OnlineGame, OnlineMatch | null>();

/** `null` if the events do not make a game. */
export function replayEvents(saved: OnlineGame): OnlineMatch | null {
  if (!replays.has(saved)) {
    try {
      replays.set(saved, saved.events.reduce(advance, startOnlineMatch(saved.settings)));
    } catch {
      replays.set(saved, null);
    }
  }
  return replays.get(saved) ?? null;
}

export function matchWithOutbox(saved: OnlineGame): Match | null {
  const confirmed = replayEvents(saved);
  return confirmed && predictAll(confirmed.match, saved.ticket.seat, saved.outbox);
}
