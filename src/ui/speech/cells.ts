import { covers, samePlace, type Piece, type Place, type Scene } from '../../core/scene.js';
import type { PlacedGroup } from '../../games/kind.js';
import { inAtari, type PositionView } from '../../games/position-view.js';
import type { Words } from '../words/en.js';

export function nameBoard(words: Words, view: PositionView): string {
  const { kind, columns, rows } = view.scene.surface;
  const side = ({ length }: readonly string[]): number =>
    kind === 'holes' ? (length + 1) / 2 : length;
  return words.games[view.game].board(side(columns), side(rows));
}

/** Where a piece is, as the language writes it: a block by its corners, the others by their point. */
export function namePiece(words: Words, { scene }: PositionView, piece: Piece): string {
  return piece.width * piece.height > 1 ? piece.name : words.point(scene.surface, piece);
}

/** Any move on this board, as the language writes it. */
export function nameMove(words: Words, view: PositionView, move: string): string {
  if (move === 'pass') return words.talk.pass;
  const piece = view.pieceFor(move);
  return piece ? namePiece(words, view, piece) : move;
}

/** Place, content, then detail: `D5, white, group of 1, in atari`. `scene` is as it is drawn. */
export function nameCell(
  words: Words,
  view: PositionView,
  place: Place,
  scene: Scene = view.scene,
  speech: 'full' | 'brief' = 'full',
): string {
  const piece = scene.pieces.find((each) => covers(each, place));
  const group = piece && view.groupAt(place);
  const marks = scene.marks.filter((mark) => samePlace(mark, place));
  const platform = marks.some(({ kind }) => kind === 'platform');
  const at = words.point(view.scene.surface, place);
  const [content, ...detail] = words.games[view.game].cell({
    at,
    place,
    piece,
    group,
    platform,
  });
  const dead = piece?.dead ? [words.cell.dead] : [];
  // In Margo the level tells the cells of a column apart, so it is never left out.
  if (speech === 'brief' && scene.surface.kind !== 'holes')
    return words.list([at, content, ...dead]);
  const more = [
    scene.surface.kind === 'holes' &&
      view.pieceAt({ ...place, z: place.z + 2 }) &&
      words.cell.buried,
    !piece?.dead && inAtari(group) && (words.games[view.game].atari ?? words.cell.atari),
    ...marks.map((mark) => mark.text ?? words.cell.marks[mark.kind]?.(mark.color ?? 'black')),
  ];
  return words.list([at, content, ...detail, ...dead, ...more.flatMap((part) => part || [])]);
}

/** `Black, 4 balls, 2 freedoms.` */
export function describeGroup(words: Words, view: PositionView, group: PlacedGroup): string {
  return words.sentences([
    words.games[view.game].group(group.color, group.pieces.length, group.liberties.length),
    inAtari(group) && !words.games[view.game].atari ? words.notes.atari : '',
  ]);
}
