import rate from 'glicko2-lite';
import type { GameName } from '../../games/registry.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import type { Attempt } from './attempts.js';

const BEGINNER = { rating: 900, rd: 250, vol: 0.06 };
/** How unsure a built-in puzzle's rating is. A file's problem is taken for an even match, but barely. */
const DEVIATIONS = { rated: 120, unrated: 600 };

/** A level of the computer is worth about this much more than the one below. */
export const ratingOfPuzzle = ({ level }: Puzzle): number => 600 + 70 * level;

/** The player's Glicko-2 rating in a game, after each of their first tries. */
export function ratingHistory(
  all: readonly Attempt[],
  game: GameName,
): { at: number; value: number }[] {
  const tries = all.flatMap((attempt) => (attempt.game === game && attempt.first) || []);
  let player = BEGINNER;
  return tries
    .sort((a, b) => a.at - b.at)
    .map(({ at, isRight, rating }) => {
      const deviation = DEVIATIONS[rating === undefined ? 'unrated' : 'rated'];
      player = rate(player.rating, player.rd, player.vol, [
        [rating ?? player.rating, deviation, +isRight],
      ]);
      return { at, value: player.rating };
    });
}

export const ratingIn = (all: readonly Attempt[], game: GameName): number =>
  ratingHistory(all, game).at(-1)?.value ?? BEGINNER.rating;
