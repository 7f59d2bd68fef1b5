import { sideOf } from '../core/color.js';
import type { Position } from '../core/position.js';
import { kindOf } from '../games/registry.js';
import type { Transcript } from '../games/transcript.js';
import type { GameKnowledge } from './knowledge.js';
import { signOf } from './sides.js';
import type { Analysis } from './types.js';

const HOPELESS_WIN_RATE = 0.03;
const HOPELESS_TURNS = 3;
/** Nobody resigns before this share of a usual game has been played. */
const EARLIEST_SHARE = 0.4;
/** Over those turns, a gain of this share of the deficit counts as catching up. */
const CATCHING_UP = 0.1;
/** Enough for both colours of several games at once, and for moves taken back. */
const TURNS_REMEMBERED = 32;

type Figures = Pick<Analysis, 'winRate' | 'scoreLead' | 'scoreStdev'>;

function keyOf({ options, steps, turn }: Transcript): string {
  return JSON.stringify([options, steps, turn]);
}

/** The game as it stood when the side to move last moved. */
function previousTurn({ options, steps, turn }: Transcript): Transcript | undefined {
  const last = steps.findLastIndex((step) => 'move' in step && step.color === turn);
  return last < 0 ? undefined : { options, steps: steps.slice(0, last), turn };
}

/**
 * Says when a person would resign. Turns are remembered by the moves that led to them, so undo, a
 * new game, and a client that replays the game for each move need no care from the caller.
 */
export class ResignationRule {
  /** For a hopeless turn, its deficit in points after those of the hopeless turns just before it. */
  private readonly deficits = new Map<string, number[]>();

  /** `figures` are those of a search of `position`, or `null` if it was too slight to trust. */
  recordTurn(
    transcript: Transcript,
    position: Position,
    knowledge: GameKnowledge,
    figures: Figures | null,
  ): boolean {
    const key = keyOf(transcript);
    this.deficits.delete(key);
    if (!figures) return false;
    const sign = signOf(position.turn);
    const deficit = -sign * figures.scoreLead;
    const scale = knowledge.leadScale(position);
    const winRate = 0.5 + sign * (figures.winRate - 0.5);
    if (winRate >= HOPELESS_WIN_RATE || deficit <= Math.max(scale, figures.scoreStdev))
      return false;

    const previous = previousTurn(transcript);
    const earlier = (previous && this.deficits.get(keyOf(previous))) ?? [];
    const run = [...earlier, deficit].slice(-HOPELESS_TURNS);
    this.deficits.set(key, run);
    if (this.deficits.size > TURNS_REMEMBERED) this.deficits.delete([...this.deficits.keys()][0]);
    if (run.length < HOPELESS_TURNS || run[0] - deficit > CATCHING_UP * deficit) return false;
    return deficit > scale + allowance(transcript, position, knowledge);
  }
}

/**
 * The deficit that is to be expected by now. Whoever gives a handicap starts far behind, and has
 * the rest of the game to make it up.
 */
function allowance(transcript: Transcript, position: Position, knowledge: GameKnowledge): number {
  const { options, steps, turn } = transcript;
  const kind = kindOf(options);
  // A position that was set up has its pieces, but not the moves that put them there.
  const moves = Math.max(steps.length, kind.pieces(position).length);
  const share = moves / knowledge.usualLength(position);
  if (share < EARLIEST_SHARE) return Infinity;
  const given = -signOf(sideOf(turn)) * (knowledge.headStart?.(kind.start(options)) ?? 0);
  return (Math.max(0, given) * Math.max(0, 1 - share)) / (1 - EARLIEST_SHARE);
}
