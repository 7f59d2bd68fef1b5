import { describe, expect, test } from 'vitest';
import { stones } from '../../src/app/learn/courses/write.js';
import { gameOn } from '../../src/app/learn/facts.js';
import { stepOf } from '../../src/app/puzzles/step.js';
import { GAME_NAMES } from '../../src/games/registry.js';
import { loadPuzzles } from '../../src/puzzles/games.js';
import { PuzzleOpponent } from '../../src/puzzles/proof/opponent.js';
import { gameOf, goalOf } from '../../src/puzzles/puzzle.js';
import { framed } from '../../tools/puzzles/frame.js';
import { generate } from '../../tools/puzzles/generate.js';
import { recipesOf } from '../../tools/puzzles/recipes.js';
import { practise, proveStep } from './walk.js';

describe.each(GAME_NAMES)('%s', async (game) => {
  const puzzles = await loadPuzzles(game);

  test('has 60 different puzzles or more, easiest first, with several goals in each grade', () => {
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThanOrEqual(60);
    const grades = puzzles.map(({ grade }) => grade);
    expect(grades).toEqual(grades.toSorted());
    for (const grade of [1, 2, 3]) {
      const goals = puzzles.filter((puzzle) => puzzle.grade === grade).map(({ goal }) => goal);
      expect(new Set(goals).size).toBeGreaterThanOrEqual(3);
    }
  });

  test('each has few answers, and a solution that can be shown', async () => {
    for (const puzzle of puzzles) {
      const opponent = new PuzzleOpponent(gameOf(puzzle).position, goalOf(puzzle));
      const { length } = opponent.rightMoves(opponent.start);
      expect(length, puzzle.id).toBeGreaterThan(0);
      expect(length, puzzle.id).toBeLessThanOrEqual(
        Math.min(2, opponent.moves(opponent.start).length / 2),
      );
      const practice = practise(stepOf(puzzle));
      await practice.showSolution();
      expect(practice.game.moves.length).toBeGreaterThan(0);
    }
  });

  // test/long/puzzles.test.ts does this for them all.
  test.each(puzzles.filter((_, at) => at === 0 || at === 2 || at === 3))(
    'the referee agrees about $id ($goal)',
    async (puzzle) => {
      expect((await proveStep(stepOf(puzzle))).right).toBeGreaterThan(0);
    },
  );

  test('the first one is what the generator makes from its seed', () => {
    const [made] = generate(game, { ...recipesOf(game)[0], count: 1 }, 0, new Set());
    expect(framed(made)).toEqual(puzzles[0]);
  });
});

describe('the search knows the classic shapes', () => {
  const answers = (diagram, goal) => {
    const { position } = gameOn(stones(diagram));
    const opponent = new PuzzleOpponent(position, goal);
    return opponent.rightMoves(opponent.start).map((move) => position.formatMove(move));
  };

  test('a snapback starts with a sacrifice, on either point', () => {
    const diagram = `
      . . . . .
      . . . . .
      X X X . .
      O O X X .
      . . O X .`;
    expect(answers(diagram, { kind: 'capture', marked: ['A2'], moves: 2 })).toEqual(['A1', 'B1']);
  });

  test('three in a row can be killed, and four cannot', () => {
    const killing = (bottom, area) =>
      answers(`${'. '.repeat(18)} X X X X X X O O O O O X ${bottom}`, {
        kind: 'kill',
        marked: ['A2'],
        moves: 20,
        area,
      });
    expect(killing('. . . O O X', ['A1', 'B1', 'C1'])).toEqual(['B1']);
    expect(killing('. . . . O X', ['A1', 'B1', 'C1', 'D1'])).toEqual([]);
  });
});
