// Steps the solver's move policy towards the moves that won. src/engine/go/life/move-policy.ts runs it.
import type { Random } from '../../src/core/random.js';
import { HIDDEN, INPUTS, PATTERN, ROWS, VALUES } from '../../src/engine/go/life/move-policy.js';
import { SYMMETRIES } from '../../src/engine/net/symmetry.js';

/** A position: each move's `INPUTS` values, one move after another, and which move won. */
export interface Sample {
  readonly isDefence: boolean;
  readonly values: Uint8Array;
  readonly winner: number;
}

/** For each way to turn the board, where each input goes. */
const TURNED = Array.from({ length: SYMMETRIES }, (_, symmetry) =>
  Int32Array.from({ length: INPUTS }, (_unused, input) => {
    if (input >= PATTERN.length) return input;
    const flipped = [
      PATTERN[input].x * (symmetry & 1 ? -1 : 1),
      PATTERN[input].y * (symmetry & 2 ? -1 : 1),
    ];
    const [x, y] = symmetry & 4 ? flipped.reverse() : flipped;
    return PATTERN.findIndex((step) => step.x === x && step.y === y);
  }),
);
const MOST_MOVES = 128;
const hidden = new Float32Array(MOST_MOVES * HIDDEN);
const odds = new Float64Array(MOST_MOVES);
const slope = new Float32Array(HIDDEN);

export function newWeights(random: Random): Float32Array {
  return Float32Array.from({ length: 2 * ROWS * HIDDEN }, () => 0.3 * (random.fraction() - 0.5));
}

/** One step of gradient descent. Returns the chance that the winner was given before it. */
export function learn(weights: Float32Array, sample: Sample, rate: number, random: Random): number {
  const { values, winner } = sample;
  const count = values.length / INPUTS;
  const base = sample.isDefence ? ROWS : 0;
  const output = HIDDEN * (base + ROWS - 1);
  const turned = random.pick(TURNED);
  const rowAt = (move: number, input: number): number =>
    HIDDEN * (base + VALUES * turned[input] + values[move * INPUTS + input]);
  let total = 0;
  hidden.fill(0, 0, count * HIDDEN);
  for (let move = 0; move < count; move++) {
    const at = move * HIDDEN;
    for (let input = 0; input < INPUTS; input++) {
      const row = rowAt(move, input);
      for (let unit = 0; unit < HIDDEN; unit++) hidden[at + unit] += weights[row + unit];
    }
    let logit = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      hidden[at + unit] = 2 * Math.max(0, hidden[at + unit]);
      logit += hidden[at + unit] * weights[output + unit];
    }
    total += odds[move] = Math.exp(logit);
  }
  for (let move = 0; move < count; move++) {
    const error = rate * (Number(move === winner) - odds[move] / total);
    if (Math.abs(error) < rate / 500) continue;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const active = hidden[move * HIDDEN + unit];
      slope[unit] = active > 0 ? 2 * error * weights[output + unit] : 0;
      weights[output + unit] += 0.1 * error * active;
    }
    for (let input = 0; input < INPUTS; input++) {
      const row = rowAt(move, input);
      for (let unit = 0; unit < HIDDEN; unit++) weights[row + unit] += slope[unit];
    }
  }
  return odds[winner] / total;
}
