import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stones } from '../../src/app/learn/courses/write.js';
import { gameOn } from '../../src/app/learn/facts.js';
import { missText } from '../../src/app/learn/miss.js';
import { stepOf } from '../../src/app/puzzles/step.js';
import { GAME_NAMES } from '../../src/games/registry.js';
import { loadPuzzles } from '../../src/puzzles/games.js';
import { PuzzleOpponent } from '../../src/puzzles/proof/opponent.js';
import { gameOf, goalOf, gradeOf, GRADES } from '../../src/puzzles/puzzle.js';
import { opponentFor } from '../../src/puzzles/solver.js';
import { framed } from '../../tools/puzzles/frame.js';
import { generate } from '../../tools/puzzles/generate.js';
import { recipesOf } from '../../tools/puzzles/recipes.js';
import { attempt, expectFewAnswers, practise, proveStep } from './walk.js';

const RELEASED = JSON.parse(readFileSync('test/fixtures/released-puzzles.json', 'utf8'));

describe.each(GAME_NAMES)('%s', async (game) => {
  const puzzles = await loadPuzzles(game);

  test('has its different puzzles, easiest first, with several goals in each grade', () => {
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(game === 'go' ? 600 : 150);
    const grades = puzzles.map(gradeOf);
    expect(grades).toEqual(grades.toSorted());
    expect(puzzles[0].moves).toBe(1);
    for (const grade of game === 'go' ? GRADES : GRADES.slice(0, 3)) {
      const goals = puzzles.filter((puzzle) => gradeOf(puzzle) === grade).map(({ goal }) => goal);
      // No cut or connection of Margo's has measured as Hard.
      expect(new Set(goals).size).toBeGreaterThanOrEqual(game === 'margo' && grade === 3 ? 2 : 3);
    }
  });

  test('keeps the address of every puzzle that was released', () => {
    expect(puzzles.map(({ id }) => id)).toEqual(expect.arrayContaining(RELEASED[game].split(' ')));
  });

  // test/long/puzzles.test.ts does this and the next for them all.
  test('every tenth has few answers, and a solution that can be shown', async () => {
    for (const puzzle of puzzles.filter((_, at) => at % 10 === 0)) await expectFewAnswers(puzzle);
  });

  test.each(puzzles.filter(({ moves }) => moves === 1).slice(0, 3))(
    'the referee agrees about $id ($goal)',
    async (puzzle) => {
      expect((await proveStep(stepOf(puzzle))).right).toBeGreaterThan(0);
    },
  );

  test('the generator makes a puzzle that the referee accepts', async () => {
    const [made] = generate(game, { ...recipesOf(game)[0], count: 1 }, 0, new Set());
    expect((await proveStep(stepOf(framed(made)))).right).toBeGreaterThan(0);
  });
});

describe('a walled-in group', () => {
  const WALLED = `
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    X X X X X . . .
    O O O O X . . .
    . . . O X . . .
    . . . O X . . .`;
  const stepFor = (goal) => ({ board: stones(WALLED), task: { kind: 'solve', goal } });
  const KILL = { kind: 'kill', marked: ['A3'], moves: 0 };

  test('is killed on its vital point, and a move outside the wall is no answer', async () => {
    const practice = practise(stepFor(KILL));
    await attempt(practice, 'G6');
    expect(practice).toMatchObject({ lastTry: 'wrong', stage: 'refuted', mishap: null });
    practice.reset();
    await attempt(practice, 'B2');
    expect(practice.lastTry).not.toBe('wrong');
  });

  test('is read to its end where rounding puts a move at its very limit', async () => {
    const puzzle = (await loadPuzzles('go')).find(({ id }) => id === '91b0d0');
    const opponent = await opponentFor(gameOf(puzzle).position, goalOf(puzzle));
    expect(opponent.reply(['A12']).outcome).toBe('wrong');
    expect(opponent.reader.work).toBeLessThan(150_000);
  });

  test('says so when a move only makes a ko, which is enough where the goal is one', async () => {
    const puzzle = (await loadPuzzles('go')).find(({ theme }) => theme === 'ko');
    const { position } = gameOf(puzzle);
    const [first] = (await opponentFor(position, goalOf(puzzle))).mainLine();
    const step = stepOf(puzzle);
    const [byKo, outright] = [true, false].map((each) =>
      practise({ ...step, task: { kind: 'solve', goal: { ...goalOf(puzzle), byKo: each } } }),
    );
    await attempt(byKo, first);
    await attempt(outright, first);
    expect(byKo.lastTry).not.toBe('wrong');
    expect(missText(outright, 'en')).toBe('That only makes a ko. There is a way without one!');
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
});
