import * as v from 'valibot';
import type { MatchSettings } from '../../../match/match.js';
import {
  advance,
  startOnlineMatch,
  type GameEvent,
  type OnlineMatch,
} from '../../../protocol/online-match.js';
import { Collection } from '../../storage/collection.js';
import type { Ticket } from './api.js';
import type { Pending } from './outbox.js';

/** The settings and events are checked by playing them again. */
const replayed = <T>() => v.custom<T>((value) => typeof value === 'object' && value !== null);

const ONLINE_GAME = v.object({
  version: v.literal(1),
  createdAt: v.number(),
  updatedAt: v.number(),
  ticket: v.object({ seat: v.picklist([0, 1]), token: v.string() }),
  /** The link to share, until someone has joined. */
  invitation: v.nullable(v.string()),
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
  if (onlineGames.get(id)) return;
  const now = Date.now();
  const times = { createdAt: now, updatedAt: now };
  onlineGames.set(id, {
    version: 1,
    ...times,
    ticket,
    invitation,
    settings,
    events: [],
    outbox: [],
  });
}

/** `null` if the events do not make a game. */
export function replayEvents({
  settings,
  events,
}: Pick<OnlineGame, 'settings' | 'events'>): OnlineMatch | null {
  try {
    return events.reduce(advance, startOnlineMatch(settings));
  } catch {
    return null;
  }
}
