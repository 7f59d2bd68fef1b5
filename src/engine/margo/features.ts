import type { MargoPosition } from '../../games/margo/position.js';
import type { Features, Sink } from '../features/features.js';
import { MOVE_LAYOUT, MoveFeatures } from './move-features.js';
import { POSITION_LAYOUT, PositionFeatures } from './position-features.js';
import { Survey } from './survey.js';

/** Margo is judged as it stands: its playouts are long, and tell little. */
export class MargoFeatures implements Features<MargoPosition> {
  readonly positionLayout = POSITION_LAYOUT;
  readonly moveLayout = MOVE_LAYOUT;
  readonly isSteady = true;
  readonly leadUnit: number;
  private readonly survey: Survey;
  private readonly ofPosition: PositionFeatures;
  private readonly ofMove: MoveFeatures;

  constructor({ pyramid }: MargoPosition) {
    this.leadUnit = pyramid.size;
    this.survey = new Survey(pyramid);
    this.ofPosition = new PositionFeatures(pyramid, this.survey);
    this.ofMove = new MoveFeatures(this.survey);
  }

  describePosition(position: MargoPosition, choices: number, sink: Sink): void {
    this.survey.update(position.stack);
    this.ofPosition.describe(position, choices, sink);
  }

  describeMove(position: MargoPosition, move: number, sink: Sink): void {
    this.ofMove.describe(position, move, sink);
  }
}
