import * as v from 'valibot';
import { Collection, newId } from './collection.js';
import { store } from './store.js';

// The first player's values have plain keys, as all had before a device could hold several players.
// Any other player's are under `of/ID/`.

export const PICTURE_NAMES = [
  'cat',
  'fish',
  'bird',
  'rabbit',
  'star',
  'moon',
  'sun',
  'flower',
  'tree',
  'apple',
  'boat',
  'rocket',
] as const;
export const LONGEST_NAME = 20;

export const PROFILE = v.object({
  version: v.literal(1),
  createdAt: v.number(),
  updatedAt: v.number(),
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  picture: v.picklist(PICTURE_NAMES),
  isFirst: v.boolean(),
});

export type Profile = v.InferOutput<typeof PROFILE> & { readonly id: string };
export type Look = Pick<Profile, 'name' | 'picture'>;

export const PROFILES = 'player';
/** Which player a new tab starts with. It is not exported. */
export const LAST_CHOSEN = 'device';
const PERSONAL = ['game', 'choices', 'mistake', 'progress', 'attempt', 'today'] as const;

const profiles = new Collection(PROFILES, PROFILE);
const device = new Collection(LAST_CHOSEN, v.object({ version: v.literal(1), id: v.string() }));

let known: Profile[] | undefined;
let chosenId: string | undefined;
profiles.subscribe(() => (known = undefined));

/** In the order in which they were added. None, until someone has been named. */
export function allPlayers(): readonly Profile[] {
  return (known ??= profiles
    .entries()
    .map(([id, profile]) => ({ ...profile, id }))
    .sort((a, b) => a.createdAt - b.createdAt));
}

/** A tab keeps its own until it is reloaded, so a choice in another takes no game away from it. */
export function currentPlayer(): Profile | undefined {
  const all = allPlayers();
  if (all.length === 0) return undefined;
  chosenId ??= device.get('player')?.id ?? all[0].id;
  return all.find(({ id }) => id === chosenId) ?? all[0];
}

export function choosePlayer({ id }: Pick<Profile, 'id'>): void {
  chosenId = id;
  device.set('player', { version: 1, id });
}

/** A child who was added on two tablets has two ids, but one name and picture. */
export const looksLike = (a: { name: string; picture: string }, b: Look): boolean =>
  a.picture === b.picture && a.name.toLowerCase() === b.name.toLowerCase();

/** The first to be named takes over all that is on the device. */
export function addPlayer(look: Look): void {
  const [now, last] = [Date.now(), allPlayers().at(-1)];
  const createdAt = Math.max(now, (last?.createdAt ?? 0) + 1);
  profiles.set(newId(), { version: 1, createdAt, updatedAt: now, ...look, isFirst: !last });
}

export function changePlayer({ id }: Profile, look: Look): void {
  profiles.update(id, (stored) => stored && { ...stored, ...look, updatedAt: Date.now() });
}

export const prefixOf = (player?: Profile): string =>
  !player || player.isFirst ? '' : `of/${player.id}/`;

/** A key without its player's prefix, if it is one of theirs. */
export function ownKey(key: string, player?: Profile): string | undefined {
  const prefix = prefixOf(player);
  const isOwn = PERSONAL.some((name) => key.startsWith(`${prefix}${name}/`));
  return isOwn ? key.slice(prefix.length) : undefined;
}

/** With all that is theirs. False if it could not be done. */
export function removePlayer(player: Profile): Promise<boolean> {
  const keys = [`${PROFILES}/${player.id}`, ...store.keys().filter((key) => ownKey(key, player))];
  return store.updateAll(keys.map((key) => [key, () => undefined]));
}

/** Values of which each player has their own. They are the current player's, unless `of` says. */
export class PersonalCollection<T extends { readonly version: number }> extends Collection<T> {
  constructor(name: (typeof PERSONAL)[number], schema: v.GenericSchema<unknown, T>) {
    super(name, schema);
  }

  of(player: Profile | undefined): Collection<T> {
    return new Collection(prefixOf(player) + this.name, this.schema);
  }

  protected override keyOf(id: string): string {
    return prefixOf(currentPlayer()) + super.keyOf(id);
  }
}
