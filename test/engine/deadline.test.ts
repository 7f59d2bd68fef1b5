import { afterEach, expect, test, vi } from 'vitest';
import { GoNetworkEvaluator } from '../../src/engine/go/net/evaluator.js';
import { createGame } from '../../src/games/registry.js';
import { transcriptOf } from '../../src/games/transcript.js';
import { localService } from './support.js';

afterEach(() => vi.restoreAllMocks());

/** Makes time pass only while the network runs, `runMs` at a time. */
function slowNetwork(runMs: number) {
  const clock = { nowMs: 0, runMs };
  const { evaluate } = GoNetworkEvaluator.prototype;
  vi.spyOn(performance, 'now').mockImplementation(() => clock.nowMs);
  vi.spyOn(GoNetworkEvaluator.prototype, 'evaluate').mockImplementation(function (...words) {
    clock.nowMs += clock.runMs;
    evaluate.apply(this, words);
  });
  return clock;
}

const EMPTY = transcriptOf(createGame({ game: 'go', size: 9 }));

test('a slow network is warmed up with one visit', async () => {
  const clock = slowNetwork(1000);
  await localService().service.prepare(EMPTY);
  expect(clock.nowMs).toBe(2000);
});

test('with a slow network every move is in time, the first too, whatever the komi', async () => {
  const clock = slowNetwork(1000);
  const { service, choose } = localService();
  await service.prepare(EMPTY);
  const game = createGame({ game: 'go', size: 9, komi: 5.5 });
  for (let ply = 0; ply < 6; ply++) {
    const start = clock.nowMs;
    game.play((await choose(game, { timeMs: 4400 })).move);
    expect(clock.nowMs - start).toBe(4000);
  }
});

test('a warm-up during which the device slept does not stop later searches', async () => {
  const clock = slowNetwork(60_000);
  const { service, choose } = localService();
  await service.prepare(EMPTY);
  clock.runMs = 10;
  const game = createGame({ game: 'go', size: 9, komi: 5.5 });
  expect((await choose(game, { timeMs: 205 })).visits).toBeGreaterThanOrEqual(20);
});
