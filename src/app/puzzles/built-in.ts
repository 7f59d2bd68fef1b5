import type { GameName } from '../../games/registry.js';
import { loadPuzzles } from '../../puzzles/games.js';
import { gradeOf, GRADES, type Puzzle, type Theme } from '../../puzzles/puzzle.js';
import type { Problem, Series } from './problem.js';
import { ratingOfPuzzle } from './rating.js';
import { stepOf } from './step.js';
import { keepingTries } from './tries.js';
import { puzzleWords } from './current-words.js';
import { PUZZLE_WORDS } from './words.js';

export function problemOfPuzzle(puzzle: Puzzle): Problem {
  return {
    ...keepingTries(puzzle.game, puzzle.game, puzzle.id, ratingOfPuzzle(puzzle)),
    tag: () => puzzleWords().grades[gradeOf(puzzle)],
    step: () => stepOf(puzzle),
  };
}

export interface BuiltIn {
  readonly all: Series;
  readonly grades: readonly Series[];
  readonly themes: readonly Series[];
}

/** A game's puzzles: all of them, by grade and by theme. A puzzle has one number in all three. */
export async function builtIn(game: GameName): Promise<BuiltIn> {
  const puzzles = await loadPuzzles(game);
  const seriesOf = (
    path: string,
    title: () => string,
    isIn: (puzzle: Puzzle) => boolean,
  ): Series => {
    const chosen = puzzles.filter(isIn);
    return {
      title,
      path: `/puzzles/${game}${path}`,
      problems: chosen.map(problemOfPuzzle),
      pathTo: (index) => `/puzzles/${game}${path}/${chosen[index].id}`,
      numberOf: (index) => puzzles.indexOf(chosen[index]) + 1,
    };
  };
  const grades = GRADES.map((grade) =>
    seriesOf(
      `/grade/${grade}`,
      () => puzzleWords().grades[grade],
      (it) => gradeOf(it) === grade,
    ),
  );
  const themes = (Object.keys(PUZZLE_WORDS.en.names) as Theme[]).map((theme) =>
    seriesOf(
      `/theme/${theme}`,
      () => puzzleWords().names[theme],
      (it) => it.theme === theme,
    ),
  );
  const isUsed = ({ problems }: Series): boolean => problems.length > 0;
  const all = seriesOf(
    '',
    () => puzzleWords().title,
    () => true,
  );
  return { all, grades: grades.filter(isUsed), themes: themes.filter(isUsed) };
}
