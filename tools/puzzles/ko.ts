import { contestOf, type Contest } from '../../src/puzzles/proof/contest.js';
import { ProofSearch } from '../../src/puzzles/proof/search.js';
import { gameOf, goalOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import { BLACK, WHITE, type Side } from '../../src/core/color.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { ANSWER_BUDGET } from './survey.js';

/** The same contest, where `master` has threats without end and so may retake any ko at once. */
function withKoMaster(contest: Contest, master: Side): Contest {
  return {
    ...contest,
    verdict(position, left) {
      const go = position as GoPosition;
      if (go.koSide === master) go.koPoint = 0;
      return contest.verdict(position, left);
    },
  };
}

/** Whether ko threats elsewhere would change which first moves of a Go puzzle are right. */
export function hingesOnKo(puzzle: Puzzle, answers: readonly string[]): boolean {
  const [game, goal] = [gameOf(puzzle), goalOf(puzzle)];
  const contest = contestOf(game.position, goal);
  const seeking = contest.seeker === game.position.turn;
  return ([BLACK, WHITE] as const).some((master) => {
    const search = new ProofSearch(withKoMaster(contest, master), ANSWER_BUDGET);
    return game.legalMoves().some((move) => {
      if (goal.area && !goal.area.includes(move)) return false;
      const after = game.clone();
      after.play(move);
      const works = search.seekerWins(after.position, goal.moves - Number(seeking)) === seeking;
      return works !== answers.includes(move);
    });
  });
}
