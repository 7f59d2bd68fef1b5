import { covers, samePlace, type Piece, type Place, type Scene } from '../../core/scene.js';
import type { PlacedGroup } from '../../games/kind.js';
import type { PositionView } from '../../games/position-view.js';
import type { GameName } from '../../games/registry.js';
import type { Words } from '../words/en.js';
import type { GameWords } from '../words/types.js';

export function gameWords(words: Words, { position }: PositionView): GameWords {
  return words.games[position.game as GameName];
}

export function nameBoard(words: Words, reading: PositionView): string {
  const { kind, columns, rows } = reading.scene.surface;
  const side = ({ length }: readonly string[]): number =>
    kind === 'holes' ? (length + 1) / 2 : length;
  return gameWords(words, reading).board(side(columns), side(rows));
}

/** Where a piece is, as the language writes it: a block by its corners, the others by their point. */
export function namePiece(words: Words, { scene }: PositionView, piece: Piece): string {
  return piece.width * piece.height > 1 ? piece.name : words.point(scene.surface, piece);
}

export function inAtari(group: PlacedGroup | undefined): boolean {
  return group?.liberties.length === 1;
}

/** Place, content, then detail: `D5, white, group of 1, in atari`. `scene` is as it is drawn. */
export function nameCell(
  words: Words,
  reading: PositionView,
  place: Place,
  scene: Scene = reading.scene,
  speech: 'full' | 'brief' = 'full',
): string {
  const piece = scene.pieces.find((each) => covers(each, place));
  const group = piece && reading.groupAt(place);
  const marks = scene.marks.filter((mark) => samePlace(mark, place));
  const platform = marks.some(({ kind }) => kind === 'platform');
  const at = words.point(reading.scene.surface, place);
  const [content, ...detail] = gameWords(words, reading).cell({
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
    reading.pieceAt({ ...place, z: place.z + 2 }) && words.cell.buried,
    !piece?.dead && inAtari(group) && (gameWords(words, reading).atari ?? words.cell.atari),
    ...marks.map((mark) => mark.text ?? words.cell.marks[mark.kind]?.(mark.color ?? 'black')),
  ];
  return words.list([at, content, ...detail, ...dead, ...more.flatMap((part) => part || [])]);
}

/** `Black, 4 balls, 2 freedoms.` */
export function describeGroup(words: Words, reading: PositionView, group: PlacedGroup): string {
  return words.sentences([
    gameWords(words, reading).group(group.color, group.pieces.length, group.liberties.length),
    inAtari(group) && !gameWords(words, reading).atari ? words.notes.atari : '',
  ]);
}
