// Plays the engine against a peer, one thread each, after `npm run build`:
//   npx tsx bench/strength.ts MATCH [games]
import type { Player } from '../src/arena/players.js';
import { progressLine, textReport, type GameSummary } from '../src/arena/report.js';
import { checkChoice } from '../src/core/options.js';
import { Random } from '../src/core/random.js';
import { createEngineClient } from '../src/engine/node/client.js';
import { createGame, type GameOptions } from '../src/games/registry.js';
import { transcriptOf } from '../src/games/transcript.js';
import { joclyPlayer } from './engine/jocly.js';
import { KATAGO_JUDGE, kataGoPlayer } from './engine/katago.js';
import {
  clockedPlayer,
  gnuGoPlayer,
  metered,
  playGames,
  simplePlayer,
  timedPlayer,
} from './engine/match.js';
import { releasedPlayer } from './engine/released.js';
import { uctMove } from './engine/uct.js';

const UCT_PLAYOUTS = 5000;
const FIRST_RELEASE = 'a0bad39';

interface Matchup {
  readonly options: GameOptions;
  /** Our time for a move. */
  readonly budgetMs: number;
  readonly games?: number;
  peer(): Promise<Player> | Player;
}

const random = new Random(Date.now());
const go = (size: number): GameOptions => ({ game: 'go', size, rules: 'chinese', komi: 7 });

function againstKataGo(size: number, network: 'b6c96' | 'b10c128'): Matchup {
  const [budgetMs, games] = [500, size === 19 ? 20 : 40];
  const peer = () => kataGoPlayer(network, budgetMs);
  return { options: go(size), budgetMs, games, peer };
}

function againstFirstRelease(game: 'margo' | 'blockgo'): Matchup {
  return { options: { game }, budgetMs: 100, peer: () => releasedPlayer(FIRST_RELEASE, game, 100) };
}

const MATCHUPS = {
  'gnugo-9': { options: go(9), budgetMs: 100, peer: gnuGoPlayer },
  'gnugo-19': { options: go(19), budgetMs: 500, games: 20, peer: gnuGoPlayer },
  'nine-stones': {
    options: { game: 'go', size: 19, rules: 'chinese', handicap: 9 },
    budgetMs: 500,
    games: 20,
    peer: gnuGoPlayer,
  },
  'b6c96-9': againstKataGo(9, 'b6c96'),
  'b6c96-19': againstKataGo(19, 'b6c96'),
  'b10c128-9': againstKataGo(9, 'b10c128'),
  'b10c128-19': againstKataGo(19, 'b10c128'),
  'margo-released': againstFirstRelease('margo'),
  'blockgo-released': againstFirstRelease('blockgo'),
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
// Go divides its time to read a pass, so it has to know its deadline.
const ourPlayer = game.options.game === 'go' ? clockedPlayer : timedPlayer;
const ours = ourPlayer(engineClient, matchup.budgetMs);
const players = [ours, await matchup.peer()].map(metered);
const games: GameSummary[] = [];
for await (const summary of playGames(game.options, players, KATAGO_JUDGE, random)) {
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
