import type { Link, Mark, MarkKind, Place, Scene, ScenePiece } from '../../core/scene.js';

/** What is on top of a piece. */
export interface Cover {
  /** A mark needs its middle. */
  readonly marked: boolean;
  /** Balls hide nearly all but its middle. */
  readonly hemmed: boolean;
  /** If it is a zombie, it has its dashed ring. */
  readonly ringed: boolean;
  /** It may bear its level, which beside move numbers would be taken for one. */
  readonly levelled: boolean;
}

/** What lies on what. */
export interface Stacking {
  pieceAt(place: Place): ScenePiece | undefined;
  coverOf(piece: ScenePiece): Cover;
  /** The links worth a bar: two balls that carry one of their own colour are joined through it. */
  readonly bars: readonly Link[];
  /** Those that are drawn. */
  readonly marks: readonly Mark[];
}

const CENTRAL_MARKS: readonly MarkKind[] = ['label', 'circle', 'square', 'triangle', 'cross'];

const keyOf = (x: number, y: number, z: number) => (z * 256 + y) * 256 + x;

const isMoveNumber = ({ kind, text = '' }: Mark): boolean =>
  kind === 'imagined' || (kind === 'label' && /^\d+$/.test(text));

export function stackingOf(scene: Scene, topLevel = Infinity): Stacking {
  const { pieces, marks, links, structure = 'all', hidesPlatforms } = scene;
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
  const isChosen = (place: Place) => pieceAt(place)?.emphasis === 'chosen';
  const isWanted = ({ from, to, kind, preview }: Link) =>
    preview ||
    isChosen(from) ||
    isChosen(to) ||
    { all: true, cuts: kind !== 'joined', none: false }[structure];
  const isInSight = ({ from, to }: Link) => Math.max(from.z, to.z) <= topLevel;
  const hasNumbers = marks.some(isMoveNumber);
  return {
    pieceAt,
    coverOf: (piece) => ({
      marked: marked.has(piece),
      hemmed: !!piece.zombie && carriedBy(piece).length > 2,
      ringed: structure !== 'none' || piece.emphasis === 'chosen',
      levelled: !hasNumbers,
    }),
    bars: links.filter((link) => isInSight(link) && isWanted(link) && needsBar(link)),
    marks: hidesPlatforms ? marks.filter(({ kind }) => kind !== 'platform') : marks,
  };
}
