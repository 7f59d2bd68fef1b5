import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openEngineClient } from '../../src/engine/workers/client.js';
import { createEngineClient } from '../../src/engine/node/client.js';
import { serve } from '../../src/engine/workers/search-worker.js';
import { timeForMove } from '../../src/engine/time.js';
import { createGame } from '../../src/games/registry.js';
import { transcriptOf } from '../../src/games/transcript.js';
import { goFromDiagram } from './support.js';

const EMPTY_GO = transcriptOf(createGame({ game: 'go', size: 9 }));
const FOREVER = { timeMs: 3_600_000 };

let engineClient;
beforeAll(async () => {
  engineClient = await createEngineClient({ seed: 1 });
});
afterAll(() => engineClient.close());

test('plays either colour, also after two passes and after moves out of turn', async () => {
  const steps = [
    { color: 'black', move: 'E5' },
    { color: 'black', move: 'C3' },
    { color: 'white', put: 'G7' },
    { color: 'white', move: 'pass' },
    { color: 'black', move: 'pass' },
  ];
  for (const turn of ['black', 'white']) {
    const { move } = await engineClient.choose({ ...EMPTY_GO, steps, turn }, { visits: 20 });
    expect(move).toMatch(/^[A-J][1-9]$/);
    expect(['E5', 'C3', 'G7']).not.toContain(move);
  }
});

test('a step that cannot be carried out is an error, and the engine goes on', async () => {
  const steps = [{ color: 'black', move: 'Z25' }];
  await expect(engineClient.choose({ ...EMPTY_GO, steps })).rejects.toThrow(/Z25.*off-board/);
  expect((await engineClient.choose(EMPTY_GO, { visits: 3 })).visits).toBe(3);
});

test('keeps to the moves allowed and not avoided', async () => {
  const request = { visits: 30, allow: ['a1', 'J9', 'A9', 'nonsense'], avoid: ['A9'] };
  const { move, candidates } = await engineClient.choose(EMPTY_GO, request);
  expect(['A1', 'J9']).toContain(move);
  expect(['A1', 'J9']).toEqual(expect.arrayContaining(candidates.map((each) => each.move)));
  const free = await engineClient.choose(EMPTY_GO, { timeMs: 10 });
  expect(['A1', 'J9']).not.toContain(free.move);
});

test('reports while it chooses, and answers when told to finish', async () => {
  const enough = new AbortController();
  const reports = [];
  const onReport = (report) => reports.push(report) === 2 && enough.abort();
  const request = { ...FOREVER, finish: enough.signal, intervalMs: 10, onReport };
  const { visits } = await engineClient.choose(EMPTY_GO, request);
  expect(visits).toBeGreaterThanOrEqual(reports[1].visits);
  const atOnce = await engineClient.choose(EMPTY_GO, { ...FOREVER, finish: AbortSignal.abort() });
  expect(atOnce.move).toMatch(/^[A-J][1-9]$/);
});

test('an analysis ends with a last report when told to finish', async () => {
  const enough = new AbortController();
  let reports = 0;
  for await (const _ of engineClient.analyze(EMPTY_GO, { finish: enough.signal, intervalMs: 5 })) {
    if (++reports === 3) enough.abort();
  }
  expect(reports).toBe(4);
});

test('estimates every position of a line from Black’s side', async () => {
  const game = createGame({ game: 'margo', size: 4, firstCapture: true });
  for (const move of ['A1', 'C1', 'G7', 'A3']) game.play(move);
  const estimates = [];
  for await (const estimate of engineClient.estimateLine(transcriptOf(game)))
    estimates.push(estimate);
  // Before its last move Black has a capture in one.
  expect(estimates.map(({ winRate }) => winRate === 1).slice(-2)).toEqual([true, true]);
  expect(estimates).toHaveLength(5);
});

test('finds dead stones in Go, and none in the other games', async () => {
  const game = goFromDiagram(`
    . . X O . . .
    . . X O . . .
    X X X O O O O
    . . X O . . .
    . . X O . X .
    X X X O . . .
    . . X O . . .`);
  expect(await engineClient.deadStones(transcriptOf(game))).toEqual(['F3']);
  expect(await engineClient.deadStones(transcriptOf(createGame({ game: 'margo' })))).toEqual([]);
});

test('when a worker dies its calls are rejected, and the next call starts another', async () => {
  const failures = [];
  const spawn = (onFailure) => {
    const { port1, port2 } = new MessageChannel();
    serve(port2, setImmediate);
    failures.push(onFailure);
    return { endpoint: port1, hold() {}, terminate: () => port1.close() };
  };
  const fragile = await openEngineClient({ spawn }, {});
  const margo = transcriptOf(createGame({ game: 'margo' }));
  const reports = fragile.analyze(margo, { intervalMs: 5 });
  await reports.next();
  const next = reports.next();
  failures[0]('out of memory');
  await expect(next).rejects.toThrow("The engine's worker stopped: out of memory");
  expect((await fragile.choose(margo, { visits: 4 })).visits).toBe(4);
  expect(failures).toHaveLength(2);
  await fragile.close();
});

test.each([
  ['absolute', { mainMs: 60_000 }],
  ['Fischer', { mainMs: 3000, incrementMs: 1000 }],
  ['byo-yomi', { mainMs: 5000, periodMs: 1000 }],
  ['Canadian', { mainMs: 0, periodMs: 10_000, periodMoves: 10 }],
])('%s time lasts for 150 moves that each run 30 ms over', (_, clock) => {
  const { position } = createGame({ game: 'go' });
  const left = { periodMs: 0, periodMoves: 1, ...clock };
  let total = 0;
  for (let move = 0; move < 150; move++) {
    const spent = timeForMove(position, left) + 30;
    total += spent;
    left.periodMs -= Math.max(0, spent - left.mainMs);
    left.mainMs = Math.max(0, left.mainMs - spent) + (clock.incrementMs ?? 0);
    expect(left.periodMs).toBeGreaterThanOrEqual(0);
    if (--left.periodMoves > 0) continue;
    Object.assign(left, { periodMs: clock.periodMs ?? 0, periodMoves: clock.periodMoves ?? 1 });
  }
  expect(total).toBeGreaterThan(30_000);
});
