// Life-and-death problems, beside GNU Go. Build first, then:
//   npx tsx bench/life.ts FOLDER [SECONDS]   every SGF file in it, or
//   npx tsx bench/life.ts FILE.tst [SECONDS] the dragon_status questions of a GNU Go test file
// A first move is right if it starts a line that the file marks as right, or any line if it marks
// none. A file's one MA mark names the group. The programs are shown neither lines nor marks.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { GtpProcess } from '../src/arena/gtp-process.js';
import { createEngineClient } from '../src/engine/node/client.js';
import { Grid } from '../src/games/grid/grid.js';
import { ProblemTree } from '../src/puzzles/problem-tree.js';
import {
  gameInfo,
  readRecords,
  writeSgf,
  type GameRecord,
  type RecordNode,
} from '../src/records/index.js';
import { goMove } from '../src/records/go-board.js';
import { transcriptAt } from '../src/records/transcript.js';
import { pathToMove } from '../src/records/tree.js';
import { gnuGoPath } from '../tools/support/programs.js';

const TIMEOUT_MS = 600_000;

const [path, seconds = '5'] = process.argv.slice(2);
if (!path) throw new Error('Usage: npx tsx bench/life.ts FOLDER|FILE.tst [SECONDS]');
const gnuGo = new GtpProcess(`"${gnuGoPath()}" --mode gtp --level 10 --seed 1`, TIMEOUT_MS);

function rightMoves(record: GameRecord): string[] {
  const tree = new ProblemTree(record);
  return tree.movesOf(tree.first.children.filter((node) => !tree.isMarked || tree.isRight(node)));
}

function markedStone(record: GameRecord, { properties: { MA } }: RecordNode): string | undefined {
  const grid = Grid.of(...gameInfo(record).size);
  const point = MA?.length === 1 && goMove(grid, MA[0]);
  return point ? grid.names[point] : undefined;
}

/** It chooses among the points near the stones, or it would take an empty corner. */
async function gnuGoMove(record: GameRecord, file: string): Promise<string> {
  const start = pathToMove(record.root, 0);
  const { options, turn } = transcriptAt(record, start);
  const grid = Grid.of(...gameInfo(record).size);
  const stones = [...options.setup.black, ...options.setup.white].map(
    (at) => grid.parsePoint(at) as number,
  );
  const isNear = (point: number): boolean => stones.some((at) => grid.distance(at, point) <= 2);
  const near = [...grid.points].filter((point) => isNear(point) && !stones.includes(point));
  writeFileSync(file, writeSgf([record]));
  await gnuGo.sendOrFail(`loadsgf ${file} 1`);
  return gnuGo.sendOrFail(
    `restricted_genmove ${turn} ${near.map((at) => grid.names[at]).join(' ')}`,
  );
}

async function runProblems(): Promise<void> {
  const engineClient = await createEngineClient();
  const scratch = mkdtempSync(join(tmpdir(), 'kokyu-life-'));
  const files = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.sgf$/i.test(file),
  );
  const tally = { problems: 0, right: 0, proved: 0, gnuGo: 0 };
  for (const file of files.sort()) {
    const [record] = readRecords(readFileSync(join(path, file)));
    const start = pathToMove(record.root, 0);
    const right = rightMoves(record);
    if (right.length === 0) continue;
    const request = {
      group: markedStone(record, start[start.length - 1]),
      timeMs: 1000 * Number(seconds),
    };
    const { moves, outcome, proved } = await engineClient.solve(
      transcriptAt(record, start),
      request,
    );
    const isRight = right.includes(moves[0]);
    if (!isRight)
      console.error(`${file}: ${outcome} by ${moves.join(' ')}, not ${right.join(' ')}`);
    tally.problems++;
    tally.right += Number(isRight);
    tally.proved += Number(isRight && proved);
    tally.gnuGo += Number(right.includes(await gnuGoMove(record, join(scratch, 'problem.sgf'))));
  }
  console.log(`kokyu: ${tally.right} of ${tally.problems} right, ${tally.proved} of them proved`);
  console.log(`GNU Go: ${tally.gnuGo} of ${tally.problems} right`);
  rmSync(scratch, { recursive: true });
  await engineClient.close();
}

async function runTestFile(name: string, program: GtpProcess): Promise<void> {
  const steps = /^loadsgf (\S+)(.*)|^\d+ (dragon_status \w+)\s+#\? \[(.*)\]/gm;
  let [asked, right] = [0, 0];
  for (const [, file, move, question, expected] of readFileSync(path, 'utf8').matchAll(steps)) {
    const answer = await program.sendOrFail(
      question ?? `loadsgf ${join(dirname(path), file)}${move}`,
    );
    if (!question) continue;
    asked++;
    if (new RegExp(`^(${expected})$`).test(answer)) right++;
    else console.error(`${name}: question ${asked}, ${question}: ${answer}, not ${expected}`);
  }
  console.log(`${name}: ${right} of ${asked} right`);
}

if (path.endsWith('.tst')) {
  const command = `"${process.execPath}" dist/cli.js gtp --time ${seconds}`;
  const kokyu = new GtpProcess(command, TIMEOUT_MS);
  await runTestFile('kokyu', kokyu);
  await runTestFile('GNU Go', gnuGo);
  await kokyu.close();
} else {
  await runProblems();
}
await gnuGo.close();
