import { gameOf, goalOf, type Puzzle } from '../../puzzles/puzzle.js';
import type { Step } from '../learn/lesson.js';
import { inBoth } from './words.js';

/** A puzzle is practised like any step of a lesson. */
export function stepOf(puzzle: Puzzle): Step {
  const { game, goal, theme, moves, crop } = puzzle;
  const { options, turn } = gameOf(puzzle);
  return {
    board: { options, crop },
    task: { kind: 'solve', goal: goalOf(puzzle) },
    say: inBoth(
      ({ asked, goals }) => asked[theme]?.(goal) ?? goals[goal]({ game, color: turn, moves }),
    ),
    done: inBoth(({ concluded, solved }) => concluded[theme] ?? solved[goal]),
    miss: goal === 'capture' ? inBoth(({ tooSlow }) => tooSlow(moves)) : undefined,
    showsScore: goal === 'win' || undefined,
  };
}
