import { EMPTY, type Side } from '../../../core/color.js';
import { GoPosition } from '../../../games/go/position.js';
import { THREATS } from './fight.js';

/**
 * A frame has no ko threats, so whoever took a ko first would win it. Here the first side that
 * wants to may retake at once, as if after a threat. The search makes it pay for that.
 */
export class ThreatPosition extends GoPosition {
  koWinner: Side | typeof EMPTY = EMPTY;
  threats = THREATS;
  private retake = 0;

  static from(source: GoPosition): ThreatPosition {
    const position = new ThreatPosition(source.grid, source.rules);
    GoPosition.prototype.copyFrom.call(position, source);
    return position;
  }

  override playAssumingLegal(move: number): void {
    if (this.retake !== 0 && move === this.retake) {
      this.koWinner = this.turn;
      this.threats--;
    }
    super.playAssumingLegal(move);
    const hasThreat = this.koWinner === EMPTY || (this.koWinner === this.turn && this.threats > 0);
    this.retake = hasThreat ? this.koPoint : 0;
    if (hasThreat) this.koPoint = 0;
  }

  override clone(): this {
    const copy = new ThreatPosition(this.grid, this.rules) as this;
    copy.copyFrom(this);
    return copy;
  }

  override copyFrom(source: this): void {
    super.copyFrom(source);
    this.koWinner = source.koWinner;
    this.threats = source.threats;
    this.retake = source.retake;
  }
}
