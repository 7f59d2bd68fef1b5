// Reading SGF beside @sabaki/sgf, and the start of `kokyu inspect` beside a bare `node`.
// Build first, then: npx tsx bench/sgf.ts
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { Random } from '../src/core/random.js';

// The built library, since tsx slows the source down with code of its own.
const built = new URL('../dist/records.js', import.meta.url).href;
const { readRecords }: typeof import('../src/records/index.js') = await import(built);
const sabaki: { parse(text: string): unknown[] } = createRequire(import.meta.url)('@sabaki/sgf');

const ROUNDS = 5;
/** One reading is so short that collecting the peer's garbage would swamp it. */
const REPEATS = 10;
const MOVES_IN_A_GAME = 250;

function collection(games: number, afterMove = ''): string {
  const random = new Random(1);
  const letter = (): string => random.pick('abcdefghijklmnopqrs');
  const move = (ply: number): string => `;${'BW'[ply % 2]}[${letter()}${letter()}]${afterMove}`;
  const game = (): string =>
    `(;GM[1]FF[4]SZ[19]KM[6.5]${Array.from({ length: MOVES_IN_A_GAME }, (_, ply) => move(ply)).join('')})`;
  return Array.from({ length: games }, game).join('\n');
}

function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Takes the measurements in turn, so that a busy moment falls on all alike. */
function medians(rounds: number, ...measures: (() => number)[]): number[] {
  const table = Array.from({ length: rounds + 1 }, () => measures.map((measure) => measure()));
  const warm = table.slice(1);
  return measures.map((_, at) => warm.map((row) => row[at]).sort((a, b) => a - b)[rounds >> 1]);
}

function compare(label: string, text: string): void {
  const [ours, theirs] = medians(
    ROUNDS,
    () => cpuMs(() => Array.from({ length: REPEATS }, () => readRecords(text).length)) / REPEATS,
    () => cpuMs(() => sabaki.parse(text)),
  );
  const speed = (ms: number): string => `${(text.length / 1000 / ms).toFixed(1)} MB/s`;
  const ratio = (theirs / ours).toFixed(1);
  console.log(`${label}: ${speed(ours)}, @sabaki/sgf ${speed(theirs)}: ${ratio} times as fast`);
}

function growth(): void {
  const texts = [collection(1300), collection(13_000)];
  const [small, large] = medians(ROUNDS, ...texts.map((it) => () => cpuMs(() => readRecords(it))));
  console.log(`20 MB takes ${(large / small).toFixed(1)} times as long as 2 MB`);
}

/** The shell's `times` gives the CPU time of its children, which Node cannot. */
function processCpuMs(...words: string[]): number {
  const script = 'for run in 1 2 3 4 5; do "$@" > /dev/null || exit 1; done; times';
  const { status, stdout } = spawnSync('bash', ['-c', script, '-', process.execPath, ...words]);
  if (status !== 0) throw new Error(`node ${words.join(' ')} failed`);
  const seconds = String(stdout).match(/[\d.]+(?=s)/g) ?? [];
  return (Number(seconds[2]) + Number(seconds[3])) * 200;
}

function startUp(): void {
  const [bare, inspect] = medians(
    ROUNDS,
    () => processCpuMs('-e', ''),
    () => processCpuMs('dist/cli.js', 'inspect', 'test/fixtures/records/fox-komi.sgf', '--json'),
  );
  const ratio = (inspect / bare).toFixed(1);
  console.log(
    `inspect: ${inspect.toFixed(0)} ms, node ${bare.toFixed(0)} ms: ${ratio} times as long`,
  );
}

compare('Moves only', collection(600));
compare('A comment on every move', collection(100, `C[${'A remark on the move. '.repeat(5)}]`));
growth();
startUp();
