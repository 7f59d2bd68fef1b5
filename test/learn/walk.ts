import { expect } from 'vitest';
import { Practice } from '../../src/app/learn/practice.js';
import { stepOf } from '../../src/app/puzzles/step.js';
import { Random } from '../../src/core/random.js';
import { gameOf, goalOf } from '../../src/puzzles/puzzle.js';
import { opponentFor, PuzzleSolver } from '../../src/puzzles/solver.js';
import { referee } from './referee.js';

export const practise = (step, seed = 1) =>
  new Practice(step, {
    random: new Random(seed),
    solver: new PuzzleSolver(),
    pause: async () => {},
    changed() {},
  });

/** Plays the learner's move, and waits for all that follows it. */
export async function attempt(practice, move) {
  practice.play(move);
  while (practice.stage === 'watching') await new Promise(setImmediate);
}

/** And following "Show me" move by move solves it. */
export async function expectFewAnswers(puzzle) {
  const opponent = await opponentFor(gameOf(puzzle).position, goalOf(puzzle));
  expect([1, 2], puzzle.id).toContain(opponent.rightAfter([]).length);
  const practice = practise(stepOf(puzzle));
  await practice.showSolution();
  const shown = practice.game.moves;
  expect(shown.length, puzzle.id).toBeGreaterThan(0);
  for (let ply = 0; ply < shown.length; ply += 2) {
    expect(opponent.reply(shown.slice(0, ply + 1)).outcome, puzzle.id).not.toBe('wrong');
  }
}

const movesSinceStart = ({ game, start }) => game.moves.slice(start.moves.length);

/**
 * Tries every move at every turn of a `solve` step as a learner would, and checks each verdict with
 * the referee. Returns how many moves were right and wrong.
 */
export async function proveStep(step, tried: string[] = [], line: string[] = [], judge?) {
  const { goal } = step.task;
  judge ??= referee(practise(step).start, goal);
  const tally = { right: 0, wrong: 0 };
  for (const move of judge.movesAfter(line)) {
    const practice = practise(step);
    for (const each of [...tried, move]) await attempt(practice, each);
    const isRight = judge.isRight([...line, move]);
    expect(practice.lastTry !== 'wrong', [...line, move].join(' ')).toBe(isRight);
    tally[isRight ? 'right' : 'wrong']++;
    if (!isRight) expectRefuted(practice, judge, [...line, move]);
    if (practice.lastTry === 'right') {
      const later = await proveStep(step, [...tried, move], movesSinceStart(practice), judge);
      expect(later.right).toBeGreaterThan(0);
    }
  }
  return tally;
}

function expectRefuted(practice, judge, line) {
  const { goal } = practice.step.task;
  const shown = movesSinceStart(practice);
  if (goal.kind === 'win') expect(judge.isLost(line), line.join(' ')).toBe(true);
  // With nothing to play out, the move was itself the loss, and the board is back at its start.
  if (practice.stage !== 'refuted') return expect(shown).toEqual([]);
  const { game } = practice;
  const learner = practice.start.turn;
  expect(shown.length).toBeGreaterThan(line.length);
  if (goal.kind === 'win') expect(game.result.winner).not.toBe(learner);
  else if (goal.kind === 'escape') expect(game.pieces(learner)).not.toContain(goal.marked[0]);
  else expect(judge.isRight(shown), shown.join(' ')).toBe(false);
}
