import { PuzzleOpponent, type PuzzleState } from '../../src/puzzles/proof/opponent.js';
import { gameOf, goalOf, type Puzzle } from '../../src/puzzles/puzzle.js';

/** The most positions that judging one move may take, so that a tablet answers at once. */
export const ANSWER_BUDGET = 60_000;

/** What a learner can meet in a puzzle, found by trying every move at every turn. */
export interface Exploration {
  /** The most moves that the learner makes on the way to a solution. */
  longest: number;
  /** Every right move, reply and refutation. */
  readonly played: Set<string>;
  /** How many moves were judged. */
  tries: number;
  /** Whether some wrong move of an endgame was not shown to lose. */
  unrefuted: boolean;
}

/** Throws `TooHard` if any answer is over the budget. Stops early past `mostTries`. */
export function explore(puzzle: Puzzle, mostTries = Infinity): Exploration {
  const [{ position }, goal] = [gameOf(puzzle), goalOf(puzzle)];
  const found: Exploration = { longest: 0, played: new Set(), tries: 0, unrefuted: false };
  const freshOpponent = (): PuzzleOpponent => new PuzzleOpponent(position, goal, ANSWER_BUDGET);

  function visit(state: PuzzleState, turn: number): void {
    found.longest = Math.max(found.longest, turn);
    for (const move of freshOpponent().moves(state)) {
      if (++found.tries > mostTries || found.unrefuted) return;
      const { outcome, line, after } = freshOpponent().answer(state, move);
      for (const each of line) found.played.add(each);
      if (outcome !== 'wrong') found.played.add(position.formatMove(move));
      if (goal.kind === 'win' && outcome === 'wrong' && !after.position.isOver())
        found.unrefuted = true;
      if (outcome === 'right') visit(after, turn + 1);
    }
  }

  visit(freshOpponent().start, 1);
  return found;
}
