import { COLORS, type Color } from '../../core/color.js';
import { covers, type Piece, type Scene } from '../../core/scene.js';
import { pilesOf } from '../../games/piles.js';
import { inAtari, type PositionView } from '../../games/position-view.js';
import { kindOf } from '../../games/registry.js';
import type { Words } from '../words/en.js';
import { describeGroup, nameCell, namePiece } from './cells.js';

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

export function listPieces(words: Words, view: PositionView, pieces: readonly Piece[]): string {
  return words.list(
    pieces.map((piece) => {
      const at = namePiece(words, view, piece);
      return piece.z > 0 ? words.talk.onLevel(at, piece.z) : at;
    }),
  );
}

function row(words: Words, view: PositionView, scene: Scene, name: string): string {
  const { surface, pieces } = view.scene;
  const y = surface.rows.indexOf(name);
  if (y < 0) return words.talk.noRow(name);
  const cells = pieces
    .filter((piece) => covers(piece, { ...piece, y }))
    .sort((a, b) => a.x - b.x)
    .map(({ x, z }) => nameCell(words, view, { x, y, z }, scene));
  return cells.length > 0 ? cells.join('; ') : words.talk.emptyRow;
}

function group(words: Words, view: PositionView, name: string): string {
  const [top] = view.piecesAtName(name);
  const found = top && view.groupAt(top.place);
  if (!found) return words.talk.noPiece(name);
  const liberties = found.liberties.map((place) => words.point(view.scene.surface, place));
  return words.sentences([
    describeGroup(words, view, found),
    words.talk.pieces(found.color, listPieces(words, view, found.pieces)),
    liberties.length > 0 ? words.games[view.game].liberties(words.list(liberties)) : '',
  ]);
}

function atari(words: Words, view: PositionView): string {
  const sentences = view.groups
    .filter(inAtari)
    .map(({ color, pieces }) => words.talk.atari(color, listPieces(words, view, pieces)));
  return words.sentences(sentences) || words.talk.noAtari;
}

function piecesOf(words: Words, view: PositionView, color: Color): string {
  const pieces = view.scene.pieces.filter((piece) => piece.color === color);
  return words.talk.pieces(color, listPieces(words, view, pieces));
}

function cases(words: Words, view: PositionView): string {
  if (pilesOf(view, view.turn).length === 0) return words.talk.noCase;
  const sentences = COLORS.map((color) => {
    const named = pilesOf(view, color).map(({ squares, count }) =>
      words.figures.pile(squares, count),
    );
    return words.talk.pieces(color, named.join('; '));
  });
  return words.sentences(sentences);
}

/** Answers the questions that a position alone can answer; `null` for anything else. */
export function answerAboutPosition(
  words: Words,
  view: PositionView,
  { command, argument }: Typed,
  scene: Scene = view.scene,
): string | null {
  switch (command) {
    case 'help':
    case '?':
      return words.talk.help;
    case 'row':
      return argument ? row(words, view, scene, argument) : words.talk.help;
    case 'group':
      return argument ? group(words, view, argument) : words.talk.help;
    case 'black':
    case 'white':
      return piecesOf(words, view, command);
    case 'atari':
      return atari(words, view);
    case 'case':
      return cases(words, view);
    case 'clock':
      return words.talk.noClock;
    case 'dead':
      return words.talk.notCounting;
    case 'score':
      return words.talk.score(kindOf(view.position).score(view.position));
    default:
      return null;
  }
}
