import { expect, onTestFinished, test } from 'vitest';
import { createEngineClient } from '../../src/engine/node/client.js';
import { deviationOf, meanOf, OwnershipTally } from '../../src/engine/search/ownership.js';
import { createGame } from '../../src/games/registry.js';
import { transcriptOf } from '../../src/games/transcript.js';

const EMPTY = transcriptOf(createGame({ game: 'go', size: 9 }));

test('a tally gives the mean and the deviation, by move and in all', () => {
  const [tally, helper] = [0, 1].map(() => new OwnershipTally(2, true));
  tally.add(Float32Array.of(1, 0.5), 7);
  helper.add(Float32Array.of(0, 0.5), 7);
  helper.add(Float32Array.of(-1, 0.5), 8);
  tally.merge(helper.parts);
  expect([...meanOf(tally.parts.get(7))]).toEqual([0.5, 0.5]);
  expect([...deviationOf(tally.parts.get(7))]).toEqual([0.5, 0]);
  expect([...meanOf(tally.total())]).toEqual([0, 0.5]);
  expect(deviationOf(tally.total())[0]).toBeCloseTo(Math.sqrt(2 / 3));
});

test.each([1, 2])('with %i threads each move has its own ownership', async (threads) => {
  const engine = await createEngineClient({ threads, seed: 1 });
  onTestFinished(() => engine.close());
  const request = { allow: ['C3', 'G7'], visits: 100 };
  const plain = await engine.choose(EMPTY, request);
  expect(plain).not.toHaveProperty('ownershipStdev');
  expect(plain.candidates[0]).not.toHaveProperty('ownership');
  expect(plain.candidates[0]).not.toHaveProperty('pvVisits');

  const details = { ...request, pvVisits: true, detailedOwnership: true };
  const { candidates, ownershipStdev } = await engine.choose(EMPTY, details);
  const [lower, upper] = ['C3', 'G7'].map((move) => candidates.find((each) => each.move === move));
  expect(lower.ownership.C3 - upper.ownership.C3).toBeGreaterThan(0.3);
  expect(upper.ownership.G7 - lower.ownership.G7).toBeGreaterThan(0.3);
  // Over both moves, the corner's fate is less sure than after one of them.
  expect(ownershipStdev.C3).toBeGreaterThan(lower.ownershipStdev.C3);
  for (const { pv, pvVisits, visits } of candidates) {
    expect(pvVisits).toHaveLength(pv.length);
    expect(pvVisits[0]).toBe(visits);
    expect(pvVisits).toEqual(pvVisits.toSorted((a, b) => b - a));
  }
});
