import { expect, test } from 'vitest';
import { otherSide } from '../../src/core/color.js';
import { legalMovesOf, PASS } from '../../src/core/position.js';
import { Random } from '../../src/core/random.js';
import { capturesOf } from '../../src/engine/blockgo/captures.js';
import { createGame } from '../../src/games/registry.js';
import { randomMove } from '../../tools/support/simple-players.js';

/** By trying every move, on a copy that has no past and so no ko. */
function capturesByPlaying(position, head) {
  const fresh = createGame(position.options).position;
  fresh.layout.copyFrom(position.layout);
  fresh.turn = otherSide(position.layout.board.cells[head]);
  return legalMovesOf(fresh).filter((move) => {
    const next = fresh.clone();
    next.playAssumingLegal(move);
    return move !== PASS && next.layout.board.heads[head] === 0;
  });
}

test('the captures of a group are the moves that take it off the board', () => {
  const random = new Random(5);
  const sizesSeen = new Set();
  for (let games = 0; games < 5; games++) {
    const game = createGame({ game: 'blockgo' });
    for (; game.phase === 'playing'; game.play(randomMove(game, random))) {
      const { position } = game;
      const { heads, grid } = position.layout.board;
      for (const head of grid.points.filter((point) => heads[point] === point)) {
        const moves = capturesOf(position, head);
        expect(moves).toEqual(capturesByPlaying(position, head));
        for (const move of moves) sizesSeen.add(position.placements.orientationOf[move].pile);
      }
    }
  }
  expect(sizesSeen.size).toBe(3);
});
