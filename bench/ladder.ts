// Fits one Elo scale to the levels, after `npm run build`. Go's has GNU Go on it.
//   npx tsx bench/ladder.ts GAME SIZE [games a pairing] [levels, as 1,3,5]
import type { Player } from '../src/arena/players.js';
import { standingOf, type GameSummary } from '../src/arena/report.js';
import { scoreShare } from '../src/arena/elo.js';
import { checkChoice } from '../src/core/options.js';
import { Random } from '../src/core/random.js';
import { TOP_LEVEL } from '../src/engine/levels.js';
import { createEngineClient } from '../src/engine/node/client.js';
import { createGame, GAME_NAMES } from '../src/games/registry.js';
import { capturingMove } from '../tools/support/simple-players.js';
import { gnuGoPlayer, playerAtLevel, playGames, simplePlayer } from './engine/match.js';
import { rate, type PairResult } from './engine/ratings.js';

/** The levels that GNU Go meets, where they are on the ladder. */
const GNU_GO_RIVALS = [9, 10, 11, 12];

const [name, size, perPairing = '20', levelList] = process.argv.slice(2);
const game = checkChoice('game', name, GAME_NAMES);
const sized = { size: Number(size) };
const { options } = createGame(
  game === 'go' ? { game, rules: 'chinese', ...sized } : { game, ...sized },
);
const levels =
  levelList?.split(',').map(Number) ?? Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);
const random = new Random(1);
const engineClient = await createEngineClient({ seed: 1 });

const players = levels.map((level) => playerAtLevel(engineClient, level));
const pairings = levels.flatMap((_, index) =>
  [index - 1, index - 2].filter((other) => other >= 0).map((other) => [index, other]),
);

function enter(player: Player, rivals: number[]): void {
  const met = rivals.filter((level) => levels.includes(level));
  if (met.length === 0) return;
  pairings.push(...met.map((level) => [players.length, levels.indexOf(level)]));
  players.push(player);
}
enter(
  simplePlayer('only captures', (each) => capturingMove(each, random)),
  [1, 2, 3],
);
if (game === 'go') enter(gnuGoPlayer(), GNU_GO_RIVALS);

const results: PairResult[] = [];
for (const [first, second] of pairings) {
  const games: GameSummary[] = [];
  for await (const summary of playGames(
    options,
    [players[first], players[second]],
    engineClient,
    random,
  )) {
    results.push([first, second, scoreShare(standingOf([summary]))]);
    if (games.push(summary) >= Number(perPairing)) break;
  }
  const { wins, draws, losses } = standingOf(games);
  console.error(
    `${players[first].name} against ${players[second].name}: ${wins}–${draws}–${losses}`,
  );
}

const { ratings, gapInterval } = rate(players.length, results, random);
console.log(
  `${results.length} games\n\n| Player | Elo | 95% interval | Above four levels lower |\n|---|---|---|---|`,
);
players.forEach((player, index) => {
  const lower = levels.indexOf(levels[index] - 4);
  const gap = lower < 0 ? '' : gapInterval(index, lower).join(' to ');
  console.log(
    `| ${player.name} | ${Math.round(ratings[index])} | ${gapInterval(index, 0).join(' to ')} | ${gap} |`,
  );
});
await Promise.all(players.map((player) => player.close()));
