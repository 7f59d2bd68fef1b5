import type { Position } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import type { Evaluation, Evaluator } from '../evaluator.js';
import { flatten, type Features, type FeatureSink, type Weights } from './features.js';

/** Weighs the same features in two ways at once. */
class WeightedSums implements FeatureSink {
  first = 0;
  second = 0;

  constructor(
    private readonly firstWeights: Float64Array,
    private readonly secondWeights = firstWeights,
  ) {}

  add(feature: number, amount: number): void {
    this.first += this.firstWeights[feature] * amount;
    this.second += this.secondWeights[feature] * amount;
  }

  empty(): this {
    this.first = this.second = 0;
    return this;
  }
}

/** Evaluates by weighted sums of features: one for the result, one for the score, one for each move. */
export class FeatureEvaluator<P extends Position> implements Evaluator<P> {
  readonly hasOwnership = false;
  readonly isSteady: boolean;
  private readonly outcome: WeightedSums;
  private readonly appeal: WeightedSums;

  constructor(
    private readonly features: Features<P>,
    { value, lead, policy }: Weights,
  ) {
    const { positionLayout, moveLayout } = features;
    this.isSteady = features.isSteady;
    this.outcome = new WeightedSums(flatten(positionLayout, value), flatten(positionLayout, lead));
    this.appeal = new WeightedSums(flatten(moveLayout, policy));
  }

  evaluate(position: P, moves: Int32Array, count: number, into: Evaluation, random: Random): void {
    const { features, outcome, appeal } = this;
    features.describePosition(position, count, outcome.empty(), random);
    // Just short of certainty, which is kept for what has been proven.
    into.value = 0.99 * Math.tanh(outcome.first);
    into.lead = outcome.second * features.leadUnit;
    for (let index = 0; index < count; index++) {
      features.describeMove(position, moves[index], appeal.empty());
      into.priors[index] = Math.exp(Math.min(appeal.first, 60));
    }
  }
}
