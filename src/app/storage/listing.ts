import type { Match } from '../../match/match.js';

/** A line of My games. */
export interface Listing {
  readonly href: string;
  readonly updatedAt: number;
  readonly opponent: string;
  /** Replays the game, so it is asked only for the lines shown. `null` if it is damaged. */
  match(): Match | null;
  remove(): void;
}
