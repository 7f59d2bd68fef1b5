import { otherColor, type Color } from '../../core/color.js';
import type { Score } from '../../core/position.js';
import type { GameName } from '../../games/registry.js';
import type { GameWords } from './types.js';

export const COLOR: Record<Color, string> = { black: 'Black', white: 'White' };

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Rounded, since a komi such as 0.1 has no exact binary form. */
export function margin({ black, white }: Score): number {
  return Number(Math.abs(black - white).toFixed(6));
}

function shared(noun: string, verb: string, liberty: string, liberties: string) {
  return {
    played: (color, at, captured) =>
      captured > 0
        ? `${COLOR[color]} ${verb} ${at} and captured ${counted(captured, noun)}.`
        : `${COLOR[color]} ${verb} ${at}.`,
    wouldCapture: (count) => `Captures ${counted(count, noun)}.`,
    lost: (color, count) => `${COLOR[color]} gives up ${counted(count, noun)}.`,
    group: (color, pieces, free) =>
      `${COLOR[color]}, ${counted(pieces, noun)}, ${counted(free, liberty, liberties)}.`,
    liberties: (list) => `It breathes at ${list}.`,
    won: (winner, score) => `${COLOR[winner]} wins by ${counted(margin(score), 'point')}.`,
    captures: (count) => `You did capture ${counted(count, noun)}.`,
  } satisfies Partial<GameWords>;
}

export const GAME_WORDS: Record<GameName, GameWords> = {
  go: {
    ...shared('stone', 'played', 'liberty', 'liberties'),
    name: 'Go',
    board: (width, height) => `Go board, ${width} by ${height}`,
    cell: ({ piece, group }) =>
      piece && group ? [piece.color, `group of ${group.pieces.length}`] : ['empty'],
    refusals: { suicide: () => 'That stone would have no liberty.' },
  },
  blockgo: {
    ...shared('block', 'placed', 'breathing point', 'breathing points'),
    name: 'BlockGo',
    atari: 'one breathing point left',
    board: (size) => `BlockGo board, ${size} by ${size}`,
    cell({ piece }) {
      if (!piece) return ['empty'];
      const block = `${piece.color} ${piece.width * piece.height}-square block`;
      return piece.name.includes('-') ? [block, piece.name.replace('-', ' to ')] : [block];
    },
    refusals: {
      occupied: () => 'Blocks cannot be stacked.',
      suicide: () => 'Boo! That block could not breathe.',
      ko: () => 'That would repeat the position. Play somewhere else first.',
      'no-block': () => 'No block has that shape.',
      'must-play': () => 'You can still place a block.',
    },
  },
  margo: {
    ...shared('ball', 'played', 'freedom', 'freedoms'),
    name: 'Margo',
    board: (size) => `Margo board, ${size} by ${size} holes`,
    cell({ piece, place: { z }, platform }) {
      if (piece) return [piece.zombie ? `${piece.color} zombie` : piece.color, `level ${z}`];
      return z === 0 ? ['empty hole'] : [platform ? 'open platform' : 'no platform', `level ${z}`];
    },
    refusals: {
      suicide: () => 'That ball would have no freedom. Only holes in the board count.',
      'must-play': () => 'Margo has no passing.',
    },
    won: (winner, score) =>
      `${COLOR[winner]} wins, ${counted(score[winner], 'ball')} to ${score[otherColor(winner)]}.`,
  },
};
