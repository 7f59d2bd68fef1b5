import { ROOT, type Tree } from './tree.js';

/** How much the score counts beside winning, which runs from −1 to 1. */
const LEAD_WEIGHT = 0.4;
/** It counts this many times more for a player who gives a handicap and is still far behind. */
const CATCHING_UP = 3;
/** The share of a handicap that the stronger player is counted on to win back on an open board. */
const WON_BACK = 0.6;

/** What a search strives for: winning, the score, and with a handicap an open or a settled board. */
export class Aim {
  /** The points that Black was given for being the weaker. 0 takes the players for equals. */
  handicap = 0;
  private leadWeight = LEAD_WEIGHT;
  private costOfOpenness = 0;
  /** The lead that others are measured from, so that a point always matters. */
  private expectedLead = 0;

  constructor(
    private readonly tree: Tree,
    private readonly leadScale: number,
  ) {}

  /**
   * While Black is ahead on the handicap, whatever is unsettled will tend to go to White. So White
   * keeps the game open, and Black settles it.
   */
  fitToRoot(isBlackToMove: boolean): void {
    const blackAhead = this.handicap > 0 ? Math.max(0, this.tree.value(ROOT)) ** 2 : 0;
    this.costOfOpenness = WON_BACK * this.handicap * blackAhead;
    this.leadWeight = LEAD_WEIGHT * (1 + (isBlackToMove ? 0 : CATCHING_UP * blackAhead));
    this.expectedLead = this.lead(ROOT);
  }

  /** All of it in one figure, from Black's side. */
  utility(node: number): number {
    const surplus = this.lead(node) - this.expectedLead;
    return (
      this.tree.value(node) + (this.leadWeight * surplus) / (Math.abs(surplus) + this.leadScale)
    );
  }

  /** Its standard deviation over the node's visits. Value and lead rise and fall together. */
  deviation(node: number): number {
    const leadDeviation = Math.sqrt(this.tree.leadVariance(node)) / this.leadScale;
    return Math.sqrt(this.tree.valueVariance(node)) + this.leadWeight * Math.min(1, leadDeviation);
  }

  private lead(node: number): number {
    return this.tree.lead(node) - this.costOfOpenness * this.tree.openness(node);
  }
}
