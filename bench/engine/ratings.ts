import { ELO_PER_LOGIT } from '../../src/arena/elo.js';
import type { Random } from '../../src/core/random.js';

/** One game between two players by number; `score` is the first one's, from 0 to 1. */
export type PairResult = readonly [first: number, second: number, score: number];

const RESAMPLES = 200;

/** Bradley–Terry ratings by Zermelo's iteration, with player 0 at 0. */
function fitRatings(players: number, games: readonly PairResult[]): number[] {
  // Half a drawn game for each pair that met keeps a clean sweep finite.
  const pairs = new Map<number, { first: number; second: number; games: number }>();
  const points = Array.from({ length: players }, () => 0);
  for (const [first, second, score] of games) {
    const key = first * players + second;
    const pair = pairs.get(key) ?? { first, second, games: 0.5 };
    const bonus = pairs.has(key) ? 0 : 0.25;
    pairs.set(key, { ...pair, games: pair.games + 1 });
    points[first] += score + bonus;
    points[second] += 1 - score + bonus;
  }
  let strengths = points.map(() => 1);
  for (let round = 0; round < 5000; round++) {
    const exposure = points.map(() => 0);
    for (const { first, second, games: count } of pairs.values()) {
      const share = count / (strengths[first] + strengths[second]);
      exposure[first] += share;
      exposure[second] += share;
    }
    strengths = points.map((won, player) => won / exposure[player]);
  }
  return strengths.map((strength) => ELO_PER_LOGIT * Math.log(strength / strengths[0]));
}

/** Ratings, and the 95% interval of the gap between any two, from resampling the games. */
export function rate(players: number, games: readonly PairResult[], random: Random) {
  const meetings = ([first, second]: PairResult): PairResult[] =>
    games.filter((game) => game[0] === first && game[1] === second);
  const pools = games.map(meetings);
  const resampled = Array.from({ length: RESAMPLES }, () =>
    fitRatings(
      players,
      pools.map((pool) => random.pick(pool)),
    ),
  );
  return {
    ratings: fitRatings(players, games),
    gapInterval(higher: number, lower: number): number[] {
      const gaps = resampled.map((each) => each[higher] - each[lower]).sort((a, b) => a - b);
      return [0.025, 0.975].map((share) => Math.round(gaps[Math.floor(share * RESAMPLES)]));
    },
  };
}
