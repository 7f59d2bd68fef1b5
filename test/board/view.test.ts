import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitted } from '../../src/board/flat/fit.js';
import { motionBetween } from '../../src/board/motion.js';
import { Sounds } from '../../src/board/sound.js';
import { layoutOf } from '../../src/board/svg/layout.js';
import { aspectRatioOf } from '../../src/board/view.js';
import { randomScene, sceneAfter } from './scenes.js';

const go = (moves: string) => sceneAfter({ game: 'go', size: 9 }, moves);

test('the view and the sounds can be imported without a DOM', () => {
  const wide = sceneAfter({ game: 'go', size: [19, 9] });
  expect(aspectRatioOf(wide, { coordinates: false })).toBeCloseTo(2, 0);
  expect(() => new Sounds().play({ kind: 'stone' })).not.toThrow();
});

test('a board fills its box one way, with every line on whole device pixels', () => {
  const side = fc.integer({ min: 240, max: 1400 });
  const sizes = fc.integer({ min: 2, max: 25 });
  const property = fc.property(
    sizes,
    side,
    side,
    fc.constantFrom(1, 1.25, 2, 3),
    (size, width, height, ratio) => {
      const scene = sceneAfter({ game: 'go', size });
      const { layout, frame, scale } = fitted(layoutOf(scene, false), { width, height }, ratio);
      expect(Math.min(width - frame.width, height - frame.height)).toSatisfy(
        (gap) => Math.abs(gap) < 1,
      );
      for (const line of [0, size - 1]) {
        const edge =
          (frame.left + (line * 100 - layout.lineWidth / 2 - layout.box.left) * scale) * ratio;
        expect(edge).toBeCloseTo(Math.round(edge));
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a move animates its piece and its captives', () => {
  const { placed, captured } = motionBetween(go('A2 A1'), go('A2 A1 B1'));
  expect([placed?.name, captured.map(({ name }) => name)]).toEqual(['B1', ['A1']]);
});

test.each([
  ['a first scene', undefined, go('A1')],
  ['an undo', go('A2 A1'), go('A2')],
  ['a jump forwards', go('A2'), go('A2 A1 C3 D4')],
  ['a jump to another game', randomScene({ game: 'go', size: 9 }, 30), go('A2')],
])('%s does not animate', (_, before, after) => {
  expect(motionBetween(before, after).captured).toEqual([]);
  expect(motionBetween(before, after).placed).toBeUndefined();
});
