import { createGame, type Game } from '../../src/games/registry.js';
import { PHRASES, type Voice } from '../../src/review/explain.js';

const GO_LETTERS = 'ABCDEFGHJKLMNOPQRST';
const MARGO_LETTERS = 'ABCDEFGHIJKLMNOPQ';

export const ORIENTATIONS = [0, 1, 2, 3, 4, 5, 6, 7];

export interface Board {
  game: 'go' | 'blockgo' | 'margo';
  size: number;
  /** Pieces, with spaces between them. */
  black: string;
  white: string;
  turn?: 'black' | 'white';
  more?: object;
}

/** Gives the function that turns and mirrors every move and piece in a text. */
export function turner({ game, size }: Pick<Board, 'game' | 'size'>, orientation: number) {
  const letters = game === 'margo' ? MARGO_LETTERS : GO_LETTERS;
  const last = game === 'margo' ? 2 * size - 2 : size - 1;
  const turn = (point: string) => {
    const [x, y] = [letters.indexOf(point[0]), Number(point.slice(1)) - 1];
    const flipped = [orientation & 1 ? last - x : x, orientation & 2 ? last - y : y];
    return orientation & 4 ? flipped.reverse() : flipped;
  };
  return (text: string) =>
    text.replace(/\b[A-T]\d+(-[A-T]\d+)?/g, (piece) => {
      const corners = piece.split('-').map(turn);
      const corner = (pick) =>
        letters[pick(...corners.map(([x]) => x))] + (pick(...corners.map(([, y]) => y)) + 1);
      return [...new Set([corner(Math.min), corner(Math.max)])].join('-');
    });
}

export const words = (text = '') => text.split(' ').filter(Boolean);

export function gameOn(board: Board, orientation = 0): Game {
  const turn = turner(board, orientation);
  const [black, white] = [board.black, board.white].map((pieces) => words(turn(pieces)));
  const setup = { black, white, turn: board.turn ?? 'black' };
  return createGame({ game: board.game, size: board.size, setup, ...board.more });
}

/** A square Go board from rows of X, O and dots. */
export function go(diagram: string, more?: object): Board {
  const rows = diagram.trim().split('\n').map(words).reverse();
  const stones = (sign: string) =>
    rows.flatMap((row, y) => row.flatMap((it, x) => (it === sign ? GO_LETTERS[x] + (y + 1) : [])));
  const [black, white] = ['X', 'O'].map((sign) => stones(sign).join(' '));
  return { game: 'go', size: rows.length, black, white, more };
}

/** Margo's balls are in holes unless they have a level. */
export function margo(size: number, black: string, white: string): Board {
  const levelled = (balls: string) => words(balls).map((it) => (it.includes('@') ? it : `${it}@0`));
  return {
    game: 'margo',
    size,
    black: levelled(black).join(' '),
    white: levelled(white).join(' '),
  };
}

export function voiceOf(game: Board['game'], language: 'en' | 'ja' = 'en'): Voice {
  return { phrases: PHRASES[language], game, name: (move) => move };
}
