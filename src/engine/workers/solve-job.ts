import type { GoPosition } from '../../games/go/position.js';
import type { Evaluator } from '../evaluator.js';
import { loadWeights } from '../go/life/move-policy.js';
import { ProofTable } from '../go/life/proof-table.js';
import { solve } from '../go/life/solve.js';
import type { Solution } from '../types.js';
import type { Pause } from './search-job.js';

/** More than a fast machine visits. */
const POSITIONS_A_MS = 400;

/** One life-and-death question under way. */
export class SolveJob {
  private readonly start = performance.now();
  private isCancelled = false;

  constructor(
    private readonly timeMs: number,
    private readonly pause: Pause,
  ) {}

  cancel(): void {
    this.isCancelled = true;
  }

  async run(position: GoPosition, evaluator: Evaluator, stone?: number): Promise<Solution> {
    const { start, timeMs } = this;
    const task = solve(position, stone, {
      evaluator,
      weights: await loadWeights(),
      table: new ProofTable(POSITIONS_A_MS * timeMs),
      clock: () => (performance.now() - start) / Math.max(1, timeMs),
    });
    let step = task.next();
    for (; !step.done; step = task.next()) {
      await this.pause();
      if (this.isCancelled) throw new Error('The request was dropped.');
    }
    const { group, outcome, proved, moves, line } = step.value;
    const named = (points: readonly number[]): string[] =>
      points.map((at) => position.formatMove(at));
    const stones = named([...new Set(group)].sort((a, b) => a - b));
    return { group: stones, outcome, proved, moves: named(moves), line: named(line) };
  }
}
