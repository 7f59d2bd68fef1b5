import { createEngineClient } from '../../engine/node/client.js';
import type { RecordOrGame } from '../../records/arguments.js';
import { reviewWith } from '../reviewer.js';
import type { Review, ReviewOptions } from '../types.js';

export type { Review, ReviewedMove, ReviewOptions, ReviewProgress } from '../types.js';

/** Finds and explains the mistakes of a record's main line. `original` is left as it was. */
export function reviewRecord(original: RecordOrGame, options: ReviewOptions = {}): Promise<Review> {
  return reviewWith(createEngineClient, original, options);
}
