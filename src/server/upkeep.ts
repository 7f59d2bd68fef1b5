import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './log.js';
import { asRefusal } from './refusal.js';
import type { Rooms } from './rooms.js';
import { StoreError, type Store } from './store/store.js';

const DAY_MS = 86_400_000;
/** Small, so that moves get their turn while many games are deleted. */
const DELETED_AT_ONCE = 50;
const QUIET_MS = 10_000;

/** Logs what is not the sender's fault. A database that is away fails everything, so rarely. */
export function faultReporter(log: Log): (error: unknown) => void {
  let quietUntil = 0;
  return (error) => {
    if (!asRefusal(error)) log('error', 'fault', { cause: (error as Error).stack });
    if (!(error instanceof StoreError) || Date.now() < quietUntil) return;
    quietUntil = Date.now() + QUIET_MS;
    log('error', 'database-unavailable', { cause: error.message });
  };
}

/** Runs `work` soon, and again after each rest of `ms`. Resolves when it has stopped. */
export async function repeat(ms: number, signal: AbortSignal, work: () => unknown): Promise<void> {
  const rest = (restMs: number) => sleep(restMs, null, { signal }).catch(() => {});
  for (await rest(0); !signal.aborted; await rest(ms)) await work();
}

/** Deletes the games in which nothing has happened for `days`, and counts them. */
export async function expireGames(
  store: Store,
  rooms: Rooms,
  days: number,
  signal: AbortSignal,
): Promise<number> {
  let count = 0;
  while (!signal.aborted) {
    const ids = await store.deleteIdleSince(Date.now() - days * DAY_MS, DELETED_AT_ONCE);
    for (const id of ids) rooms.gameChanged(id);
    count += ids.length;
    if (ids.length < DELETED_AT_ONCE) break;
    await sleep(1);
  }
  return count;
}
