import type { GameName } from '../../games/registry.js';
import { achieve, hasAchieved } from '../learn/progress.js';
import { attempts, type Attempt } from './attempts.js';
import type { Problem } from './problem.js';
import { afterTry } from './schedule.js';

export const allAttempts = (): Attempt[] => attempts.entries().map(([, attempt]) => attempt);

/** The part of a puzzle, or of a file's problem, that keeps the player's tries. */
export function keepingTries(
  game: GameName,
  source: GameName | 'set',
  key: string,
  rating?: number,
): Omit<Problem, 'step'> {
  const address = `${source}/${key}`;
  const isSolved = (): boolean => hasAchieved(`puzzle/${key}`);
  return {
    game,
    address,
    isSolved,
    noteTry(isRight) {
      const made = { game, isRight, rating, at: Date.now(), isKnown: isSolved() };
      attempts.update(address, (before) => afterTry(before, made));
    },
    noteSolved: () => achieve(`puzzle/${key}`),
  };
}
