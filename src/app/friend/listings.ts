import { replayMatch } from '../../match/reduce.js';
import type { Listing } from '../storage/saved-games.js';
import { words } from '../words/words.js';
import { linkGames, savedLetter } from './by-link/saved.js';
import { joinKeys, matchWithOutbox, onlineGames } from './online/saved.js';

/** The lines of My games for games with a friend elsewhere. */
export function friendListings(): Listing[] {
  const opponent = words().sheet.opponents.friend;
  const online = onlineGames.entries().map(([id, saved]) => ({
    href: `#/friend/${id}`,
    updatedAt: saved.updatedAt,
    opponent,
    seat: saved.ticket.seat,
    isLive: true,
    standing: saved.isGone
      ? ('gone' as const)
      : saved.invitation
        ? ('inviting' as const)
        : undefined,
    match: () => matchWithOutbox(saved),
    remove() {
      onlineGames.delete(id);
      joinKeys.delete(id);
    },
  }));
  const byLink = linkGames.entries().map(([id, { updatedAt }]) => ({
    href: `#/link-game/${id}`,
    updatedAt,
    opponent,
    get seat() {
      return savedLetter(id)?.seat;
    },
    match() {
      const letter = savedLetter(id);
      return letter && replayMatch(letter.settings, letter.actions);
    },
    remove: () => linkGames.delete(id),
  }));
  return [...online, ...byLink];
}
