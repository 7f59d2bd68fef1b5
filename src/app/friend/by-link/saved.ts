import * as v from 'valibot';
import type { MatchSettings, Seat } from '../../../match/match.js';
import { go } from '../../shell/router.js';
import { Collection, newId } from '../../storage/collection.js';
import { readLetter, writeLetter, type Letter } from './format.js';

/** Kept as the link that would bring it back, so that there is one format to keep readable. */
export const linkGames = new Collection(
  'link-game',
  v.object({
    version: v.literal(1),
    createdAt: v.number(),
    updatedAt: v.number(),
    letter: v.string(),
    /** How many of the last actions are in no link that was shown. */
    unsent: v.optional(v.number()),
  }),
);

/** The game with this device's seat. `null` if it is missing or damaged. */
export function savedLetter(id: string): Letter | null {
  const letter = readLetter(linkGames.get(id)?.letter ?? '');
  return typeof letter === 'string' ? null : letter;
}

/** With `before`, only if that is still the stored letter: another tab may have moved the game on. */
export function saveLetter(letter: Letter, change?: { before: string; unsent: number }): void {
  const [updatedAt, text] = [Date.now(), writeLetter(letter)];
  linkGames.update(letter.id, (stored) => {
    if (change && stored?.letter !== change.before) return stored;
    const createdAt = stored?.createdAt ?? updatedAt;
    return { version: 1, createdAt, updatedAt, letter: text, unsent: change?.unsent };
  });
}

export function markSent(id: string): void {
  linkGames.update(id, (stored) => (stored?.unsent ? { ...stored, unsent: 0 } : stored));
}

export function startLinkGame(
  settings: MatchSettings,
  seat: Seat,
  { id = newId(), replace = false } = {},
): void {
  if (!linkGames.get(id)) saveLetter({ id, seat, settings, actions: [] });
  go(`/link-game/${id}`, { replace });
}
