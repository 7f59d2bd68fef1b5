import { otherColor } from '../../../core/color.js';
import type { Messages } from '../../../core/language.js';
import { COLOR, COLOR_JA, counted, usualEnglish, type GameWords } from '../../words/game-words.js';

export const MARGO_WORDS: Messages<GameWords> = {
  en: {
    ...usualEnglish('ball', 'played', 'freedom', 'freedoms'),
    name: 'Margo',
    pieces: 'balls',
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
  ja: {
    name: 'マーゴ',
    pieces: '玉',
    board: (size) => `マーゴの盤、穴は${size}×${size}`,
    cell({ piece, place: { z }, platform }) {
      if (piece) return [`${COLOR_JA[piece.color]}${piece.zombie ? 'のゾンビ' : ''}`, `${z}段`];
      return z === 0 ? ['空いた穴'] : [platform ? '空いた台' : '台なし', `${z}段`];
    },
    played: (color, at, captured) =>
      captured > 0
        ? `${COLOR_JA[color]}が${at}に置き、玉を${captured}個取りました。`
        : `${COLOR_JA[color]}が${at}に置きました。`,
    wouldCapture: (count) => `玉を${count}個取ります。`,
    lost: (color, count) => `${COLOR_JA[color]}は玉を${count}個失います。`,
    group: (color, pieces, free) => `${COLOR_JA[color]}、玉${pieces}個、呼吸点は${free}。`,
    liberties: (list) => `呼吸点は${list}です。`,
    refusals: {
      suicide: () => 'その玉には呼吸点がありません。呼吸点になるのは盤の穴だけです。',
      'must-play': () => 'マーゴにパスはありません。',
    },
    won: (winner, score) =>
      `${score[winner]}対${score[otherColor(winner)]}で${COLOR_JA[winner]}の勝ち。`,
    captures: (count) => `玉を${count}個取れたのはよかったですね。`,
  },
};
