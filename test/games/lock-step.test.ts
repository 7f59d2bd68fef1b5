import { expect, test } from 'vitest';
import { createGame } from '../../src/index.js';
import { referenceBlockGo } from './reference/blockgo.js';
import { playInLockStep, SMALL_BLOCKS, VARIANTS } from './reference/lock-step.js';

const EVERY_REASON = {
  go: ['occupied', 'suicide', 'ko', 'game-over'],
  blockgo: ['occupied', 'suicide', 'game-over', 'no-block', 'must-play'],
  margo: ['occupied', 'suicide', 'ko', 'game-over', 'unsupported', 'must-play', 'off-board'],
};

test.each(Object.keys(EVERY_REASON))('%s agrees with a plain reading of the rules', (name) => {
  const met = VARIANTS.filter(({ game }) => game === name).flatMap((options) =>
    [1, 2, 3, 4, 5, 6].flatMap((seed) => [...playInLockStep(options, seed)]),
  );
  expect(new Set(met)).toEqual(new Set([null, ...EVERY_REASON[name]]));
});

test('a repetition in BlockGo, too rare for random games to meet, is ko for both', () => {
  const game = createGame({ game: 'blockgo', size: 3, blocks: SMALL_BLOCKS });
  const reference = referenceBlockGo(game.options);
  for (const move of 'C2 A2-B2 B3-C3 C1 A1 B1 pass A3 B3 A1 C2 A2-B2 A1 B1 C3 C1 pass'.split(' ')) {
    game.play(move);
    reference.play(move);
  }
  const reasons = reference.reasons(reference.candidates);
  expect(reference.candidates.map((move) => game.whyIllegal(move))).toEqual(reasons);
  expect(game.whyIllegal('A3')).toBe('ko');
});
