// Plays the engine against a peer, on one thread, after `npm run build`:
//   npx tsx bench/strength.ts jocly [games] [Jocly's level]   Margo 7×7 at 0.25 s a move
//   npx tsx bench/strength.ts uct [games]                     BlockGo at 0.1 s a move
//   npx tsx bench/strength.ts self [games]                    BlockGo, to see how Black fares
import type { Player } from '../src/cli/match/players.js';
import { progressLine, textReport, type GameSummary } from '../src/cli/match/report.js';
import { checkChoice } from '../src/core/options.js';
import { Random } from '../src/core/random.js';
import { createThinker } from '../src/engine/node/thinker.js';
import { createGame } from '../src/games/registry.js';
import { transcriptOf } from '../src/games/transcript.js';
import { joclyPlayer } from './engine/jocly.js';
import { metered, playGames, simplePlayer, timedPlayer } from './engine/match.js';
import { uctMove } from './engine/uct.js';

const UCT_PLAYOUTS = 5000;

const [name, total = '40', joclyLevel = 'Confirmed'] = process.argv.slice(2);
const peer = checkChoice('peer', name, ['jocly', 'uct', 'self']);
const random = new Random(Date.now());
const thinker = await createThinker();
const game = createGame({ game: peer === 'jocly' ? 'margo' : 'blockgo' });
const budgetMs = peer === 'jocly' ? 250 : 100;

const PEERS: Record<typeof peer, () => Promise<Player> | Player> = {
  jocly: () => joclyPlayer(joclyLevel),
  uct: () => simplePlayer('plain UCT', ({ position }) => uctMove(position, UCT_PLAYOUTS, random)),
  self: async () => timedPlayer(await createThinker(), budgetMs),
};

await thinker.prepare(transcriptOf(game));
const players = [timedPlayer(thinker, budgetMs), await PEERS[peer]()].map(metered);
const games: GameSummary[] = [];
for await (const summary of playGames(game.options, players, thinker, random)) {
  games.push(summary);
  console.error(progressLine(games, Number(total)));
  if (games.length >= Number(total)) break;
}
const names = players.map((player) => `${player.name} (${player.msPerMove()} CPU ms a move)`);
console.log(textReport(names, games));
console.log(
  `Black won ${games.filter(({ result }) => result.startsWith('B')).length} of the games.`,
);
