import { expect, test } from 'vitest';
import { createEngine, ModelError } from '../../../dist/engine.js';
import { createGame } from '../../../dist/index.js';
import { tinyKataGoFile } from '../../support/tiny-katago.js';

async function highestPrior(options) {
  const engine = await createEngine(options);
  const priors = [];
  for await (const { candidates } of engine.analyze(createGame({ game: 'go', size: 9 }), {
    visits: 20,
  })) {
    priors.push(...candidates.map(({ prior }) => prior));
  }
  await engine.close();
  expect(priors).not.toEqual([]);
  return Math.max(...priors);
}

test("the built engine uses our network, or the user's if there is one", async () => {
  expect(await highestPrior({})).toBeGreaterThan(0.05);
  // Random weights like all 82 moves about equally.
  expect(await highestPrior({ model: tinyKataGoFile() })).toBeLessThan(0.02);
});

test('a damaged network is refused when the engine is made', async () => {
  const making = createEngine({ model: tinyKataGoFile().subarray(0, 500) });
  await expect(making).rejects.toBeInstanceOf(ModelError);
  await expect(making).rejects.toMatchObject({
    name: 'ModelError',
    message: expect.stringContaining('cut short'),
  });
});
