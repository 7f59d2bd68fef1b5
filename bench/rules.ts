// The rules through the public interface, beside @sabaki/go-board and Jocly.
// Build first, then: npx tsx bench/rules.ts
import { createRequire } from 'node:module';
import { goGames, randomPlay, rateOf, replayGo, type Workload } from '../src/arena/workloads.js';
import { Random } from '../src/core/random.js';
import { loadJocly } from './jocly.js';

type Vertex = [number, number];

interface SabakiBoard {
  parseVertex(name: string): Vertex;
  makeMove(sign: number, at: Vertex, checks: Record<string, boolean>): SabakiBoard;
}

// The built library, since tsx slows the source down with code of its own.
const built = new URL('../dist/index.js', import.meta.url).href;
const { createGame }: typeof import('../src/index.js') = await import(built);
const Sabaki: { fromDimensions(size: number): SabakiBoard } = createRequire(import.meta.url)(
  '@sabaki/go-board',
);

const ROUNDS = 5;
const ROUND_MS = 1000;

/** Its points are parsed beforehand, where ours are parsed in the time measured. */
function sabakiReplay(games: string[][]): Workload {
  const empty = Sabaki.fromDimensions(19);
  const parsed = games.map((moves) => moves.map((move) => empty.parseVertex(move)));
  const checks = { preventSuicide: true, preventOverwrite: true, preventKo: true };
  return () => {
    for (const moves of parsed) {
      moves.reduce(
        (board, at, ply) => board.makeMove(ply % 2 ? -1 : 1, at, checks),
        Sabaki.fromDimensions(19),
      );
    }
    return parsed.flat().length;
  };
}

function joclyRandom(): Workload {
  const [jocly, random] = [loadJocly(), new Random(1)];
  return async () => {
    const match = await jocly.createMatch('margo7');
    for (let plies = 0; ; plies++) {
      const moves = await match.getPossibleMoves();
      if (moves.length === 0) return plies;
      await match.applyMove(random.pick(moves));
    }
  };
}

async function compare(
  label: string,
  ours: Workload,
  peer: string,
  theirs: Workload,
): Promise<void> {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push([await rateOf(ours, ROUND_MS), await rateOf(theirs, ROUND_MS)]);
  }
  const warm = rounds.slice(1).sort((a, b) => a[0] / a[1] - b[0] / b[1]);
  const [we, they] = warm[ROUNDS >> 1];
  const rates = `${Math.round(we)} moves/s, ${peer} ${Math.round(they)}`;
  console.log(`${label}: ${rates}: ${(we / they).toFixed(0)} times as fast`);
}

const games = goGames(createGame, 20);
await compare(
  'Replaying 19×19',
  replayGo(createGame, games),
  '@sabaki/go-board',
  sabakiReplay(games),
);
await compare(
  'Random 7×7 Margo',
  randomPlay(createGame, { game: 'margo' }),
  'Jocly',
  joclyRandom(),
);
