import { PASS, type Position } from '../core/position.js';
import { covers, type Piece, type Place, type Scene, type ScenePiece } from '../core/scene.js';
import type { PlacedGroup } from './kind.js';
import { kindOf } from './registry.js';
import { sceneOfPosition } from './scene.js';

/** What can be seen in a position, each part worked out once. The position must not change. */
export class PositionView {
  private static readonly known = new WeakMap<Position, PositionView>();

  readonly scene: Scene;
  private foundGroups?: PlacedGroup[];
  private foundPlacements?: Piece[];

  static of(position: Position): PositionView {
    const view = PositionView.known.get(position) ?? new PositionView(position);
    PositionView.known.set(position, view);
    return view;
  }

  private constructor(readonly position: Position) {
    this.scene = sceneOfPosition(position);
  }

  get groups(): readonly PlacedGroup[] {
    return (this.foundGroups ??= kindOf(this.position).groups(this.position));
  }

  /** The piece that each legal move would put down. */
  get placements(): readonly Piece[] {
    if (this.foundPlacements) return this.foundPlacements;
    const { position } = this;
    const moves = new Int32Array(position.moveLimit);
    const legal = moves.subarray(0, position.listMoves(moves)).filter((move) => move !== PASS);
    this.foundPlacements = Array.from(legal, (move) => kindOf(position).pieceFor(position, move));
    return this.foundPlacements;
  }

  get highestLevel(): number {
    return Math.max(0, ...this.scene.pieces.map(({ z }) => z));
  }

  pieceAt(place: Place): ScenePiece | undefined {
    return this.scene.pieces.find((piece) => covers(piece, place));
  }

  groupAt(place: Place): PlacedGroup | undefined {
    return this.groups.find(({ pieces }) => pieces.some((piece) => covers(piece, place)));
  }
}

/** The move that puts a piece down: its name without a level. */
export function moveOf(piece: Piece): string {
  return piece.name.split('@')[0];
}
