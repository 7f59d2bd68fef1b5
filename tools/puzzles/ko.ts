import { BLACK, WHITE, type Side } from '../../src/core/color.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { objectiveOf, type Objective } from '../../src/puzzles/proof/objective.js';
import { ProofSearch } from '../../src/puzzles/proof/search.js';
import { gameOf, goalOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import { ANSWER_BUDGET } from './explore.js';

/** The same objective, where `master` has threats without end and so may retake any ko at once. */
function withKoMaster(objective: Objective, master: Side): Objective {
  return {
    ...objective,
    outcome(position, left) {
      const go = position as GoPosition;
      if (go.koSide === master) go.koPoint = 0;
      return objective.outcome(position, left);
    },
  };
}

/** Whether ko threats elsewhere would change which first moves of a Go puzzle are right. */
export function hingesOnKo(puzzle: Puzzle, answers: readonly string[]): boolean {
  const [game, goal] = [gameOf(puzzle), goalOf(puzzle)];
  const objective = objectiveOf(game.position, goal);
  const seeking = objective.seeker === game.position.turn;
  return ([BLACK, WHITE] as const).some((master) => {
    const search = new ProofSearch(withKoMaster(objective, master), ANSWER_BUDGET);
    return game.legalMoves().some((move) => {
      const after = game.clone();
      after.play(move);
      const works = search.seekerWins(after.position, goal.moves - Number(seeking)) === seeking;
      return works !== answers.includes(move);
    });
  });
}
