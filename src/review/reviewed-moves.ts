import { explainMistake, type Voice } from './explain.js';
import type { GameReview } from './game-review.js';
import type { ReviewedMove } from './types.js';

/** Each move of a review that has searched them all. */
export function reviewedMoves(review: GameReview, voice: Voice): ReviewedMove[] {
  return review.plies.map((ply) => {
    const { number, color, move } = ply;
    const { loss = 0, mistake } = review.findingOf(ply) ?? {};
    return {
      number,
      color,
      move,
      lead: review.leadAfter(ply),
      loss,
      grade: mistake?.grade ?? null,
      better: mistake?.better[0] ?? null,
      sentence: mistake ? explainMistake(voice, mistake, { number }) : null,
    };
  });
}
