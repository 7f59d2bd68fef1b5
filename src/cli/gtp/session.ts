import type { EngineClient } from '../../engine/engine-client.js';
import type { Limits } from '../../engine/types.js';
import type { Transcript } from '../../games/transcript.js';
import type { Clock } from './clock.js';
import { withMovesAsHandicap } from './handicap.js';
import type { Input } from './input.js';
import { handicapCorrection, type AskedRules } from './rules.js';
import type { GtpGame } from './game.js';

/** All that one client's commands work on. */
export interface Session {
  game: GtpGame;
  /** Go only. */
  rules?: AskedRules;
  readonly clock: Clock;
  readonly engineClient: EngineClient;
  /** From the command line. */
  readonly limits: Pick<Limits, 'timeMs' | 'visits'>;
  readonly resigns: boolean;
  readonly input: Input;
  /** When the last search for a move ended, on the clock of `performance.now`. */
  lastThoughtAt: number;
}

/** A reply that is sent line by line, once the command has been accepted. */
export type Stream = (writeLine: (line: string) => void) => Promise<void>;

type Reply = string | void | Stream;

export type Handlers = Record<
  string,
  (session: Session, words: string[]) => Reply | Promise<Reply>
>;

/** The game as the engine and the count should see it. */
export function transcriptFor({ rules }: Session, game: GtpGame): Transcript {
  const { options, steps, turn } = withMovesAsHandicap(game);
  if (options.game !== 'go' || !rules) return { options, steps, turn };
  const komi = options.komi + handicapCorrection(rules, options.handicap);
  return { options: { ...options, komi }, steps, turn };
}
