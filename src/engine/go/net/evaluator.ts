import { BLACK } from '../../../core/color.js';
import type { Random } from '../../../core/random.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { Evaluation, Evaluator } from '../../evaluator.js';
import { SYMMETRIES } from '../../net/symmetry.js';
import type { GoNetwork } from './go-network.js';

/** In points. */
const LARGE_BOARD = 11 * 11;
const OPENING_MOVES = 16;

function opennessOf({ grid: { points } }: GoPosition, ownership: Float32Array): number {
  let settled = 0;
  for (let index = 0; index < points.length; index++) settled += ownership[points[index]] ** 2;
  return 1 - settled / points.length;
}

/**
 * Each way of turning the board has errors of its own. On a large board most lie far from the moves
 * that a search compares, and cancel if the way stays the same. Chance gives openings their variety.
 */
function symmetryFor({ grid, moveCount }: GoPosition, random: Random): number {
  const isSteady = grid.points.length >= LARGE_BOARD && moveCount >= OPENING_MOVES;
  return isSteady ? 0 : random.below(SYMMETRIES);
}

export class GoNetworkEvaluator implements Evaluator<GoPosition> {
  readonly hasOwnership = true;
  readonly isSteady = true;
  private logits = new Float32Array(0);

  constructor(private readonly network: GoNetwork) {}

  evaluate(
    position: GoPosition,
    moves: Int32Array,
    count: number,
    into: Evaluation,
    random: Random,
  ): void {
    const { network } = this;
    if (this.logits.length < position.moveLimit) this.logits = new Float32Array(position.moveLimit);
    network.run(position, symmetryFor(position, random));
    network.readLogits(this.logits);
    network.readOwnership(into.ownership);
    const sign = position.turn === BLACK ? 1 : -1;
    into.value = sign * network.blackValue();
    into.lead = sign * network.blackLead();
    into.leadStdev = 0;
    into.openness = opennessOf(position, into.ownership);
    into.proven = false;
    for (let index = 0; index < count; index++) into.priors[index] = this.logits[moves[index]];
    into.exponentiatePriors(count);
  }
}
