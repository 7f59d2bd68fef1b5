import type { Random } from '../../src/core/random.js';
import {
  flatten,
  offsetsOf,
  type Layout,
  type Weights,
} from '../../src/engine/features/features.js';
import { createGame } from '../../src/games/registry.js';
import type { Sample, Sparse, GameSetup } from './samples.js';

const PASSES = 3;
/** Pulls the weights of rare features towards 0. */
const DECAY = 0.0005;

/** A weighted sum, fitted by AdaGrad. */
class Model {
  private readonly weights: Float64Array;
  private readonly squaredSlopes: Float64Array;

  constructor(
    private readonly layout: Layout,
    tables: Weights['value'],
    private readonly rate: number,
  ) {
    this.weights = flatten(layout, tables);
    this.squaredSlopes = this.weights.map(() => 1);
  }

  sum(features: Sparse): number {
    let sum = 0;
    for (let at = 0; at < features.length; at += 2)
      sum += this.weights[features[at]] * features[at + 1];
    return sum;
  }

  correct(features: Sparse, error: number): void {
    for (let at = 0; at < features.length; at += 2) {
      const feature = features[at];
      const slope = error * features[at + 1] + DECAY * Math.abs(error) * this.weights[feature];
      this.squaredSlopes[feature] += slope * slope;
      this.weights[feature] -= (this.rate * slope) / Math.sqrt(this.squaredSlopes[feature]);
    }
  }

  tables(): Weights['value'] {
    const rounded = Array.from(this.weights, (weight) => Math.round(1000 * weight) / 1000);
    const tables = Object.entries(offsetsOf(this.layout)).map(([name, start]) => [
      name,
      rounded.slice(start, start + this.layout[name]),
    ]);
    return Object.fromEntries(tables);
  }
}

/** Returns the divergence of the priors from their targets. */
function correctPolicy(policy: Model, { moves }: Sample): number {
  const appeals = moves.map(({ features }) => Math.exp(policy.sum(features)));
  const total = appeals.reduce((sum, appeal) => sum + appeal, 0);
  let divergence = 0;
  moves.forEach(({ features, share }, index) => {
    const prior = appeals[index] / total;
    policy.correct(features, prior - share);
    divergence += share * Math.log(share / prior);
  });
  return divergence;
}

export function fit(
  setup: GameSetup,
  start: Weights,
  samples: Sample[],
  random: Random,
): { weights: Weights; errors: string } {
  const { positionLayout, moveLayout } = setup.features(createGame(setup.options[0]).position);
  const value = new Model(positionLayout, start.value, 0.03);
  const lead = new Model(positionLayout, start.lead, 0.05);
  const policy = new Model(moveLayout, start.policy, 0.06);
  const steps = PASSES * samples.length;
  const errors = { value: 0, lead: 0, policy: 0 };
  for (let step = 0; step < steps; step++) {
    const sample = random.pick(samples);
    const valueError = Math.tanh(value.sum(sample.features)) - sample.value;
    const leadError = lead.sum(sample.features) - sample.lead;
    value.correct(sample.features, valueError);
    lead.correct(sample.features, Math.max(-1, Math.min(1, leadError)));
    errors.value += valueError ** 2 / steps;
    errors.lead += leadError ** 2 / steps;
    errors.policy += correctPolicy(policy, sample) / steps;
  }
  return {
    weights: { value: value.tables(), lead: lead.tables(), policy: policy.tables() },
    errors: Object.entries(errors)
      .map(([name, error]) => `${name} error ${error.toFixed(3)}`)
      .join(', '),
  };
}
