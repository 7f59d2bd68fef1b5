import { branchOf } from '../../../records/edit/branch.js';
import { gameInfo } from '../../../records/info.js';
import { mainLine, setProperties, type GameRecord } from '../../../records/tree.js';
import { rightMark } from '../../../puzzles/verdict-marks.js';
import type { Refusal } from '../../review/library/reader.js';
import { posed, storedProblem, type Posed } from './problem-file.js';
import { solve } from './series.js';
import { MOST_PROBLEMS, MOST_SET_MEGABYTES, type StoredProblem } from './stored.js';

/** Writes the solver's answer into a Go problem that has none, if it can prove one. */
async function addSolution({ tree, game }: Posed): Promise<boolean> {
  const { proved, moves, line } =
    game.options.game === 'go' ? await solve(game) : { proved: false, moves: [], line: [] };
  if (!proved || moves.length === 0) return false;
  const lines = [
    line.length > 0 ? line : moves.slice(0, 1),
    ...moves.slice(1).map((move) => [move]),
  ];
  const branches = lines.flatMap((each) => branchOf(game.position, each) ?? []);
  for (const branch of branches) {
    const last = mainLine(branch).at(-1) ?? branch;
    setProperties(last, rightMark(last, true));
  }
  tree.first.children = [...branches, ...tree.first.children];
  return true;
}

/** Gathers records into the problems of one set. */
export class SetBuilder {
  readonly problems: StoredProblem[] = [];
  /** The event of the first record, which is where a set's own file has its name. */
  event?: string;
  private size = 0;

  get isFull(): boolean {
    return this.problems.length >= MOST_PROBLEMS || this.size > MOST_SET_MEGABYTES * 1e6;
  }

  /** Gives the reason, if the record is left out. */
  async add(record: GameRecord): Promise<Refusal['code']> {
    if (this.isFull) return 'set-full';
    const problem = posed(record);
    if (!problem) return 'no-problem';
    if (!problem.tree.hasSolution && !(await addSolution(problem))) return 'no-solution';
    const stored = storedProblem(record);
    if (this.problems.length === 0) this.event = gameInfo(record).event;
    this.problems.push(stored);
    this.size += stored.sgf.length;
    return undefined;
  }
}
