import { sideOf, type Color } from '../core/color.js';
import { PASS, type Position } from '../core/position.js';
import type { Mark, Piece, Scene } from '../core/scene.js';
import { moveOf as moveOfPiece, sceneOfPosition } from '../games/position-view.js';
import { kindOf } from '../games/registry.js';
import { applyNode, moveNamer, startPosition, type NamedMove } from './replay.js';
import { createNode, firstValue, hasSetup, type GameTree, type Path } from './tree.js';

/** A move that the picture cannot show: "20 at 12", "20 at D4" or "20 pass". */
export interface FigureNote {
  readonly number: number;
  readonly color: Color;
  /** The number of the move that lies there, else the piece, or `null` for a pass. */
  readonly at: number | Piece | null;
}

/** Some moves in one picture, as books print them: captured pieces stay until the next figure. */
export interface Figure {
  readonly first: number;
  readonly last: number;
  readonly scene: Scene;
  readonly notes: readonly FigureNote[];
  readonly comments: readonly { readonly number: number; readonly text: string }[];
}

const collide = (a: Piece, b: Piece): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

class FigureBuilder {
  last: number;
  readonly comments: { number: number; text: string }[] = [];
  private readonly start: Scene;
  private readonly numbered = new Map<Piece, number>();
  private readonly notes: FigureNote[] = [];

  constructor(
    position: Position,
    private readonly before: number,
  ) {
    this.start = sceneOfPosition(position);
    this.last = before;
  }

  get count(): number {
    return this.last - this.before;
  }

  /** In Margo a ball may hide a number, and one left out could not carry those that follow. */
  mustEndBefore(piece: Piece | null): boolean {
    if (!piece || this.start.surface.kind !== 'holes') return false;
    const inColumn = this.pieces.filter((other) => collide(other, piece));
    return inColumn.some((other) => this.numbered.has(other) || other.z >= piece.z);
  }

  add(color: Color, piece: Piece | null): void {
    const number = ++this.last;
    const under = piece && this.pieces.find((it) => it.z === piece.z && collide(it, piece));
    if (piece && !under) {
      this.numbered.set(piece, number);
      return;
    }
    const isSame = under && moveOfPiece(under) === moveOfPiece(piece);
    this.notes.push({ number, color, at: (isSame && this.numbered.get(under)) || piece });
  }

  finish(): Figure {
    const marks = Array.from(this.numbered, ([{ x, y, z }, number]): Mark => ({
      x,
      y,
      z,
      kind: 'label',
      text: String(number),
    }));
    const pieces = this.pieces.map((piece) => ({ ...piece, last: false }));
    const scene = { surface: this.start.surface, pieces, links: [], marks };
    const { last, notes, comments } = this;
    return { first: this.before + 1, last, scene, notes, comments };
  }

  private get pieces(): Piece[] {
    return [...this.start.pieces, ...this.numbered.keys()];
  }
}

function pieceOf(position: Position, { color, move }: NamedMove): Piece | null {
  const parsed = position.parseMove(move);
  if (typeof parsed !== 'number' || parsed === PASS) return null;
  position.turn = sideOf(color);
  return kindOf(position).pieceFor(position, parsed);
}

/** The figures of a line of play, with at most `movesEach` moves in one. Setup starts a new one. */
export function figuresOf(record: GameTree, line: Path, movesEach: number): Figure[] {
  const position = startPosition(record);
  const nameMove = moveNamer(record);
  const figures: Figure[] = [];
  let builder = new FigureBuilder(position, 0);
  const startAnother = (): void => {
    const old = builder;
    builder = new FigureBuilder(position, old.last);
    if (old.count > 0) figures.push(old.finish());
    else builder.comments.push(...old.comments);
  };
  for (const node of line) {
    const { B, W, ...setup } = node.properties;
    if (hasSetup(node)) {
      applyNode(position, createNode(setup));
      startAnother();
    }
    const move = nameMove(node);
    if (move) {
      const piece = pieceOf(position, move);
      if (builder.count >= movesEach || builder.mustEndBefore(piece)) startAnother();
      builder.add(move.color, piece);
      applyNode(position, createNode({ B, W }));
    }
    const text = firstValue(node, 'C');
    if (text) builder.comments.push({ number: builder.last, text });
  }
  return [...figures, builder.finish()];
}
