import { describe, expect, test } from 'vitest';
import { gameAfter } from '../../src/app/learn/facts.js';
import { stepOf } from '../../src/app/puzzles/step.js';
import { GAME_NAMES } from '../../src/games/registry.js';
import { loadPuzzles } from '../../src/puzzles/games.js';
import { gameOf, goalOf } from '../../src/puzzles/puzzle.js';
import { opponentFor } from '../../src/puzzles/solver.js';
import { explore } from '../../tools/puzzles/explore.js';
import { placesOf } from '../../tools/puzzles/identity.js';
import { insideOf, referee } from '../learn/referee.js';
import { attempt, expectFewAnswers, practise, proveStep } from '../learn/walk.js';

/** Brute force takes three times as long for each point more. */
const MOST_FREE_POINTS = 5;

function expectInSight(puzzle, moves) {
  const { left = 0, right = Infinity, bottom = 0, top = Infinity } = puzzle.crop ?? {};
  const isHidden = ({ x, y }) => x < left || x > right || y < bottom || y > top;
  expect(placesOf(puzzle, moves).filter(isHidden)).toEqual([]);
}

describe.each(GAME_NAMES)('%s', async (game) => {
  const puzzles = await loadPuzzles(game);

  test.each(puzzles.filter(({ moves }) => moves > 0))(
    '$id, $goal: every move at every turn',
    async (puzzle) => {
      await expectFewAnswers(puzzle);
      const { right, wrong } = await proveStep(stepOf(puzzle));
      expect(wrong).toBeGreaterThanOrEqual(right);
      // Throws if any answer would keep a learner waiting.
      expectInSight(puzzle, [...explore(puzzle).played]);
    },
  );
});

const walled = (await loadPuzzles('go')).filter(({ moves }) => moves === 0);

test.each(walled)(
  '$id, $theme: every first move is answered, and right moves solve it',
  async (puzzle) => {
    await expectFewAnswers(puzzle);
    const [start, goal] = [gameOf(puzzle), goalOf(puzzle)];
    const opponent = await opponentFor(start.position, goal);
    const judge = referee(start, goal);
    const moves = judge.movesAfter([]);
    expectInSight(puzzle, moves);
    for (const move of moves) {
      const { outcome, line } = opponent.reply([move]);
      // Throws if the answer breaks a rule.
      [move, ...line].reduce((each, next) => gameAfter(each, next), start);
      if (insideOf(start, goal).free <= MOST_FREE_POINTS)
        expect(outcome !== 'wrong', move).toBe(judge.isRight([move]));
    }
    const practice = practise(stepOf(puzzle));
    do await attempt(practice, opponent.rightAfter(practice.game.moves)[0]);
    while (practice.lastTry === 'right');
    expect(practice.lastTry).toBe('solved');
  },
);
