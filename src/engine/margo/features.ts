import type { MargoPosition } from '../../games/margo/position.js';
import type { Features, FeatureSink } from '../features/features.js';
import { MOVE_LAYOUT, MoveFeatures } from './move-features.js';
import { POSITION_LAYOUT, PositionFeatures } from './position-features.js';
import { GroupMap } from './group-map.js';

/** Margo is evaluated as it stands: its playouts are long, and tell little. */
export class MargoFeatures implements Features<MargoPosition> {
  readonly positionLayout = POSITION_LAYOUT;
  readonly moveLayout = MOVE_LAYOUT;
  readonly isSteady = true;
  readonly leadUnit: number;
  private readonly groupMap: GroupMap;
  private readonly ofPosition: PositionFeatures;
  private readonly ofMove: MoveFeatures;

  constructor({ pyramid }: MargoPosition) {
    this.leadUnit = pyramid.size;
    this.groupMap = new GroupMap(pyramid);
    this.ofPosition = new PositionFeatures(pyramid, this.groupMap);
    this.ofMove = new MoveFeatures(this.groupMap);
  }

  describePosition(position: MargoPosition, choices: number, sink: FeatureSink): void {
    this.groupMap.update(position.stack);
    this.ofPosition.describe(position, choices, sink);
  }

  describeMove(position: MargoPosition, move: number, sink: FeatureSink): void {
    this.ofMove.describe(position, move, sink);
  }
}
