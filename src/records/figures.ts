import type { Color } from '../core/color.js';
import type { Position } from '../core/position.js';
import { covers, type Mark, type Piece, type Place, type Scene } from '../core/scene.js';
import { pieceOf } from '../games/move-numbers.js';
import { moveOf as moveOfPiece, sceneOfPosition } from '../games/position-view.js';
import { applyNode, moveNamer, startPosition } from './replay.js';
import { withMarks } from './scene.js';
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
    const isNear = ({ x, y }: Piece): boolean =>
      Math.abs(x - piece.x) <= 1 && Math.abs(y - piece.y) <= 1;
    return this.pieces.some(
      (other) => isNear(other) && (this.numbered.has(other) || other.z >= piece.z),
    );
  }

  /** Whether marks would lie on what they mean in `scene`, and on no number. */
  canBear({ marks, pieces }: Scene): boolean {
    const at = (all: readonly Piece[], place: Place) => all.find((piece) => covers(piece, place));
    return marks.every((mark) => {
      const drawn = at(this.pieces, mark);
      return drawn?.color === at(pieces, mark)?.color && !(drawn && this.numbered.has(drawn));
    });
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

  finish({ marks, crop }: Pick<Scene, 'marks' | 'crop'> = { marks: [] }): Figure {
    const numbers = Array.from(this.numbered, ([{ x, y, z }, number]): Mark => ({
      x,
      y,
      z,
      kind: 'label',
      text: String(number),
    }));
    const pieces = this.pieces.map((piece) => ({ ...piece, last: false }));
    const { surface } = this.start;
    // A record's view was chosen for one position, and might leave out some of the moves.
    const view = numbers.length === 0 && crop && { crop };
    const scene = { surface, pieces, links: [], marks: [...numbers, ...marks], ...view };
    const { last, notes, comments } = this;
    return { first: this.before + 1, last, scene, notes, comments };
  }

  private get pieces(): Piece[] {
    return [...this.start.pieces, ...this.numbered.keys()];
  }
}

/** The position with only the marks that the last node of `path` gives it. */
function markedScene(position: Position, path: Path): Scene {
  return withMarks({ ...sceneOfPosition(position), marks: [] }, path);
}

/**
 * The figures of a line of play, with at most `movesEach` moves in one. Setup starts a new one, and
 * marks end one. Marks that would hide a number, or lie on a captured piece, get their own.
 */
export function figuresOf(record: GameTree, line: Path, movesEach: number): Figure[] {
  const position = startPosition(record);
  const nameMove = moveNamer(record);
  const figures: Figure[] = [];
  let builder = new FigureBuilder(position, 0);
  let isAllShown = false;
  const startAnother = (): void => {
    const old = builder;
    builder = new FigureBuilder(position, old.last);
    if (old.count > 0) figures.push(old.finish());
    else builder.comments.push(...old.comments);
  };
  for (const [depth, node] of line.entries()) {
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
    const marked = markedScene(position, line.slice(0, depth + 1));
    if (!builder.canBear(marked)) startAnother();
    const text = firstValue(node, 'C');
    if (text) builder.comments.push({ number: builder.last, text });
    isAllShown = marked.marks.length > 0;
    if (!isAllShown) continue;
    figures.push(builder.finish(marked));
    builder = new FigureBuilder(position, builder.last);
  }
  return isAllShown ? figures : [...figures, builder.finish()];
}
