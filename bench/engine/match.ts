import { GtpPlayer, type Player } from '../../src/arena/players.js';
import type { Judge } from '../../src/arena/final-count.js';
import { Referee } from '../../src/arena/referee.js';
import { randomOpening } from '../../src/arena/opening.js';
import type { GameSummary } from '../../src/arena/report.js';
import { COLORS } from '../../src/core/color.js';
import type { Random } from '../../src/core/random.js';
import type { EngineClient, Request } from '../../src/engine/engine-client.js';
import type { FilledOptions, Game } from '../../src/games/registry.js';
import { transcriptOf } from '../../src/games/transcript.js';
import { gnuGoPath } from '../../tools/support/programs.js';

const OPENING_MOVES = 2;
/** How long a move may take before the player is thought to hang. */
export const MOVE_TIMEOUT_MS = 600_000;
/** The worker hears that time is up only between slices of its work. */
const REACTION_MS = 8;

/** The players disagree about the rules, so the game counts for neither. */
export class VoidGame extends Error {}

function cpuMs(): number {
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
    async observe() {},
    async close() {},
  };
}

function enginePlayer(
  name: string,
  engineClient: EngineClient,
  request: Request,
  resigns: boolean,
): Player {
  return simplePlayer(name, async (game) => {
    const choice = await engineClient.choose(transcriptOf(game), { ...request, deadAgreed: true });
    return resigns && choice.hopeless ? 'resign' : choice.move;
  });
}

export function playerAtLevel(engineClient: EngineClient, level: number): Player {
  // An opponent that reads will not throw a large lead away, and the rest is slow.
  const resigns = level > 12;
  return enginePlayer(`level ${level}`, engineClient, { level, timeMs: MOVE_TIMEOUT_MS }, resigns);
}

/** Is told its time by the clock, as a peer in another process is. */
export function clockedPlayer(engineClient: EngineClient, timeMs: number): Player {
  return enginePlayer(`kokyu at ${timeMs} ms`, engineClient, { timeMs }, true);
}

/** Thinks for `budgetMs` of the process's CPU time, which a busy machine does not shorten. */
export function timedPlayer(engineClient: EngineClient, budgetMs: number): Player {
  return simplePlayer(`kokyu at ${budgetMs} ms`, async (game) => {
    const end = cpuMs() + budgetMs - REACTION_MS;
    const time = new AbortController();
    const timer = setInterval(() => cpuMs() >= end && time.abort(), 4);
    const request = { timeMs: 1000 * budgetMs, finish: time.signal };
    const { move } = await engineClient
      .choose(transcriptOf(game), request)
      .finally(() => clearInterval(timer));
    return move;
  });
}

export function gnuGoPlayer(): Player {
  return new GtpPlayer(`${gnuGoPath()} --mode gtp --level 10 --chinese-rules`, MOVE_TIMEOUT_MS);
}

/** Adds up the time of a player's moves: this process's CPU time, or another's on the clock. */
export function metered(player: Player): Player & { described(): string } {
  const [now, unit] = player instanceof GtpPlayer ? [Date.now, 'ms'] : [cpuMs, 'CPU ms'];
  const choose = player.choose.bind(player);
  let [spentMs, moves] = [0, 0];
  return Object.assign(player, {
    async choose(game: Game) {
      const start = now();
      const move = await choose(game);
      spentMs += now() - start;
      moves++;
      return move;
    },
    described: () => `${player.name} (${Math.round(spentMs / moves)} ${unit} a move)`,
  });
}

/**
 * Games in pairs, each pair from one random opening with the colours changed over. With handicap
 * stones there is no such opening, and the first player gives them in every game.
 */
export async function* playGames(
  options: FilledOptions,
  [first, second]: readonly Player[],
  judge: Judge,
  random: Random,
  randomMoves = OPENING_MOVES,
): AsyncGenerator<GameSummary> {
  const givesStones = options.game === 'go' && options.handicap > 0;
  for (;;) {
    const opening = randomOpening(options, givesStones ? 0 : randomMoves, random);
    for (const color of givesStones ? (['white'] as const) : COLORS) {
      const [black, white] = color === 'black' ? [first, second] : [second, first];
      try {
        const referee = new Referee(options, { black, white }, judge, () => {});
        const { game, result, note } = await referee.run(opening);
        yield { color, result, note, moves: game.moves.length };
      } catch (error) {
        if (!(error instanceof VoidGame)) throw error;
        console.error(`A void game: ${error.message}`);
      }
    }
  }
}
