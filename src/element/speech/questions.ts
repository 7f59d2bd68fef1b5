import type { Color } from '../../core/color.js';
import { placeName } from '../../core/places.js';
import { covers, type Piece, type Place, type Scene } from '../../core/scene.js';
import type { PositionView } from '../../games/position-view.js';
import { kindOf } from '../../games/registry.js';
import type { Words } from '../words/en.js';
import { describeGroup, gameWords, inAtari, nameCell, namePiece } from './cells.js';

/** What was typed, in English words and the games' notation: `group d5` or `c3-e4`. */
export interface Typed {
  readonly command: string;
  readonly argument: string;
}

export function readTyped(words: Words, { scene }: PositionView, text: string): Typed {
  let plain = text.normalize('NFKC').trim().toLowerCase();
  for (const [own, english] of Object.entries(words.talk.commands)) {
    if (plain.startsWith(own)) plain = `${english} ${plain.slice(own.length)}`.trim();
  }
  const [command, ...rest] = words
    .toNotation(plain, scene.surface)
    .replace(/\s*[-–ー]\s*/, '-')
    .split(/\s+/);
  return { command, argument: rest.join('').toUpperCase() };
}

/** The pieces on a named point, from the top down: a Margo column may hold several. */
export function piecesAtName(
  { scene }: PositionView,
  name: string,
): { piece: Piece; place: Place }[] {
  const { surface, pieces } = scene;
  const x = surface.columns.indexOf(name.replace(/\d+$/, ''));
  const y = surface.rows.indexOf(name.replace(/^\D+/, ''));
  return pieces
    .map((piece) => ({ piece, place: { x, y, z: piece.z } }))
    .filter(({ piece, place }) => covers(piece, place) && placeName(surface, place) === name)
    .reverse();
}

export function listPieces(words: Words, reading: PositionView, pieces: readonly Piece[]): string {
  return words.list(
    pieces.map((piece) => {
      const at = namePiece(words, reading, piece);
      return piece.z > 0 ? words.talk.onLevel(at, piece.z) : at;
    }),
  );
}

function row(words: Words, reading: PositionView, scene: Scene, name: string): string {
  const { surface, pieces } = reading.scene;
  const y = surface.rows.indexOf(name);
  if (y < 0) return words.talk.noRow(name);
  const cells = pieces
    .filter((piece) => covers(piece, { ...piece, y }))
    .sort((a, b) => a.x - b.x)
    .map(({ x, z }) => nameCell(words, reading, { x, y, z }, scene));
  return cells.length > 0 ? cells.join('; ') : words.talk.emptyRow;
}

function group(words: Words, reading: PositionView, name: string): string {
  const [top] = piecesAtName(reading, name);
  const found = top && reading.groupAt(top.place);
  if (!found) return words.talk.noPiece(name);
  const liberties = found.liberties.map((place) => words.point(reading.scene.surface, place));
  return words.sentences([
    describeGroup(words, reading, found),
    words.talk.pieces(found.color, listPieces(words, reading, found.pieces)),
    liberties.length > 0 ? gameWords(words, reading).liberties(words.list(liberties)) : '',
  ]);
}

function atari(words: Words, reading: PositionView): string {
  const sentences = reading.groups
    .filter(inAtari)
    .map(({ color, pieces }) => words.talk.atari(color, listPieces(words, reading, pieces)));
  return words.sentences(sentences) || words.talk.noAtari;
}

function piecesOf(words: Words, reading: PositionView, color: Color): string {
  const pieces = reading.scene.pieces.filter((piece) => piece.color === color);
  return words.talk.pieces(color, listPieces(words, reading, pieces));
}

/** Answers the questions that a position alone can answer; `null` for anything else. */
export function answerAboutPosition(
  words: Words,
  reading: PositionView,
  { command, argument }: Typed,
  scene: Scene = reading.scene,
): string | null {
  switch (command) {
    case 'help':
    case '?':
      return words.talk.help;
    case 'row':
      return argument ? row(words, reading, scene, argument) : words.talk.help;
    case 'group':
      return argument ? group(words, reading, argument) : words.talk.help;
    case 'black':
    case 'white':
      return piecesOf(words, reading, command);
    case 'atari':
      return atari(words, reading);
    case 'score':
      return words.talk.score(kindOf(reading.position).score(reading.position));
    default:
      return null;
  }
}
