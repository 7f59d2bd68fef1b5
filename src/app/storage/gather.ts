import * as v from 'valibot';
import {
  addPlayer,
  allPlayers,
  currentPlayer,
  looksLike,
  ownKey,
  prefixOf,
  PROFILE,
  PROFILES,
} from './players.js';
import type { Profile } from './players.js';
import { store } from './store.js';

type Value = readonly [key: string, value: unknown];

function profilesIn(values: readonly Value[]): Profile[] {
  return values.flatMap(([key, value]) => {
    const [collection, id] = key.split('/');
    return collection === PROFILES && v.is(PROFILE, value) ? [{ ...value, id }] : [];
  });
}

/** Whether the device has an unnamed player, with something that must not be mixed with another's. */
const isInUse = (): boolean =>
  store.keys().some((key) => ownKey(key) && !/^(choices|today)\//.test(key));

/**
 * An export's values under the keys that they have on this device. Its players are added beside
 * those here, or merged with them. An export that names no player is the current player's.
 * Whoever has used this device without a name is then called `unnamed`.
 */
export function gathered(values: readonly Value[], unnamed: string): Value[] {
  const theirs = profilesIn(values);
  if (theirs.length > 0 && allPlayers().length === 0 && isInUse())
    addPlayer({ name: unnamed, picture: 'star' });
  const ours = allPlayers();
  if (ours.length === 0) return [...values];
  const targetOf = (player: Profile): Profile =>
    ours.find(({ id }) => id === player.id) ??
    ours.find((each) => looksLike(each, player)) ?? { ...player, isFirst: false };
  const moves = theirs.map((from): [Profile | undefined, Profile | undefined] => [
    from,
    targetOf(from),
  ]);
  if (theirs.length === 0) moves.push([undefined, currentPlayer()]);
  const added = theirs.map(targetOf).filter((player) => !ours.includes(player));
  const rest = values.flatMap(([key, value]): Value[] => {
    // Gathering other devices' players leaves this one's settings as they are.
    if (key.startsWith(`${PROFILES}/`) || (theirs.length > 0 && key.startsWith('settings/')))
      return [];
    const [from, to] = moves.find(([owner]) => ownKey(key, owner)) ?? [];
    return [[to ? prefixOf(to) + ownKey(key, from) : key, value]];
  });
  return [...added.map(({ id, ...profile }): Value => [`${PROFILES}/${id}`, profile]), ...rest];
}
