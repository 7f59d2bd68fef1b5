import { otherColor, sideOf, type Color } from '../core/color.js';
import { IllegalMoveError, OptionError } from '../core/errors.js';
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

/** Throws, and changes nothing, if the step cannot be carried out at all. */
export function applyStep(position: Position, step: Step): void {
  const kind = kindOf(position);
  if ('put' in step) {
    if (!kind.edit) throw new OptionError('setup', `${position.game} has none during a game`);
    kind.edit(position, step.put, step.color);
    return;
  }
  const { turn } = position;
  position.turn = sideOf(step.color);
  const move = position.parseMove(step.move);
  const reason = typeof move === 'number' ? position.whyIllegal(move) : move;
  if (reason !== null && !kind.forceable.includes(reason)) {
    const error = new IllegalMoveError(step.move, reason, kind.explain(position, reason));
    position.turn = turn;
    throw error;
  }
  position.playAssumingLegal(move as number);
}

/** A Go position that ends in two passes comes back over; set its `passes` to 0 to play on. */
export function replayTranscript({ options, steps, turn }: Transcript): Position {
  const position = kindOf(options).start(options);
  for (const step of steps) applyStep(position, step);
  position.turn = sideOf(turn);
  return position;
}
