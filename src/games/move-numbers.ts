import { sideOf, type Color } from '../core/color.js';
import { PASS, type Position } from '../core/position.js';
import { middleCell, samePlace, type Mark, type Piece, type Scene } from '../core/scene.js';
import { kindOf, type Game } from './registry.js';
import { applyStep, transcriptOf } from './transcript.js';

interface ColoredMove {
  readonly color: Color;
  readonly move: string;
}

const keyOf = ({ color, name }: Piece): string => color + name;

/** Little of a ball is left in sight under another, so its number must be small. */
const restsOn = (upper: Piece, lower: Piece): boolean =>
  upper.z > lower.z && Math.abs(upper.x - lower.x) <= 1 && Math.abs(upper.y - lower.y) <= 1;

/** Gives the turn to the move's colour, and returns the piece that it would put down, if any. */
export function pieceOf(position: Position, { color, move }: ColoredMove): Piece | null {
  const parsed = position.parseMove(move);
  if (typeof parsed !== 'number' || parsed === PASS) return null;
  position.turn = sideOf(color);
  return kindOf(position).pieceFor(position, parsed);
}

/** Which move put down each piece of a position. */
export class MoveNumbers {
  private count = 0;
  private readonly byPiece = new Map<string, number>();

  static of(game: Game): MoveNumbers {
    const numbers = new MoveNumbers();
    const position = game.kind.start(game.options);
    for (const step of transcriptOf(game).steps) {
      numbers.add(position, step as ColoredMove);
      applyStep(position, step);
    }
    return numbers;
  }

  /** Call before the move is played on `position`. */
  add(position: Position, move: ColoredMove): void {
    const piece = pieceOf(position, move);
    this.count++;
    if (piece) this.byPiece.set(keyOf(piece), this.count);
  }

  /** Call before a setup, so that a stone set up where one was captured does not take its number. */
  forgetCaptured(position: Position): void {
    const standing = new Set(kindOf(position).pieces(position).map(keyOf));
    for (const key of this.byPiece.keys()) if (!standing.has(key)) this.byPiece.delete(key);
  }

  /** Labels each piece with its move's number, except where the scene has a mark already. */
  label(scene: Scene): Scene {
    const taken = scene.marks.filter(({ to }) => !to);
    const labels = scene.pieces.flatMap((piece): Mark | [] => {
      const [number, place] = [this.byPiece.get(keyOf(piece)), middleCell(piece, scene.crop)];
      if (!number || taken.some((mark) => samePlace(mark, place))) return [];
      const weight = scene.pieces.some((other) => restsOn(other, piece)) ? 0.55 : 1;
      return { ...place, kind: 'label', text: String(number), weight };
    });
    // Margo's bars and rings would run into the numbers.
    return {
      ...scene,
      marks: [...scene.marks, ...labels],
      structure: 'none',
      hidesPlatforms: true,
    };
  }
}
