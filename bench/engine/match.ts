import type { Player } from '../../src/cli/match/players.js';
import { Referee } from '../../src/cli/match/referee.js';
import { randomOpening } from '../../src/cli/match/opening.js';
import type { GameSummary } from '../../src/cli/match/report.js';
import { COLORS } from '../../src/core/color.js';
import type { Random } from '../../src/core/random.js';
import type { Thinker } from '../../src/engine/thinker.js';
import type { FilledOptions, Game } from '../../src/games/registry.js';
import { transcriptOf } from '../../src/games/transcript.js';

const OPENING_MOVES = 2;
/** The worker hears that time is up only between slices of its work. */
const REACTION_MS = 8;

/** The players disagree about the rules, so the game counts for neither. */
export class VoidGame extends Error {}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function simplePlayer(
  name: string,
  choose: (game: Game) => Promise<string> | string,
): Player {
  return {
    name,
    choose: async (game) => choose(game),
    deadStones: async () => null,
    async begin() {},
    async hear() {},
    async close() {},
  };
}

/** Thinks for `budgetMs` of the process's CPU time, which a busy machine does not shorten. */
export function timedPlayer(thinker: Thinker, budgetMs: number): Player {
  return simplePlayer(`kokyu at ${budgetMs} ms`, async (game) => {
    const end = cpuMs() + budgetMs - REACTION_MS;
    const time = new AbortController();
    const timer = setInterval(() => cpuMs() >= end && time.abort(), 4);
    const request = { timeMs: 1000 * budgetMs, finish: time.signal };
    const { move } = await thinker
      .choose(transcriptOf(game), request)
      .finally(() => clearInterval(timer));
    return move;
  });
}

/** Adds up the CPU time of a player's moves. */
export function metered(player: Player): Player & { msPerMove(): number } {
  let [spentMs, moves] = [0, 0];
  return {
    ...player,
    async choose(game) {
      const start = cpuMs();
      const move = await player.choose(game);
      spentMs += cpuMs() - start;
      moves++;
      return move;
    },
    msPerMove: () => Math.round(spentMs / moves),
  };
}

/** Games in pairs, each pair from one random opening with the colours changed over. */
export async function* playGames(
  options: FilledOptions,
  [first, second]: readonly Player[],
  thinker: Thinker,
  random: Random,
): AsyncGenerator<GameSummary> {
  for (;;) {
    const opening = randomOpening(options, OPENING_MOVES, random);
    for (const color of COLORS) {
      const [black, white] = color === 'black' ? [first, second] : [second, first];
      try {
        const referee = new Referee(options, { black, white }, thinker, () => {});
        const { game, result, note } = await referee.run(opening);
        yield { color, result, note, moves: game.moves.length };
      } catch (error) {
        if (!(error instanceof VoidGame)) throw error;
        console.error(`A void game: ${error.message}`);
      }
    }
  }
}
