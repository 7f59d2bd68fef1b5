import { transcriptOf } from '../../../games/transcript.js';
import { parseRecords } from '../../../records/parse.js';
import type { Step } from '../../learn/lesson.js';
import { engine } from '../../shell/engine.js';
import type { Problem, Series } from '../problem.js';
import { keepingTries } from '../tries.js';
import type { Solve } from './file-judge.js';
import { stepOfFile } from './file-step.js';
import { posed } from './problem-file.js';
import { problemSets, type ProblemSet, type StoredProblem } from './stored.js';

const SOLVE_MS = 2000;

export const solve: Solve = async (game, group) =>
  (await engine.get()).solve(transcriptOf(game), { group, timeMs: SOLVE_MS });

function problemOfFile({ game, key, sgf }: StoredProblem): Problem {
  function step(): Step {
    const problem = posed(parseRecords(sgf)[0]);
    if (!problem) throw new Error('The stored problem is damaged.');
    return stepOfFile(problem, solve);
  }
  return { ...keepingTries(game, 'set', key), sgf, step };
}

export function problemOfKey(key: string): Problem | undefined {
  const stored = problemSets
    .entries()
    .flatMap(([, set]) => set.problems)
    .find((it) => it.key === key);
  return stored && problemOfFile(stored);
}

export function seriesOfSet(id: string, { name, problems }: ProblemSet): Series {
  return {
    title: () => name,
    path: `/sets/${id}`,
    problems: problems.map(problemOfFile),
    pathTo: (index) => `/sets/${id}/${index + 1}`,
  };
}
