import { otherColor, sideOf, type Color } from '../core/color.js';
import { IllegalMoveError, OptionError, type IllegalReason } from '../core/errors.js';
import type { Position } from '../core/position.js';
import { kindOf, type FilledOptions, type Game } from './registry.js';

export type Step =
  /** A move by either colour, even against the rules where it is physically possible. */
  | { readonly color: Color; readonly move: string }
  /** A piece put down, or with `null` taken off, that captures nothing. Go only. */
  | { readonly color: Color | null; readonly put: string };

/** A line of play as records and GTP give it. Plain data, so it can go to a worker. */
export interface Transcript {
  readonly options: FilledOptions;
  readonly steps: readonly Step[];
  /** Who moves at the end. */
  readonly turn: Color;
}

/** Reads only public members, so a game from another copy of the library will do. */
export function transcriptOf(game: Pick<Game, 'options' | 'moves' | 'turn'>): Transcript {
  const first = game.options.setup.turn;
  const steps = game.moves.map((move, ply) => ({
    color: ply % 2 === 0 ? first : otherColor(first),
    move,
  }));
  return { options: game.options, steps, turn: game.turn };
}

/**
 * Plays a move out of turn or against the rules, as records and GTP may. Where the piece cannot be
 * put there at all, it changes nothing and gives the reason.
 */
export function forceMove(
  position: Position,
  color: Color,
  move: number | string,
): IllegalReason | null {
  const parsed = typeof move === 'string' ? position.parseMove(move) : move;
  if (typeof parsed !== 'number') return parsed;
  const { turn } = position;
  position.turn = sideOf(color);
  const reason = position.whyIllegal(parsed);
  if (reason !== null && !kindOf(position).forceable.includes(reason)) {
    position.turn = turn;
    return reason;
  }
  position.playAssumingLegal(parsed);
  return null;
}

/** Throws, and changes nothing, if the step cannot be carried out at all. */
export function applyStep(position: Position, step: Step): void {
  const kind = kindOf(position);
  if ('put' in step) {
    if (!kind.edit) throw new OptionError('setup', `${position.game} has none during a game`);
    kind.edit(position, step.put, step.color);
    return;
  }
  const reason = forceMove(position, step.color, step.move);
  if (reason === null) return;
  // The explanation speaks of the side to move: of what is left in its case, say.
  const refused = position.clone();
  refused.turn = sideOf(step.color);
  throw new IllegalMoveError(step.move, reason, kind.explain(refused, reason));
}

/** A Go position that ends in two passes comes back over; set its `passes` to 0 to play on. */
export function replayTranscript({ options, steps, turn }: Transcript): Position {
  const position = kindOf(options).start(options);
  for (const step of steps) applyStep(position, step);
  position.turn = sideOf(turn);
  return position;
}
