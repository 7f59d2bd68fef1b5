import { colorOfSeat, resultOf, SEATS } from '../../match/match.js';
import { achievementsOf } from '../learn/progress.js';
import { allPlayers, looksLike, type Profile } from '../storage/players.js';
import { matchOf, savedGames, type SavedMatch } from '../storage/saved-games.js';

export interface Results {
  readonly lessons: number;
  readonly problems: number;
  readonly games: Readonly<Record<'won' | 'drawn' | 'lost', number>>;
}

function outcomeFor(saved: SavedMatch, seat: 0 | 1): keyof Results['games'] | undefined {
  const match = matchOf(saved);
  const result = match && resultOf(match);
  if (!match || !result) return undefined;
  return !result.winner ? 'drawn' : result.winner === colorOfSeat(match, seat) ? 'won' : 'lost';
}

/** Whoever starts a game keeps it, and has its first seat. One between two players counts for both. */
function gamesOf(player: Profile | undefined): Results['games'] {
  const games = { won: 0, drawn: 0, lost: 0 };
  for (const keeper of player ? allPlayers() : [undefined]) {
    for (const [, saved] of savedGames.of(keeper).entries()) {
      const [, other] = saved.players;
      const guest = other.kind === 'here' && other.profile;
      const isGuest = player && guest && (guest.id === player.id || looksLike(guest, player));
      // Against someone unnamed on the same device, nobody knows which side was whose.
      const isKeeper = keeper === player && (other.kind === 'computer' || guest);
      const seat = SEATS.find((each) => [isKeeper, isGuest][each]);
      const outcome = seat !== undefined && outcomeFor(saved, seat);
      if (outcome) games[outcome]++;
    }
  }
  return games;
}

export function resultsOf(player: Profile | undefined): Results {
  const achieved = achievementsOf(player);
  const count = (kind: string): number => achieved.filter((it) => it.startsWith(kind)).length;
  return { lessons: count('lesson/'), problems: count('puzzle/'), games: gamesOf(player) };
}
