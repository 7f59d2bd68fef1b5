import { setImmediate } from 'node:timers/promises';
import { SearchService } from '../../src/engine/workers/search-service.js';
import { createGame } from '../../src/games/registry.js';
import { transcriptOf } from '../../src/games/transcript.js';

const LETTERS = 'ABCDEFGHJKLMNOPQRST';

/** A worker's service in this thread. */
export function localService(settings = {}) {
  const service = new SearchService({ level: 'max', seed: 1, ...settings }, setImmediate);
  let id = 0;
  return {
    service,
    choose: (game, order) => service.choose(++id, transcriptOf(game), order),
    async analyze(game, order) {
      const own = ++id;
      await service.beginAnalysis(own, transcriptOf(game), order);
      const { analysis } = await service.report(own, Infinity);
      service.drop(own);
      return analysis;
    },
  };
}

/** X is Black and O is White. */
export function goFromDiagram(diagram, { turn = 'black', ...options } = {}) {
  const rows = diagram
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '))
    .reverse();
  const stones = (mark) =>
    rows.flatMap((row, y) =>
      row.flatMap((cell, x) => (cell === mark ? [LETTERS[x] + (y + 1)] : [])),
    );
  const setup = { black: stones('X'), white: stones('O'), turn };
  return createGame({ game: 'go', size: [rows[0].length, rows.length], setup, ...options });
}

/** Plays to the end and counts with no stone dead. `players` gives each colour's next move. */
export async function playOut(game, players) {
  for (let ply = 0; game.phase === 'playing'; ply++) {
    if (ply > 5000) throw new Error(`No end to ${JSON.stringify(game)}`);
    game.play(await players[game.turn](game));
  }
  if (game.phase === 'counting') game.finish({ dead: [] });
  return game.result.winner;
}

/** The players for `playOut`, with `ours` as `color`. */
export function seated(color, ours, theirs) {
  return color === 'black' ? { black: ours, white: theirs } : { black: theirs, white: ours };
}
