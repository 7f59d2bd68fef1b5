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

/** A file of weights holds 16-bit multiples of this. */
export const WEIGHT_UNIT = 1 / 1024;

export function readWeights({ buffer }: Uint8Array<ArrayBuffer>): Float32Array {
  return Float32Array.from(new Int16Array(buffer), (units) => units * WEIGHT_UNIT);
}

let loaded: Float32Array | undefined;

/** Those that training/life made. */
export async function loadWeights(): Promise<Float32Array> {
  return (loaded ??= readWeights(fromBase64((await import('../built/life.js')).default)));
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
 * to run at every position of a proof. `weights` are the attacker's rows, then the defender's.
 */
export class MovePolicy {
  /** For each point, those of its pattern. A pass, and what is off the board, is point 0. */
  private readonly patterns: Int16Array;
  private readonly rows = new Int32Array(INPUTS);

  constructor(
    private readonly fight: Fight,
    private readonly weights: Float32Array,
  ) {
    const { grid } = fight.board;
    this.patterns = new Int16Array(grid.cellCount * PATTERN.length);
    for (const point of fight.area) this.patterns.set(patternAt(grid, point), point * PATTERN.length);
  }

  setPriors(list: MoveList, state: FightState, survey: Survey, hints: Hints): void {
    const { priors, count } = list;
    const { rows } = this;
    const base = state.turn === this.fight.defender ? ROWS : 0;
    let total = 0;
    for (let index = 0; index < count; index++) {
      this.readInputs(list, index, state, survey, hints, rows);
      for (let input = 0; input < INPUTS; input++) rows[input] += base + VALUES * input;
      total += priors[index] = Math.exp(logitOf(this.weights, rows, base + ROWS - 1));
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
    for (let input = 0; input < size; input++) into[input] = kinds[this.patterns[move * size + input]];
    const step = Math.abs(move - lastMove);
    const aside = Math.abs(step - board.stride);
    const isNear = aside === 1 || step === 2 || step === 2 * board.stride;
    const nearness = move === PASS || lastMove <= PASS ? 0 : step === 1 || aside === 0 ? 3 : 1 + +isNear;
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

/** Four units at a time, so that their sums stay in registers. */
function logitOf(weights: Float32Array, rows: Int32Array, outputRow: number): number {
  let logit = 0;
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let input = 0; input < INPUTS; input++) {
      const at = HIDDEN * rows[input] + unit;
      a += weights[at];
      b += weights[at + 1];
      c += weights[at + 2];
      d += weights[at + 3];
    }
    const at = HIDDEN * outputRow + unit;
    logit += (a + Math.abs(a)) * weights[at] + (b + Math.abs(b)) * weights[at + 1];
    logit += (c + Math.abs(c)) * weights[at + 2] + (d + Math.abs(d)) * weights[at + 3];
  }
  return logit;
}
