// Keeps the stored online games up with the server, whichever screen is open.
import { resultOf } from '../../../match/match.js';
import { rematchSettings } from '../../../protocol/online-match.js';
import { onlineGames, replayEvents, saveSeat, storedLog, type OnlineGame } from './saved.js';
import { RemoteSession } from './session.js';

/** Each costs a request now and then. */
const MOST_FOLLOWED = 20;

const followed = new Map<string, RemoteSession>();
let onScreen: string | null = null;
let listsShown = 0;

/** A session in this device's seat. What it learns is stored. */
export function playerSession(id: string, saved: OnlineGame, inBackground = false): RemoteSession {
  const { settings, ticket } = saved;
  const session = new RemoteSession(id, { settings, ticket, keeper: storedLog(id), inBackground });
  let { next: savedNext } = session.confirmed;
  session.subscribe(() => {
    const { joined, link, confirmed } = session;
    onlineGames.update(id, (stored) => {
      if (stored?.invitation && joined) return { ...stored, invitation: null };
      const isGone = link === 'gone' || (link !== 'live' && stored?.isGone);
      return stored && Boolean(isGone) !== Boolean(stored.isGone)
        ? { ...stored, isGone: isGone || undefined }
        : stored;
    });
    if (!confirmed.next || confirmed.next === savedNext) return;
    savedNext = confirmed.next;
    saveSeat(confirmed.next, ticket, rematchSettings(confirmed.match));
  });
  return session;
}

/** An unsent action is always followed up. Other games are, while a list shows whose turn it is. */
function needsFollowing(saved: OnlineGame): boolean {
  if (saved.isGone) return false;
  if (saved.outbox.length > 0) return true;
  const known = listsShown > 0 && replayEvents(saved);
  if (!known) return false;
  return !resultOf(known.match) || (known.wantsRematch[saved.ticket.seat] && !known.next);
}

function review(): void {
  const wanted = new Map(
    onlineGames
      .entries()
      .sort(([, a], [, b]) => b.updatedAt - a.updatedAt)
      .filter(
        ([id, saved], index) =>
          id !== onScreen &&
          (index < MOST_FOLLOWED || saved.outbox.length > 0) &&
          needsFollowing(saved),
      ),
  );
  for (const [id, session] of followed) {
    if (wanted.has(id)) continue;
    session.close();
    followed.delete(id);
  }
  for (const [id, saved] of wanted) {
    if (followed.has(id)) continue;
    followed.set(id, playerSession(id, saved, true));
    followed.get(id)?.open();
  }
}

export function startSync(): void {
  // Later, so that a session is not closed before it has dealt with the change that ends its work.
  let timer: ReturnType<typeof setTimeout>;
  onlineGames.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(review);
  });
  review();
}

/** The game on the screen has a session of its own. */
export function enterGame(id: string): void {
  onScreen = id;
  review();
}

export function leaveGame(id: string): void {
  if (onScreen === id) onScreen = null;
  review();
}

/** For a screen that lists games: they are kept up to date while it is open. */
export const followWhileShown = {
  hostConnected: (): void => (listsShown++, review()),
  hostDisconnected: (): void => (listsShown--, review()),
};
