// Plays the engine against a peer, one thread each, after `npm run build`:
//   npx tsx bench/strength.ts MATCH [games]
import { GtpPlayer, type Player } from '../src/arena/players.js';
import { progressLine, textReport, type GameSummary } from '../src/arena/report.js';
import { checkChoice } from '../src/core/options.js';
import { Random } from '../src/core/random.js';
import { createEngineClient } from '../src/engine/node/client.js';
import { createGame, type GameOptions } from '../src/games/registry.js';
import { transcriptOf } from '../src/games/transcript.js';
import { kataGoArguments, kataGoNetworkPath, kataGoPath } from '../tools/support/katago.js';
import { joclyPlayer } from './engine/jocly.js';
import {
  gnuGoPlayer,
  metered,
  MOVE_TIMEOUT_MS,
  playGames,
  simplePlayer,
  timedPlayer,
} from './engine/match.js';
import { uctMove } from './engine/uct.js';

const UCT_PLAYOUTS = 5000;

interface Matchup {
  readonly options: GameOptions;
  /** Our time for a move. */
  readonly budgetMs: number;
  readonly games?: number;
  peer(): Promise<Player> | Player;
}

const random = new Random(Date.now());
const go = (size: number): GameOptions => ({ game: 'go', size, rules: 'chinese', komi: 7 });

/** Its second is on the clock, so it needs a core to itself. */
function kataGoPlayer(): Player {
  const words = kataGoArguments(kataGoNetworkPath('b6c96'), {
    maxTime: 1,
    allowResignation: true,
    resignThreshold: -0.95,
    resignConsecTurns: 3,
    searchFactorWhenWinning: 1,
  });
  return new GtpPlayer([kataGoPath(), ...words].join(' '), MOVE_TIMEOUT_MS);
}

const MATCHUPS = {
  'gnugo-9': { options: go(9), budgetMs: 100, peer: gnuGoPlayer },
  'gnugo-19': { options: go(19), budgetMs: 500, games: 20, peer: gnuGoPlayer },
  katago: { options: go(9), budgetMs: 1000, peer: kataGoPlayer },
  jocly: { options: { game: 'margo' }, budgetMs: 250, peer: () => joclyPlayer('Confirmed') },
  uct: {
    options: { game: 'blockgo' },
    budgetMs: 100,
    peer: () =>
      simplePlayer('plain UCT', ({ position }) => uctMove(position, UCT_PLAYOUTS, random)),
  },
  'blockgo-self': {
    options: { game: 'blockgo' },
    budgetMs: 100,
    games: 100,
    peer: async () => timedPlayer(await createEngineClient(), 100),
  },
} satisfies Record<string, Matchup>;

const [name, count] = process.argv.slice(2);
const names = Object.keys(MATCHUPS) as (keyof typeof MATCHUPS)[];
const matchup: Matchup = MATCHUPS[checkChoice('match', name, names)];
const total = Number(count ?? matchup.games ?? 40);
const game = createGame(matchup.options);
const engineClient = await createEngineClient();
await engineClient.prepare(transcriptOf(game));
const ours = timedPlayer(engineClient, matchup.budgetMs, { resigns: name === 'katago' });
const players = [ours, await matchup.peer()].map(metered);
const games: GameSummary[] = [];
for await (const summary of playGames(game.options, players, engineClient, random)) {
  games.push(summary);
  console.error(progressLine(games, total));
  if (games.length >= total) break;
}
console.log(
  textReport(
    players.map((player) => player.described()),
    games,
  ),
);
console.log(`Black won ${games.filter(({ result }) => result.startsWith('B')).length} games.`);
await Promise.all(players.map((player) => player.close()));
