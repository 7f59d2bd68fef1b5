import { sideOf } from '../../core/color.js';
import { withTurn } from '../../core/history.js';
import { PASS, type Position } from '../../core/position.js';
import { kindOf } from '../../games/registry.js';
import { applyStep, type Transcript } from '../../games/transcript.js';
import { knowledgeOf } from '../games.js';
import type { Request } from '../engine-client.js';

/** A position may come about this often; then the engine steers away, or a triple ko never ends. */
const MOST_REPEATS = 2;

function situationOf({ hashLow, hashHigh, turn }: Position): number {
  return withTurn(hashLow, turn) * 2 ** 21 + (hashHigh >>> 11);
}

/** A transcript played out to the position that is to be searched. */
export class RootPosition {
  readonly position: Position;
  /** Equal for transcripts of one game with one set of options. */
  readonly optionsKey: string;
  private readonly occurrences = new Map<number, number>();

  constructor(readonly transcript: Transcript) {
    const { options, steps, turn } = transcript;
    const position = kindOf(options).start(options);
    for (const step of steps) {
      applyStep(position, step);
      const situation = situationOf(position);
      this.occurrences.set(situation, (this.occurrences.get(situation) ?? 0) + 1);
    }
    position.turn = sideOf(turn);
    knowledgeOf(position).prepareRoot?.(position);
    this.position = position;
    this.optionsKey = JSON.stringify(options);
  }

  /** The moves, by each side in turn, that lead here from `earlier`; `null` if there are none. */
  movesSince(earlier: RootPosition): number[] | null {
    const { steps } = this.transcript;
    const before = earlier.transcript.steps;
    if (JSON.stringify(steps.slice(0, before.length)) !== JSON.stringify(before)) return null;
    const position = earlier.position.clone();
    const moves: number[] = [];
    for (const step of steps.slice(before.length)) {
      if ('put' in step || sideOf(step.color) !== position.turn) return null;
      moves.push(position.parseMove(step.move) as number);
      applyStep(position, step);
    }
    return position.turn === this.position.turn ? moves : null;
  }

  /** The first moves to search, or `undefined` for all. Limits that would leave none are ignored. */
  allowedMoves(moves: readonly number[], { allow, avoid }: Request): Set<number> | undefined {
    const read = (names: readonly string[]): Set<unknown> =>
      new Set(names.map((name) => this.position.parseMove(name)));
    const allowed = allow && read(allow);
    const avoided = read(avoid ?? []);
    const wanted = moves.filter((move) => (allowed?.has(move) ?? true) && !avoided.has(move));
    const fresh = this.withoutRepeats(wanted.length > 0 ? wanted : moves);
    return fresh.length > 0 && fresh.length < moves.length ? new Set(fresh) : undefined;
  }

  private withoutRepeats(moves: readonly number[]): readonly number[] {
    if (this.occurrences.size === this.transcript.steps.length) return moves;
    const trial = this.position.clone();
    return moves.filter((move) => {
      if (move === PASS) return true;
      trial.copyFrom(this.position);
      trial.playAssumingLegal(move);
      return (this.occurrences.get(situationOf(trial)) ?? 0) < MOST_REPEATS;
    });
  }
}
