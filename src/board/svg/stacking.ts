import type { Link, MarkKind, Place, Scene, ScenePiece } from '../../core/scene.js';

/** What is on top of a piece. */
export interface Cover {
  /** A mark needs its middle. */
  readonly marked: boolean;
  /** Balls hide nearly all but its middle. */
  readonly hemmed: boolean;
}

/** What lies on what. */
export interface Stacking {
  pieceAt(place: Place): ScenePiece | undefined;
  coverOf(piece: ScenePiece): Cover;
  /** The links worth a bar: two balls that carry one of their own colour are joined through it. */
  readonly bars: readonly Link[];
}

const CENTRAL_MARKS: readonly MarkKind[] = ['label', 'circle', 'square', 'triangle', 'cross'];

const keyOf = (x: number, y: number, z: number) => (z * 256 + y) * 256 + x;

export function stackingOf({ pieces, marks, links }: Scene, topLevel = Infinity): Stacking {
  const byPlace = new Map<number, ScenePiece>();
  for (const piece of pieces.filter(({ z }) => z <= topLevel)) {
    for (let x = piece.x; x < piece.x + piece.width; x++) {
      for (let y = piece.y; y < piece.y + piece.height; y++)
        byPlace.set(keyOf(x, y, piece.z), piece);
    }
  }
  const pieceAt = ({ x, y, z }: Place) => byPlace.get(keyOf(x, y, z));
  const carriedBy = ({ x, y, z }: Place) =>
    [-1, 1].flatMap((dx) =>
      [-1, 1].flatMap((dy) => byPlace.get(keyOf(x + dx, y + dy, z + 1)) ?? []),
    );
  const marked = new Set(marks.filter(({ kind }) => CENTRAL_MARKS.includes(kind)).map(pieceAt));
  const needsBar = ({ from, to, color, kind }: Link) =>
    kind !== 'joined' ||
    !carriedBy(from).some((ball) => ball.color === color && carriedBy(to).includes(ball));
  return {
    pieceAt,
    coverOf: (piece) => ({
      marked: marked.has(piece),
      hemmed: !!piece.zombie && carriedBy(piece).length > 2,
    }),
    bars: links.filter((link) => Math.max(link.from.z, link.to.z) <= topLevel && needsBar(link)),
  };
}
