import type { Messages } from '../../../core/language.js';
import { COLOR_JA, margin, usualEnglish, type GameWords } from '../../words/game-words.js';

function goMargin(points: number): string {
  if (points === 0.5) return '半目';
  return points % 1 === 0.5 ? `${Math.floor(points)}目半` : `${points}目`;
}

export const GO_WORDS: Messages<GameWords> = {
  en: {
    ...usualEnglish('stone', 'played', 'liberty', 'liberties'),
    name: 'Go',
    pieces: 'stones',
    board: (width, height) => `Go board, ${width} by ${height}`,
    cell: ({ piece, group }) =>
      piece && group ? [piece.color, `group of ${group.pieces.length}`] : ['empty'],
    refusals: { suicide: () => 'That stone would have no liberty.' },
  },
  ja: {
    name: '囲碁',
    pieces: '石',
    board: (width, height) => `碁盤、横${width}路、縦${height}路`,
    cell: ({ piece, group }) =>
      piece && group ? [COLOR_JA[piece.color], `${group.pieces.length}子のつながり`] : ['空点'],
    played: (color, at, captured) =>
      captured > 0
        ? `${COLOR_JA[color]}が${at}に打ち、${captured}子を取りました。`
        : `${COLOR_JA[color]}が${at}に打ちました。`,
    wouldCapture: (count) => `${count}子を取ります。`,
    lost: (color, count) => `${COLOR_JA[color]}は${count}子を失います。`,
    group: (color, pieces, free) => `${COLOR_JA[color]}、${pieces}子、呼吸点は${free}。`,
    liberties: (list) => `呼吸点は${list}です。`,
    refusals: { suicide: () => '着手禁止点です。その石には呼吸点がありません。' },
    won: (winner, score) => `${COLOR_JA[winner]}の${goMargin(margin(score))}勝ち。`,
    captures: (count) => `${count}子を取れたのはよかったですね。`,
  },
};
