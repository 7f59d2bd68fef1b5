import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { createGame } from '../../src/index.js';
import { finishedBoard } from '../support/endings.js';

function count(diagram, counting = 'territory') {
  const { game, dead } = finishedBoard(diagram);
  const { black, white, seki } = game.count({ dead, counting });
  return { black: black.territory, white: white.territory, seki };
}

describe('seki', () => {
  const ONE_EYE_EACH = `
    . X . O . O X . .
    X X X O O O X . .
    O O O X X X X . .
    . . O X . . . . .
    . . O X . . . . .`;

  test('its eyes are not territory, and the walls around it keep theirs', () => {
    const { black, white } = count(ONE_EYE_EACH);
    expect(black).toHaveLength(16);
    expect(white).toEqual(['A1', 'B1', 'A2', 'B2']);
  });

  test('its eyes are area', () => {
    const { black, white } = count(ONE_EYE_EACH, 'area');
    expect(black).toContain('A5');
    expect(white).toContain('E5');
  });

  test('its stones, eyes and shared liberty are marked', () => {
    expect(count(ONE_EYE_EACH).seki.join(' ')).toBe('A4 B4 C4 D4 E4 F4 A5 B5 C5 D5 E5 F5');
  });

  test('needs no eye', () => {
    const { seki } = count(`
      . O X . O X .
      . O X . O X .
      . O X X O X .
      . O O O X X .
      . . . O X . .`);
    expect(seki.join(' ')).toBe('C3 D3 E3 C4 D4 E4 C5 D5 E5');
  });

  test('holds while an outside liberty is unfilled', () => {
    const { white, seki } = count(`
      . X . O . O . X .
      X X X O O O X X .
      O O O X X X X . .
      . . O X . . . . .
      . . O X . . . . .`);
    expect(white).not.toContain('E5');
    expect(seki).toContain('E5');
    expect(seki).not.toContain('G5');
  });

  test('three living stones inside an eye are in seki with it', () => {
    const { seki } = count(`
      . O O O . X O .
      X X X X X X O .
      O O O O O O O .
      . . . . . . . .`);
    expect(seki).toHaveLength(12);
  });

  test('a big eye with dead stones on its vital point is one eye', () => {
    const { black, white } = count(`
      . o o X . O x x . O X .
      X X X X O O O O O O X .
      O O O O X X X X X X X .
      . . . O X . . . . . . .`);
    expect(black).not.toContain('A4');
    expect(white).toEqual(['A1', 'B1', 'C1']);
  });

  test('a double ko is one, though no liberty is shared', () => {
    const { black, white, seki } = count(`
      . X X O . O X . .
      X X X X O O X . .
      X . X O O O X . .
      O X O O . O X . .
      O O O O O O X . .`);
    expect(seki).toContain('A5');
    expect([black.length, white.length]).toEqual([10, 0]);
  });

  test('an unfilled neutral point between living groups makes none', () => {
    expect(
      count(`
        . X . O .
        X X . O O
        . X X O .`),
    ).toEqual({ black: ['A1', 'A3'], white: ['E1', 'E3'], seki: [] });
  });

  test('a fight in the open is none', () => {
    const { seki, black } = count(`
      . X . O . O . . .
      X X X O O O . . .
      . . . . . . . . .
      . . . . . . . . .`);
    expect(seki).toEqual([]);
    expect(black).toEqual(['A4']);
  });
});

describe('false eyes', () => {
  const HANE = `
    . . . X O . .
    . . . X O . .
    . . X X O . .
    . . X O O O .
    . X . X . O .`;

  test('one that must be filled is area but not territory', () => {
    expect(count(HANE).black).not.toContain('C1');
    expect(count(HANE, 'area').black).toContain('C1');
  });

  test('filling one can force the next', () => {
    const { black } = count(`
      . . X O . . . . .
      . . X O O O O O O
      . . X X O X X O O
      . . X . X X . X .`);
    expect(black).toEqual(['A1', 'B1', 'A2', 'B2', 'A3', 'B3', 'A4', 'B4']);
  });

  test('one between two living groups need not be filled', () => {
    const { black } = count(`
      . . . X O . O X . . .
      . . . X O O O X . . .
      . . . X O . O X . . .
      . . . X O O O X . . .
      . . . X X X O X . . .
      . . . . X . X X . . .`);
    expect(black).toContain('F1');
  });

  test('a dead stone thrown into one must be captured first', () => {
    const { black } = count(`
      . . . . O X . .
      O O O O O X . .
      X X O X X X . .
      . o X X . . . .`);
    expect(black).not.toContain('A1');
    expect(black).not.toContain('B1');
    expect(black).toContain('E1');
  });
});

test('territory is always part of the area, whoever has which colour', () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 5, max: 70 }), (seed, length) => {
      const random = new Random(seed);
      const game = createGame({ game: 'go', size: 6 });
      while (game.moves.length < length && game.phase === 'playing') {
        game.play(random.pick(game.legalMoves()));
      }
      const setup = { black: game.pieces('white'), white: game.pieces('black') };
      const swapped = createGame({ game: 'go', size: 6, setup }).count();
      const { black, seki } = game.count();
      expect(game.count({ counting: 'area' }).black.territory).toEqual(
        expect.arrayContaining(black.territory),
      );
      expect([swapped.white.territory, swapped.seki]).toEqual([black.territory, seki]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
