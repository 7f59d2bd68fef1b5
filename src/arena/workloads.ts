import { Random } from '../core/random.js';
import type { Game, GameOptions } from '../games/registry.js';

/** Does a little work, and returns how many units of it. */
export type Workload = () => number | Promise<number>;

/** Passed in, so that a benchmark can measure the built library. */
type CreateGame = (options: GameOptions) => Game;

/** Units a CPU second, which a busy machine disturbs less than the clock's time. */
export async function rateOf(work: Workload, cpuMs: number): Promise<number> {
  const before = process.cpuUsage();
  let units = 0;
  let usedMs = 0;
  while (usedMs < cpuMs) {
    units += await work();
    const { user, system } = process.cpuUsage(before);
    usedMs = (user + system) / 1000;
  }
  return (1000 * units) / usedMs;
}

/** Games of 250 random stones on 19×19, the same on every run. */
export function goGames(createGame: CreateGame, count: number): string[][] {
  const random = new Random(1);
  return Array.from({ length: count }, () => {
    const game = createGame({ game: 'go' });
    for (let ply = 0; ply < 250; ply++) game.play(random.pick(game.legalMoves().slice(0, -1)));
    return game.moves;
  });
}

export function replayGo(createGame: CreateGame, games: readonly string[][]): Workload {
  return () => {
    for (const moves of games) {
      const game = createGame({ game: 'go' });
      for (const move of moves) game.play(move);
    }
    return games.reduce((sum, moves) => sum + moves.length, 0);
  };
}

/** One whole game a call, listing the legal moves before each. */
export function randomPlay(createGame: CreateGame, options: GameOptions): Workload {
  const random = new Random(1);
  return () => {
    const game = createGame(options);
    let plies = 0;
    for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
      game.play(random.pick(moves));
      plies++;
    }
    return plies;
  };
}
