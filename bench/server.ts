// Load on `kokyu serve`, on loopback, beside a bare insert-and-flush route. Needs Linux and a build.
//   npx tsx bench/server.ts [sqlite|postgres] [games]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../tools/support/postgres.js';
import { serve } from '../tools/support/serve.js';
import { Players, post } from './server/players.js';

const MOVE_EVERY_MS = 2000;
/** The two servers take turns, so that both meet the same noise from the rest of the machine. */
const TURNS = 5;
const MOVES_A_TURN = 3;
const LONG_GAMES = 20;

type Timed = () => Promise<number>;

const [dialect = 'sqlite', games = '1000'] = process.argv.slice(2);

function quantile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(fraction * (values.length - 1))];
}

function cpuMs(pids: number[]): number {
  const ticks = pids.flatMap((pid) =>
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15),
  );
  return 10 * ticks.reduce((sum, text) => sum + Number(text), 0);
}

function peakMegabytes(pid: number): number {
  return Math.round(
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024,
  );
}

/** Each sender sends every two seconds, and they are spread evenly over that time. */
async function turn(senders: Timed[]): Promise<number[]> {
  const start = performance.now();
  const latencies: number[] = [];
  const sending = senders.map(async (send, index) => {
    for (let move = 0; move < MOVES_A_TURN; move++) {
      await sleep(start + (move + index / senders.length) * MOVE_EVERY_MS - performance.now());
      latencies.push(await send());
    }
  });
  await Promise.all(sending);
  return latencies;
}

async function compare(sides: { senders: Timed[]; pids: number[] }[]) {
  for (const { senders } of sides) await turn(senders);
  const cpuBefore = sides.map(({ pids }) => cpuMs(pids));
  const latencies = sides.map((): number[] => []);
  for (let count = 0; count < TURNS; count++) {
    for (const [side, { senders }] of sides.entries())
      latencies[side].push(...(await turn(senders)));
  }
  return sides.map(({ pids }, side) => ({
    medianMs: quantile(latencies[side], 0.5),
    p99Ms: quantile(latencies[side], 0.99),
    cpuMsPerMove: (cpuMs(pids) - cpuBefore[side]) / latencies[side].length,
  }));
}

/** The median time of moves 300 to 309 over that of moves 3 to 12, played alternately. */
async function lateOverEarly(urls: string[]): Promise<number> {
  const startAt = (first: number): Promise<Players[]> =>
    Promise.all(
      Array.from({ length: LONG_GAMES }, async () => {
        const players = await Players.start(urls);
        for (let move = 1; move < first; move++) await players.move();
        return players;
      }),
    );
  const [lateGames, earlyGames] = [await startAt(300), await startAt(3)];
  const [late, early]: number[][] = [[], []];
  for (let move = 0; move < 10 * LONG_GAMES; move++) {
    late.push(await lateGames[move % LONG_GAMES].move());
    early.push(await earlyGames[move % LONG_GAMES].move());
  }
  return quantile(late, 0.5) / quantile(early, 0.5);
}

async function startBare(db: string): Promise<{ send: Timed; pid: number }> {
  const child = fork(new URL('server/bare.ts', import.meta.url), [db]);
  const [port] = await once(child, 'message');
  const send = async (): Promise<number> => {
    const start = performance.now();
    await post(`http://127.0.0.1:${port}`, { ply: 0, move: 'Q16', version: 0 });
    return performance.now() - start;
  };
  return { send, pid: child.pid as number };
}

const folder = mkdtempSync(join(tmpdir(), 'kokyu-bench-'));
const postgres = dialect === 'postgres' ? await startPostgres() : null;
const newDatabase = async (name: string) => (await postgres?.newDatabase()) ?? join(folder, name);
const db = await newDatabase('games.db');
const servers = await Promise.all(Array.from({ length: postgres ? 2 : 1 }, () => serve({ db })));
const bare = await startBare(await newDatabase('bare.db'));
const urls = servers.map(({ url }) => url);
const pids = servers.map(({ pid }) => pid);

const senders: Timed[] = [];
while (senders.length < Number(games)) {
  const players = await Players.start(urls);
  senders.push(() => players.move());
}
const [kokyu, baseline] = await compare([
  { senders, pids },
  { senders: senders.map(() => bare.send), pids: [bare.pid] },
]);
const figures = {
  dialect,
  games: senders.length,
  kokyu,
  bare: baseline,
  ratio: { median: kokyu.medianMs / baseline.medianMs, p99: kokyu.p99Ms / baseline.p99Ms },
  move300OverMove3: await lateOverEarly(urls),
  peakMegabytes: pids.map(peakMegabytes),
  machineLoad: loadavg()[0],
};
console.log(
  JSON.stringify(
    figures,
    (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value),
    2,
  ),
);

process.kill(bare.pid);
await Promise.all(servers.map((server) => server.stop()));
await postgres?.remove();
rmSync(folder, { recursive: true });
