// Estimates the rank of Go's levels on one board, or that of GNU Go, after `npm run build`.
//   npx tsx bench/ranks.ts SIZE [games a level] [levels, as 6,8,10 | gnugo]
import { readFileSync } from 'node:fs';
import { scoreShare } from '../src/arena/elo.js';
import type { Player } from '../src/arena/players.js';
import { standingOf, type GameSummary } from '../src/arena/report.js';
import { Random } from '../src/core/random.js';
import { loadKataGoNetwork } from '../src/engine/go/net/go-network.js';
import { TOP_LEVEL } from '../src/engine/levels.js';
import { createEngineClient } from '../src/engine/node/client.js';
import { kyuOfLevel, WEAKEST_KYU } from '../src/engine/ranks.js';
import { createGame } from '../src/games/registry.js';
import { kataGoNetworkPath } from '../tools/support/katago.js';
import { gnuGoPlayer, playerAtLevel, playGames } from './engine/match.js';
import { BOT_KYU, rankBot } from './engine/rank-bot.js';
import { fitRanks, type BotGame } from './engine/rank-curve.js';

/** GNU Go's manual puts it here. */
const GNU_GO_KYU = 9;
/** After a pair of games won, the next bot is this many ranks stronger. */
const STEP = 3;
const RESAMPLES = 40;

const [size, perPlayer = '16', chosen] = process.argv.slice(2);
const sides = [Number(size), Number(size)] as const;
const { options } = createGame({ game: 'go', size: sides[0], rules: 'chinese' });
const random = new Random(1);
const engineClient = await createEngineClient({ seed: 1 });
const network = await loadKataGoNetwork(readFileSync(kataGoNetworkPath('b10c128')));

/** Follows the player's results to the bot that it is even with, where a game tells most. */
async function meetBots(player: Player, number: number, firstKyu: number): Promise<BotGame[]> {
  const games: BotGame[] = [];
  for (let wanted = firstKyu; games.length < Number(perPlayer);) {
    const botKyu = Math.min(BOT_KYU.weakest, Math.max(BOT_KYU.strongest, wanted));
    const players = [player, rankBot(botKyu, network, random)];
    const pair: GameSummary[] = [];
    for await (const game of playGames(options, players, engineClient, random, 0)) {
      games.push({ player: number, botKyu, score: scoreShare(standingOf([game])) });
      if (pair.push(game) === 2) break;
    }
    wanted = botKyu - STEP * (2 * scoreShare(standingOf(pair)) - 1);
  }
  const results = games.map(({ botKyu, score }) => `${botKyu}${'-=+'[2 * score]}`);
  console.error(`${player.name}: ${results.join(' ')}`);
  return games;
}

/** Prints each player's rank with its 95% interval, from resampling the games. */
function report(names: readonly string[], games: readonly BotGame[]): number[] {
  const kyus = fitRanks(names.length, games);
  const resampled = Array.from({ length: RESAMPLES }, () =>
    fitRanks(
      names.length,
      games.map(() => random.pick(games)),
    ),
  );
  names.forEach((name, player) => {
    const squares = resampled.reduce((sum, each) => sum + (each[player] - kyus[player]) ** 2, 0);
    const error = 1.96 * Math.sqrt(squares / RESAMPLES);
    console.log(`${name}: ${kyus[player].toFixed(1)} ± ${error.toFixed(1)} kyu`);
  });
  return kyus;
}

/** The bots say nothing of players far weaker or stronger than they are. */
function withinReach(kyus: readonly number[]): number[] {
  const first = kyus.findIndex((kyu) => kyu <= BOT_KYU.weakest + 2);
  return kyus.map((kyu, index) =>
    Math.round(
      index < first
        ? WEAKEST_KYU + ((kyus[first] - WEAKEST_KYU) * index) / first
        : Math.max(BOT_KYU.strongest - 1, kyu),
    ),
  );
}

if (chosen === 'gnugo') {
  const gnuGo = gnuGoPlayer();
  report(['GNU Go'], await meetBots(gnuGo, 0, GNU_GO_KYU));
  await gnuGo.close();
} else {
  const all = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);
  const games: BotGame[] = [];
  for (const level of chosen?.split(',').map(Number) ?? all) {
    const player = playerAtLevel(engineClient, level);
    games.push(...(await meetBots(player, level - 1, kyuOfLevel(level, sides))));
  }
  const kyus = report(
    all.map((level) => `level ${level}`),
    games,
  );
  console.log(`${games.length} games\n${size}: [${withinReach(kyus).join(', ')}],`);
}
await engineClient.close();
