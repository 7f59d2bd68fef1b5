import { wrap, type Remote } from 'comlink';
import type { Challenge, Reply, Solver } from './solver.js';

/** Searches in a worker, which starts with the first question, and again after a failure. */
export class WorkerSolver implements Solver {
  private running?: { readonly solver: Remote<Solver>; readonly failure: Promise<never> };

  reply(challenge: Challenge, moves: readonly string[]): Promise<Reply> {
    const { solver, failure } = this.start();
    return Promise.race([solver.reply(challenge, moves), failure]);
  }

  solution(challenge: Challenge): Promise<readonly string[]> {
    const { solver, failure } = this.start();
    return Promise.race([solver.solution(challenge), failure]);
  }

  private start(): NonNullable<WorkerSolver['running']> {
    if (this.running) return this.running;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const failure = new Promise<never>((_, reject) =>
      worker.addEventListener('error', () => {
        worker.terminate();
        this.running = undefined;
        reject(new Error('The puzzle solver’s worker stopped.'));
      }),
    );
    return (this.running = { solver: wrap<Solver>(worker), failure });
  }
}
