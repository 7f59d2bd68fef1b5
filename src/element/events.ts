import type { Color } from '../core/color.js';
import type { IllegalReason } from '../core/errors.js';
import type { MatchResult } from '../match/match.js';

/** Who made a move. `'replay'` is a step through a record, or a problem's answer. */
export type MoveSource = 'person' | 'computer' | 'script' | 'replay';

export interface KokyuBoardEvents {
  beforemove: CustomEvent<{ move: string; color: Color }>;
  move: CustomEvent<{ move: string; color: Color; source: MoveSource }>;
  illegal: CustomEvent<{ move: string; reason: IllegalReason }>;
  end: CustomEvent<MatchResult>;
  answer: CustomEvent<{ right: boolean }>;
}
