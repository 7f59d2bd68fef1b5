// Visits a CPU second with KataGo's b6c96: our search and kernels beside KataGo's own, one thread each.
import { execFileSync } from 'node:child_process';
import { createGame } from '../src/index.js';
import { kataGoArguments, kataGoNetworkPath, kataGoPath } from '../tools/support/katago.js';

/** The built engine, because its workers need built files. */
const BUILT_ENGINE = '../dist/engine.js';
const { createEngine }: typeof import('../src/engine/node/index.js') = await import(BUILT_ENGINE);

const BOARDS = [
  { size: 9, visits: 300, stops: [4, 16, 28, 40] },
  { size: 19, visits: 100, stops: [10, 60, 120, 180] },
];
const ROUNDS = 3;
const model = kataGoNetworkPath('b6c96');

const newGame = (size: number) => createGame({ game: 'go', size, rules: 'chinese' });

/** Lines of play from one game of the network against itself. */
async function linesOfPlay(size: number, stops: number[]): Promise<string[][]> {
  const engine = await createEngine({ model, seed: 1 });
  const game = newGame(size);
  while (game.moves.length < Math.max(...stops)) {
    game.play(await engine.chooseMove(game, { visits: 1 }));
  }
  await engine.close();
  return stops.map((stop) => game.moves.slice(0, stop));
}

async function ourRate(size: number, lines: string[][], visits: number): Promise<number> {
  const engine = await createEngine({ model, seed: 1 });
  // Loading is left out on both sides.
  await engine.chooseMove(newGame(size), { visits });
  const before = process.cpuUsage();
  let total = 0;
  for (const line of lines) {
    const game = newGame(size);
    for (const move of line) game.play(move);
    let reached = 0;
    for await (const analysis of engine.analyze(game, { visits })) reached = analysis.visits;
    total += reached;
  }
  const { user, system } = process.cpuUsage(before);
  await engine.close();
  return total / ((user + system) / 1e6);
}

function kataGoSeconds(commands: string[], visits: number): number {
  const words = [kataGoPath(), ...kataGoArguments(model, { maxVisits: visits })];
  const output = execFileSync('bash', ['-c', '"$@" >/dev/null && times', 'bash', ...words], {
    input: `${commands.join('\n')}\n`,
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)];
  return times.reduce((sum, [, minutes, seconds]) => sum + 60 * +minutes + +seconds, 0);
}

function kataGoRate(size: number, lines: string[][], visits: number): number {
  const color = (index: number) => (index % 2 === 0 ? 'black' : 'white');
  const start = [`boardsize ${size}`];
  const searches = lines.flatMap((line) => [
    'clear_board',
    ...line.map((move, index) => `play ${color(index)} ${move}`),
    `genmove ${color(line.length)}`,
  ]);
  const seconds = kataGoSeconds([...start, ...searches], visits) - kataGoSeconds(start, visits);
  return (lines.length * visits) / seconds;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

for (const { size, visits, stops } of BOARDS) {
  const lines = await linesOfPlay(size, stops);
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await ourRate(size, lines, visits));
    theirs.push(kataGoRate(size, lines, visits));
  }
  const [kokyu, kataGo] = [median(ours), median(theirs)];
  const rates = `kokyu ${kokyu.toFixed(0)}, KataGo ${kataGo.toFixed(0)} visits a CPU second`;
  console.log(`${size}×${size}: ${rates}, ${(kokyu / kataGo).toFixed(2)} times`);
}
