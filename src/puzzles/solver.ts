import { replayTranscript, type Transcript } from '../games/transcript.js';
import type { Goal } from './proof/goal.js';
import { PuzzleOpponent, type Answer } from './proof/opponent.js';

/** A position and what is to be done in it. Plain data, so it can go to a worker. */
export interface Challenge {
  readonly start: Transcript;
  readonly goal: Goal;
}

export type Reply = Pick<Answer, 'outcome' | 'line'>;

/** The searches that a learner's moves need. A page asks one in a worker: see `worker-solver.ts`. */
export class PuzzleSolver {
  /** Kept, since what it has proved makes the next answer quick. */
  private last?: { readonly key: string; readonly opponent: PuzzleOpponent };

  /** Judges the last of `moves`, which are both sides' since the start. */
  async reply(challenge: Challenge, moves: readonly string[]): Promise<Reply> {
    const opponent = this.opponentFor(challenge);
    const parsed = moves.map((move) => opponent.start.position.parseMove(move) as number);
    const before = parsed
      .slice(0, -1)
      .reduce((state, move) => opponent.after(state, move), opponent.start);
    const { outcome, line } = opponent.answer(before, parsed[parsed.length - 1]);
    return { outcome, line };
  }

  /** The best moves of both sides. */
  async solution(challenge: Challenge): Promise<readonly string[]> {
    return this.opponentFor(challenge).solution().line;
  }

  private opponentFor(challenge: Challenge): PuzzleOpponent {
    const key = JSON.stringify(challenge);
    if (this.last?.key !== key) {
      const opponent = new PuzzleOpponent(replayTranscript(challenge.start), challenge.goal);
      this.last = { key, opponent };
    }
    return this.last.opponent;
  }
}

export type Solver = Pick<PuzzleSolver, 'reply' | 'solution'>;
