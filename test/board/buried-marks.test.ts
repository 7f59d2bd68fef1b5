import { expect, test } from 'vitest';
import { layersOf } from '../../src/board/svg/layers.js';
import { sceneOf } from '../../src/games/position-view.js';
import { createGame } from '../../src/index.js';

test('a buried ball’s mark shows only once the ball above it is lifted off', () => {
  const setup = {
    white: ['A1@0', 'C1@0', 'E1@0', 'C5@0', 'E5@0', 'B2@1', 'D4@1'],
    black: ['A3@0', 'C3@0', 'E3@0', 'A5@0', 'B4@1', 'D2@1', 'G3@0'],
  };
  const game = createGame({ game: 'margo', size: 4, setup });
  game.play('C3');
  const marksDrawn = (z, topLevel?) =>
    layersOf({}, { ...sceneOf(game), marks: [{ kind: 'triangle', x: 2, y: 2, z }] }, topLevel).marks
      .length;
  expect([marksDrawn(0), marksDrawn(0, 1), marksDrawn(2)]).toEqual([0, 1, 1]);
});
