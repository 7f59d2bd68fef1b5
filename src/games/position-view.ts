import { colorOf, type Color } from '../core/color.js';
import type { IllegalReason } from '../core/errors.js';
import { legalMovesOf, PASS, type Position } from '../core/position.js';
import {
  covers,
  placeName,
  type Piece,
  type Place,
  type Scene,
  type ScenePiece,
} from '../core/scene.js';
import type { PlacedGroup } from './kind.js';
import { kindOf, type Game, type GameName } from './registry.js';

export function sceneOfPosition(position: Position): Scene {
  const kind = kindOf(position);
  return {
    surface: kind.surface(position),
    pieces: kind.pieces(position),
    links: kind.links(position),
    marks: kind.marks(position),
  };
}

export function sceneOf(game: Game): Scene {
  return sceneOfPosition(game.position);
}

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

  get game(): GameName {
    return this.position.game as GameName;
  }

  get turn(): Color {
    return colorOf(this.position.turn);
  }

  get groups(): readonly PlacedGroup[] {
    return (this.foundGroups ??= kindOf(this.position).groups(this.position));
  }

  /** The piece that each legal move would put down. */
  get placements(): readonly Piece[] {
    if (this.foundPlacements) return this.foundPlacements;
    const { position } = this;
    const legal = legalMovesOf(position).filter((move) => move !== PASS);
    this.foundPlacements = legal.map((move) => kindOf(position).pieceFor(position, move));
    return this.foundPlacements;
  }

  get highestLevel(): number {
    return Math.max(0, ...this.scene.pieces.map(({ z }) => z));
  }

  pieceAt(place: Place): ScenePiece | undefined {
    return this.scene.pieces.find((piece) => covers(piece, place));
  }

  /** The pieces on a named point, from the top down: a Margo column may hold several. */
  piecesAtName(name: string): { piece: Piece; place: Place }[] {
    const { surface, pieces } = this.scene;
    const x = surface.columns.indexOf(name.replace(/\d+$/, ''));
    const y = surface.rows.indexOf(name.replace(/^\D+/, ''));
    return pieces
      .map((piece) => ({ piece, place: { x, y, z: piece.z } }))
      .filter(({ piece, place }) => covers(piece, place) && placeName(surface, place) === name)
      .reverse();
  }

  /** The piece that a move would put down, legal or not; `null` for a pass or an unreadable move. */
  pieceFor(move: string): Piece | null {
    const { position } = this;
    const parsed = position.parseMove(move);
    const isPlacement = typeof parsed === 'number' && parsed !== PASS;
    return isPlacement ? kindOf(position).pieceFor(position, parsed) : null;
  }

  whyIllegal(move: string): IllegalReason | null {
    const { position } = this;
    const parsed = position.parseMove(move);
    if (parsed !== 'bad-notation' && position.isOver()) return 'game-over';
    return typeof parsed === 'number' ? position.whyIllegal(parsed) : parsed;
  }

  groupAt(place: Place): PlacedGroup | undefined {
    return this.groups.find(({ pieces }) => pieces.some((piece) => covers(piece, place)));
  }
}

/** The move that puts a piece down: its name without a level. */
export function moveOf(piece: Piece): string {
  return piece.name.split('@')[0];
}

export function inAtari(group: PlacedGroup | undefined): boolean {
  return group?.liberties.length === 1;
}
