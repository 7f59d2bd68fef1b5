import type { EngineClient } from '../engine/engine-client.js';
import { phaseOf, seatToMove } from '../match/match.js';
import type { Session } from './session.js';

/** Does the computer's part in a match: its moves, and the first proposal of dead stones. */
export class Computer {
  /** The last job ended in an error. After `stop`, the next `follow` tries again. */
  failed = false;
  private job: { readonly key: readonly unknown[]; readonly abort: AbortController } | null = null;

  constructor(
    private readonly session: Session,
    private readonly engine: () => Promise<EngineClient>,
    private readonly onFailure: () => void,
  ) {}

  /** Starts whatever the match now needs, and drops what it no longer does. */
  follow(proposeDead: boolean): void {
    const { session, engine } = this;
    const { match, players } = session;
    const player = players[seatToMove(match)];
    const level = phaseOf(match) === 'playing' && player.kind === 'computer' ? player.level : null;
    const proposing = proposeDead && phaseOf(match) === 'counting' && match.dead === null;
    const key = [match.game, level, proposing];
    if (this.job?.key.every((part, index) => part === key[index])) return;
    this.stop();
    const abort = new AbortController();
    const { signal } = abort;
    this.job = { key, abort };
    if (level === null && !proposing) return;
    import('./computer-turn.js')
      .then(({ makeMove, proposeDeadStones }) => {
        const job = { session, engine, signal };
        signal.throwIfAborted();
        return level === null ? proposeDeadStones(job) : makeMove(job, level);
      })
      .catch((error: unknown) => {
        if (signal.aborted) return;
        console.error(error);
        this.failed = true;
        this.onFailure();
      });
  }

  stop(): void {
    this.job?.abort.abort();
    this.job = null;
    this.failed = false;
  }
}
