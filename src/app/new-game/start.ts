import { createGame } from '../../games/registry.js';
import type { MatchSettings } from '../../match/match.js';
import { go } from '../shell/router.js';
import { newId } from '../storage/collection.js';
import { currentPlayer, type Profile } from '../storage/players.js';
import { savedGames, versionOf, type SavedMatch } from '../storage/saved-games.js';
import { rivalOf, type Choices } from './choices.js';

/** The person who starts the game has seat 0. */
function blackSeatFor({ color }: Choices): MatchSettings['blackSeat'] {
  if (color === 'janken') return color;
  return (color === 'random' ? Math.random() < 0.5 : color === 'black') ? 0 : 1;
}

export function playerHere(player?: Profile): SavedMatch['players'][0] {
  if (!player) return { kind: 'here' };
  const { id, name, picture } = player;
  return { kind: 'here', profile: { id, name, picture } };
}

/** Saves a new game and opens it. */
export function openNewGame(
  game: Pick<SavedMatch, 'settings' | 'players' | 'matchMe'>,
  actions: SavedMatch['actions'] = [],
): void {
  // A game in which nothing happened is not worth a line in My games.
  for (const [id, old] of savedGames.entries()) {
    if (old.actions.length === 0)
      savedGames.update(id, (it) => (it?.actions.length ? it : undefined));
  }
  const [id, now] = [newId(), Date.now()];
  const { settings, players, matchMe } = game;
  const times = { createdAt: now, updatedAt: now, leftAt: now };
  savedGames.set(id, {
    version: versionOf({ players, actions }),
    ...times,
    matchMe,
    players,
    settings,
    actions,
  });
  go(`/play/${id}`);
}

export function startGame(choices: Choices): void {
  const { opponent, level, options, clock, swap, strict } = choices;
  if (opponent === 'friend') return go(`/friend/new/${options.game}`);
  const blackSeat = blackSeatFor(choices);
  openNewGame({
    settings: { options: createGame(options).options, blackSeat, clock, swap, strict },
    players: [
      playerHere(currentPlayer()),
      opponent === 'here' ? playerHere(rivalOf(choices)) : { kind: 'computer', level },
    ],
    matchMe: opponent === 'computer' && level !== 'max' && choices.matchMe,
  });
}
