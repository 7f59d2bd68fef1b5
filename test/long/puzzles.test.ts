import { describe, expect, test } from 'vitest';
import { stepOf } from '../../src/app/puzzles/step.js';
import { GAME_NAMES } from '../../src/games/registry.js';
import { loadPuzzles } from '../../src/puzzles/games.js';
import { explore } from '../../tools/puzzles/explore.js';
import { placesOf } from '../../tools/puzzles/identity.js';
import { proveStep } from '../learn/walk.js';

describe.each(GAME_NAMES)('%s', async (game) => {
  test.each(await loadPuzzles(game))('$id, $goal: every move at every turn', async (puzzle) => {
    const { right, wrong } = await proveStep(stepOf(puzzle));
    expect(right).toBeGreaterThan(0);
    expect(wrong).toBeGreaterThanOrEqual(right);

    // Throws if any answer would keep a learner waiting.
    const { played } = explore(puzzle);
    const { left = 0, right: last = Infinity, bottom = 0, top = Infinity } = puzzle.crop ?? {};
    const hidden = placesOf(puzzle, [...played]).filter(
      ({ x, y }) => x < left || x > last || y < bottom || y > top,
    );
    expect(hidden).toEqual([]);
  });
});
