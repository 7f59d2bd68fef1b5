// Reviews games between two weak levels, or records of even games, and asks KataGo whether the marked
// moves are mistakes. Its network is a large one, and not the teacher of ours.
//   npx tsx bench/review.ts [SIZE=19] [GAMES=1 | FILE...]
import { readFileSync } from 'node:fs';
import { createEngineClient } from '../src/engine/node/client.js';
import type { EngineClient } from '../src/engine/engine-client.js';
import { createGame, type Game } from '../src/games/registry.js';
import { transcriptOf } from '../src/games/transcript.js';
import { readRecords, recordFromGame, type GameRecord } from '../src/records/index.js';
import { GameReview } from '../src/review/game-review.js';
import { askKataGo, kataGoNetworkPath } from '../tools/support/katago.js';

const [side = '19', ...sources] = process.argv.slice(2);
const size = Number(side);
const MOST_MOVES = 250;
const LEVEL = 13;
/** In points: what the referee must see lost to confirm a mark, and what it calls a large loss. */
const CONFIRMED = 1.5;
const LARGE = 6;

const cpuSeconds = (): number => Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1e6;

async function playGame(seed: number): Promise<Game> {
  const engineClient = await createEngineClient({ seed, level: LEVEL });
  const game = createGame({ game: 'go', size, rules: 'chinese' });
  while (game.phase === 'playing' && game.moves.length < MOST_MOVES) {
    game.play(
      (await engineClient.choose(transcriptOf(game), { visits: 2, deadAgreed: true })).move,
    );
  }
  await engineClient.close();
  return game;
}

async function* records(): AsyncGenerator<GameRecord> {
  const games = Number(sources[0] ?? 1);
  if (Number.isNaN(games)) yield* sources.flatMap((path) => readRecords(readFileSync(path)));
  for (let seed = 1; seed <= games; seed++) yield recordFromGame(await playGame(seed));
}

async function timedReview(record: GameRecord, engineClient: EngineClient) {
  const review = new GameReview(record);
  const start = cpuSeconds();
  const seconds = new Map<string, number>();
  const onProgress = (): void => {
    if (!seconds.has(review.stage)) seconds.set(review.stage, cpuSeconds() - start);
  };
  await review.run(engineClient, { onProgress });
  return { review, seconds: ['suspects', 'all', 'done'].map((stage) => seconds.get(stage) ?? 0) };
}

/** Each move's loss in the eyes of KataGo's network, and for a marked move its loss against ours. */
function referee({ plies, mistakes }: GameReview): { losses: number[]; marked: number[] } {
  const commands = [`boardsize ${size}`, 'komi 7.5', 'kata-raw-nn 0'];
  for (const { color, move, number } of plies) {
    const better = mistakes.find(({ ply }) => ply.number === number)?.better[0];
    if (better) commands.push(`play ${color} ${better}`, 'kata-raw-nn 0', 'undo');
    commands.push(`play ${color} ${move}`, 'kata-raw-nn 0');
  }
  const answers = askKataGo(kataGoNetworkPath('b28c512'), commands).join('');
  const leads = Array.from(answers.matchAll(/whiteLead (\S+)/g), ([, lead]) => Number(lead));
  const [losses, marked]: number[][] = [[], []];
  let at = 0;
  for (const { color, number } of plies) {
    const isMarked = mistakes.some(({ ply }) => ply.number === number);
    const sign = color === 'white' ? 1 : -1;
    const after = at + (isMarked ? 2 : 1);
    losses.push(sign * (leads[at] - leads[after]));
    if (isMarked) marked.push(sign * (leads[at + 1] - leads[after]));
    at = after;
  }
  return { losses, marked };
}

const totals = { moves: 0, marked: 0, confirmed: 0, explained: 0, large: 0, largeMarked: 0 };
const engineClient = await createEngineClient({ seed: 1 });
for await (const record of records()) {
  const { review, seconds } = await timedReview(record, engineClient);
  const [graph, keyMoves, all] = seconds.map((each) => each.toFixed(1));
  console.error(`CPU seconds: graph ${graph}, key moves ${keyMoves}, all ${all}`);
  const { losses, marked } = referee(review);
  const { plies, mistakes } = review;
  totals.moves += plies.length;
  totals.marked += mistakes.length;
  totals.confirmed += marked.filter((loss) => loss >= CONFIRMED).length;
  totals.explained += mistakes.filter(({ faults }) => faults.length > 0).length;
  totals.large += losses.filter((loss) => loss >= LARGE).length;
  totals.largeMarked += mistakes.filter(({ ply }) => losses[ply.number - 1] >= LARGE).length;
}
await engineClient.close();
console.table(totals);
