import type { Position } from '../core/position.js';
import { loadWeights } from '../engine/go/life/move-policy.js';
import type { GoPosition } from '../games/go/position.js';
import { replayTranscript, type Transcript } from '../games/transcript.js';
import { isLifeAndDeath, type Goal, type Opponent, type Reply } from './proof/goal.js';
import { LifeOpponent } from './proof/life-opponent.js';
import { PuzzleOpponent } from './proof/opponent.js';

/** A position and what is to be done in it. Plain data, so it can go to a worker. */
export interface Challenge {
  readonly start: Transcript;
  readonly goal: Goal;
}

export type { Reply };

export async function opponentFor(position: Position, goal: Goal): Promise<Opponent> {
  if (!isLifeAndDeath(goal)) return new PuzzleOpponent(position, goal);
  return new LifeOpponent(position as GoPosition, goal, await loadWeights());
}

/** The searches that a learner's moves need. A page asks one in a worker: see `worker-solver.ts`. */
export class PuzzleSolver {
  /** Kept, since what it has proved makes the next answer quick. */
  private last?: { readonly key: string; readonly opponent: Opponent };

  /** Judges the last of `moves`, which are both sides' since the start. */
  async reply(challenge: Challenge, moves: readonly string[]): Promise<Reply> {
    return (await this.opponentIn(challenge)).reply(moves);
  }

  /** The best moves of both sides. */
  async solution(challenge: Challenge): Promise<readonly string[]> {
    return (await this.opponentIn(challenge)).mainLine();
  }

  private async opponentIn(challenge: Challenge): Promise<Opponent> {
    const key = JSON.stringify(challenge);
    if (this.last?.key === key) return this.last.opponent;
    const opponent = await opponentFor(replayTranscript(challenge.start), challenge.goal);
    this.last = { key, opponent };
    return opponent;
  }
}

export type Solver = Pick<PuzzleSolver, 'reply' | 'solution'>;
