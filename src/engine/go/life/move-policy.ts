import { PASS } from '../../../core/position.js';
import type { Grid } from '../../../games/grid/grid.js';
import { fromBase64 } from '../../net/bytes.js';
import type { Fight, FightState } from './fight.js';
import type { MoveList } from './move-list.js';
import type { Survey } from './survey.js';

/** The points that a move's worth is judged by, as steps across and up. */
export const PATTERN = [-2, -1, 0, 1, 2].flatMap((y) =>
  [-2, -1, 0, 1, 2].filter((x) => Math.abs(x) + Math.abs(y) <= 2).map((x) => ({ x, y })),
);
/** The pattern's points, then the move's effect, its history, and two for the whole fight. */
export const INPUTS = PATTERN.length + 4;
/** Each input takes one of this many values. */
export const VALUES = 16;
export const HIDDEN = 16;
/** A row for each value of each input, then the output's row. */
export const ROWS = INPUTS * VALUES + 1;

/** A file of weights holds 16-bit multiples of this: the attacker's rows, then the defender's. */
export const WEIGHT_UNIT = 1 / 1024;

/** Two weights to an integer, so that one addition adds both. */
export type Weights = Int32Array;

export function packWeights(units: Int16Array): Weights {
  return Int32Array.from(
    { length: units.length / 2 },
    (_, at) => units[2 * at] + (units[2 * at + 1] << 16),
  );
}

let loaded: Weights | undefined;

/** Those that training/life made. */
export async function loadWeights(): Promise<Weights> {
  const { default: file } = await import('../built/life.js');
  return (loaded ??= packWeights(new Int16Array(fromBase64(file).buffer)));
}

/** What the search has found to work in like positions. */
export interface Hints {
  readonly lastMove: number;
  /** The move that last won at this depth, and the one that last won against `lastMove`. */
  readonly killer: number;
  readonly reply: number;
}

/**
 * Says how likely each move is to be the one that wins: a network of one hidden layer, small enough
 * to run at every position of a proof.
 */
export class MovePolicy {
  /** For each point, those of its pattern. A pass, and what is off the board, is point 0. */
  private readonly patterns: Int16Array;
  private readonly inputs = new Int32Array(INPUTS);

  constructor(
    private readonly fight: Fight,
    private readonly weights: Weights,
  ) {
    const { grid } = fight.board;
    this.patterns = new Int16Array(grid.cellCount * PATTERN.length);
    for (const point of fight.area)
      this.patterns.set(patternAt(grid, point), point * PATTERN.length);
  }

  setPriors(list: MoveList, state: FightState, survey: Survey, hints: Hints): void {
    const { priors, count } = list;
    const { inputs } = this;
    const base = state.turn === this.fight.defender ? ROWS : 0;
    let total = 0;
    for (let index = 0; index < count; index++) {
      this.readInputs(list, index, state, survey, hints, inputs);
      total += priors[index] = Math.exp(logitOf(this.weights, base, inputs));
    }
    for (let index = 0; index < count; index++) priors[index] /= total;
  }

  /** Fills `into` with the value of each input, for the move at `index`. */
  readInputs(
    list: MoveList,
    index: number,
    { board, threats, koWinner, turn }: FightState,
    { kinds, eyePointCount, target }: Survey,
    { lastMove, killer, reply }: Hints,
    into: Int32Array,
  ): void {
    const move = list.moves[index];
    const size = PATTERN.length;
    for (let input = 0; input < size; input++)
      into[input] = kinds[this.patterns[move * size + input]];
    const step = Math.abs(move - lastMove);
    const aside = Math.abs(step - board.stride);
    const isNear = aside === 1 || step === 2 || step === 2 * board.stride;
    const nearness =
      move === PASS || lastMove <= PASS ? 0 : step === 1 || aside === 0 ? 3 : 1 + +isNear;
    const liberties = Math.max(1, Math.min(8, board.libertyCount(target)));
    into[size] = list.effects[index];
    into[size + 1] = 4 * nearness + 2 * +(move === killer) + +(move === reply);
    into[size + 2] = Math.min(VALUES - 1, eyePointCount);
    into[size + 3] = liberties - 1 + 8 * +(threats > 0 && koWinner === turn);
  }
}

function patternAt(grid: Grid, point: number): number[] {
  return PATTERN.map((step) => {
    const [x, y] = [grid.xOf(point) + step.x, grid.yOf(point) + step.y];
    return x >= 0 && y >= 0 && x < grid.width && y < grid.height ? grid.pointAt(x, y) : 0;
  });
}

/** Written out for 16 hidden units, so that their sums stay in registers. */
function logitOf(weights: Weights, firstRow: number, inputs: Int32Array): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let e = 0;
  let f = 0;
  let g = 0;
  let h = 0;
  for (let input = 0; input < INPUTS; input++) {
    const at = (firstRow + VALUES * input + inputs[input]) << 3;
    a = (a + weights[at]) | 0;
    b = (b + weights[at + 1]) | 0;
    c = (c + weights[at + 2]) | 0;
    d = (d + weights[at + 3]) | 0;
    e = (e + weights[at + 4]) | 0;
    f = (f + weights[at + 5]) | 0;
    g = (g + weights[at + 6]) | 0;
    h = (h + weights[at + 7]) | 0;
  }
  const at = (firstRow + ROWS - 1) << 3;
  const first = output(a, weights[at]) + output(b, weights[at + 1]) + output(c, weights[at + 2]);
  const next = output(d, weights[at + 3]) + output(e, weights[at + 4]) + output(f, weights[at + 5]);
  const last = output(g, weights[at + 6]) + output(h, weights[at + 7]);
  return 2 * WEIGHT_UNIT * WEIGHT_UNIT * (first + next + last);
}

/** What a pair of units adds to the logit. A unit below 0 adds nothing. */
function output(sums: number, weights: number): number {
  const low = (sums << 16) >> 16;
  const high = (sums + 0x8000) >> 16;
  return (
    Math.imul(low & ~(low >> 31), (weights << 16) >> 16) +
    Math.imul(high & ~(high >> 31), (weights + 0x8000) >> 16)
  );
}
