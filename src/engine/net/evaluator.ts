import { PASS, type Position } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import type { Evaluation, Evaluator } from '../evaluator.js';
import type { Network } from './network.js';
import { BITS_A_CELL, slotsOf, type InputEncoder } from './encoder.js';
import { SYMMETRIES } from './symmetry.js';

/** Just short of certainty, which is kept for what has been proven. */
const SUREST = 0.999;

/** Evaluates by a network that learnt a game by playing itself. */
export class NetworkEvaluator<P extends Position> implements Evaluator<P> {
  readonly hasOwnership = false;
  readonly isSteady = true;
  private readonly views: { cells: Int16Array; moves: Int16Array }[];
  private readonly bits: Int32Array;
  private readonly zones: Int32Array;
  private readonly logits: Float32Array;
  private readonly maps: Float32Array[];

  constructor(
    private readonly network: Network,
    private readonly encoder: InputEncoder<P>,
  ) {
    const { side, cells, moves } = encoder;
    this.views = Array.from({ length: SYMMETRIES }, (_, symmetry) => ({
      cells: slotsOf(cells, side, symmetry),
      moves: slotsOf(moves, side, symmetry),
    }));
    this.bits = new Int32Array(cells.patches.length);
    this.zones = new Int32Array(cells.patches.length);
    this.logits = new Float32Array(moves.spans.length * side ** 2);
    this.maps = moves.spans.map((_, map) => this.logits.subarray(map * side ** 2));
  }

  evaluate(position: P, moves: Int32Array, count: number, into: Evaluation, random: Random): void {
    const { network, encoder, logits } = this;
    const view = this.views[random.below(SYMMETRIES)];
    encoder.encode(position, moves, count, this.bits, network.facts);
    this.fillPlanes(view.cells);
    if (network.sumsZones) this.fillZones(position, view.cells);
    network.run(encoder.side, encoder.side);
    into.value = SUREST * network.value();
    into.lead = network.read('lead');
    for (let map = 0; map < this.maps.length; map++) network.readMap('policy', this.maps[map], map);
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      into.priors[index] = move === PASS ? network.read('pass') : logits[view.moves[move]];
    }
    into.exponentiatePriors(count);
  }

  private fillZones(position: P, slots: Int16Array): void {
    const { network, encoder, zones } = this;
    network.zoneCount = encoder.findZones?.(position, zones) ?? 1;
    for (let cell = 0; cell < slots.length; cell++) network.zones[slots[cell]] = zones[cell];
  }

  private fillPlanes(slots: Int16Array): void {
    const { planes } = this.network;
    const area = this.encoder.side ** 2;
    planes.fill(0, 0, area);
    for (let cell = 0; cell < slots.length; cell++) {
      const slot = slots[cell];
      if (slot >= area) planes[slot - area] |= this.bits[cell] << BITS_A_CELL;
      else if (slot >= 0) planes[slot] |= this.bits[cell];
    }
  }
}
