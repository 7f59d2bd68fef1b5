import { createEngine } from '../engine/node/index.js';
import type { Engine } from '../engine/types.js';
import { createGame, type GameName, type GameOptions } from '../games/registry.js';
import { playAll } from '../games/restore.js';
import { readRecords, recordFromGame, writeSgf } from '../records/index.js';
import { goGames, randomPlay, rateOf, replayGo, type Workload } from '../arena/workloads.js';

interface Measure {
  readonly label: string;
  readonly unit: string;
  readonly work: Workload;
}

function readSgf(games: readonly string[][]): Workload {
  const records = games.map((moves) => {
    const game = createGame({ game: 'go' });
    playAll(game, moves);
    return recordFromGame(game);
  });
  const text = writeSgf(records);
  return () => (readRecords(text), text.length);
}

/** Each call searches another opening, so that nothing comes from the last one's tree. */
function search(engine: Engine, options: GameOptions, timeMs: number): Workload {
  let opening = 0;
  return async () => {
    const game = createGame(options);
    const moves = game.legalMoves();
    game.play(moves[opening++ % moves.length]);
    let visits = 0;
    for await (const analysis of engine.analyze(game, { timeMs })) visits = analysis.visits;
    return visits;
  };
}

/** The keys are those of the JSON, and so stay as they are. */
function measures(engine: Engine, ms: number): Record<string, Measure> {
  const games = goGames(createGame, 20);
  const moves = (label: string, work: Workload): Measure => ({ label, unit: 'moves', work });
  const visits = (board: string, options: GameOptions): Measure => ({
    label: `searching ${board}`,
    unit: 'visits',
    work: search(engine, options, Math.ceil(ms / 2)),
  });
  const byGame: Record<GameName, Record<string, Measure>> = {
    go: {
      goReplay: moves('replaying Go 19×19', replayGo(createGame, games)),
      sgfRead: { label: 'reading SGF', unit: 'bytes', work: readSgf(games) },
      go9Search: visits('Go 9×9', { game: 'go', size: 9 }),
      go19Search: visits('Go 19×19', { game: 'go' }),
    },
    margo: {
      margoRandom: moves('random Margo 7×7', randomPlay(createGame, { game: 'margo' })),
      margoSearch: visits('Margo 7×7', { game: 'margo' }),
    },
    blockgo: {
      blockGoRandom: moves('random BlockGo', randomPlay(createGame, { game: 'blockgo' })),
      blockGoSearch: visits('BlockGo', { game: 'blockgo' }),
    },
  };
  return Object.assign({}, ...Object.values(byGame));
}

export async function bench({ json, ms }: { json?: boolean; ms: number }): Promise<void> {
  const engine = await createEngine({ threads: 1 });
  const figures: Record<string, { unit: string; perSecond: number }> = {};
  try {
    for (const [key, { label, unit, work }] of Object.entries(measures(engine, ms))) {
      if (json) console.error(`${label}…`);
      // The first part warms the code up.
      await rateOf(work, ms / 4);
      const perSecond = Math.round(await rateOf(work, ms));
      figures[key] = { unit, perSecond };
      if (!json)
        console.log(
          `${label.padEnd(20)}${perSecond.toLocaleString('en').padStart(12)} ${unit} a CPU second`,
        );
    }
  } finally {
    await engine.close();
  }
  if (json) console.log(JSON.stringify(figures));
}
