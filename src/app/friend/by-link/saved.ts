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
  }),
);

/** The game with this device's seat. `null` if it is missing or damaged. */
export function savedLetter(id: string): Letter | null {
  const letter = readLetter(linkGames.get(id)?.letter ?? '');
  return typeof letter === 'string' ? null : letter;
}

export function saveLetter(letter: Letter): void {
  const updatedAt = Date.now();
  const createdAt = linkGames.get(letter.id)?.createdAt ?? updatedAt;
  linkGames.set(letter.id, { version: 1, createdAt, updatedAt, letter: writeLetter(letter) });
}

export function startLinkGame(settings: MatchSettings, seat: Seat, { replace = false } = {}): void {
  const id = newId();
  saveLetter({ id, seat, settings, actions: [] });
  go(`/link-game/${id}`, { replace });
}
