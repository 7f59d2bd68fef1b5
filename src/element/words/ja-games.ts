import { otherColor, type Color } from '../../core/color.js';
import type { GameName } from '../../games/registry.js';
import { margin } from './en-games.js';
import type { GameWords } from './types.js';

export const COLOR: Record<Color, string> = { black: '黒', white: '白' };

/** Our guesses at BlockGo's own terms, each in one place until they are confirmed. */
export const BLOCKGO_TERMS = {
  breathingPoint: '呼吸点',
  boo: 'ブー',
  deadEnd: '行き止まり',
  handicap: 'ハンデ',
  pass: 'パス',
};

function goMargin(points: number): string {
  if (points === 0.5) return '半目';
  return points % 1 === 0.5 ? `${Math.floor(points)}目半` : `${points}目`;
}

export const GAME_WORDS: Record<GameName, GameWords> = {
  go: {
    name: '囲碁',
    board: (width, height) => `碁盤、横${width}路、縦${height}路`,
    cell: ({ piece, group }) =>
      piece && group ? [COLOR[piece.color], `${group.pieces.length}子のつながり`] : ['空点'],
    played: (color, at, captured) =>
      captured > 0
        ? `${COLOR[color]}が${at}に打ち、${captured}子を取りました。`
        : `${COLOR[color]}が${at}に打ちました。`,
    wouldCapture: (count) => `${count}子を取ります。`,
    lost: (color, count) => `${COLOR[color]}は${count}子を失います。`,
    group: (color, pieces, free) => `${COLOR[color]}、${pieces}子、呼吸点は${free}。`,
    liberties: (list) => `呼吸点は${list}です。`,
    refusals: { suicide: () => '着手禁止点です。その石には呼吸点がありません。' },
    won: (winner, score) => `${COLOR[winner]}の${goMargin(margin(score))}勝ち。`,
    captures: (count) => `${count}子を取れたのはよかったですね。`,
  },
  blockgo: {
    name: 'BlockGo',
    atari: `${BLOCKGO_TERMS.breathingPoint}はあと1こ`,
    board: (size) => `BlockGoの碁盤、${size}マス×${size}マス`,
    cell({ piece }) {
      if (!piece) return ['空き'];
      const block = `${COLOR[piece.color]}の${piece.width * piece.height}マスのブロック`;
      return piece.name.includes('-') ? [block, `${piece.name.replace('-', 'から')}まで`] : [block];
    },
    played: (color, at, captured) =>
      captured > 0
        ? `${COLOR[color]}が${at}に置いて、${captured}こ取りました。`
        : `${COLOR[color]}が${at}に置きました。`,
    wouldCapture: (count) => `ブロックを${count}こ取れます。`,
    lost: (color, count) => `${COLOR[color]}のブロックが${count}こ戻ります。`,
    group: (color, pieces, free) =>
      `${COLOR[color]}のブロックが${pieces}こ。${BLOCKGO_TERMS.breathingPoint}は${free}こ。`,
    liberties: (list) => `${BLOCKGO_TERMS.breathingPoint}は${list}です。`,
    refusals: {
      occupied: () => 'ブロックは重ねられません。',
      suicide: () => `${BLOCKGO_TERMS.boo}！そこでは息ができません。`,
      ko: () => '同じ形に戻ってしまいます。先にほかへ置こう。',
      'no-block': () => 'その形のブロックはありません。',
      'must-play': () => 'まだブロックを置けます。',
    },
    won: (winner, score) => `${margin(score)}点の差で${COLOR[winner]}の勝ち。`,
    captures: (count) => `ブロックを${count}こ取れたね。`,
  },
  margo: {
    name: 'マーゴ',
    board: (size) => `マーゴの盤、穴は${size}×${size}`,
    cell({ piece, place: { z }, platform }) {
      if (piece) return [`${COLOR[piece.color]}${piece.zombie ? 'のゾンビ' : ''}`, `${z}段`];
      return z === 0 ? ['空いた穴'] : [platform ? '空いた台' : '台なし', `${z}段`];
    },
    played: (color, at, captured) =>
      captured > 0
        ? `${COLOR[color]}が${at}に置き、玉を${captured}個取りました。`
        : `${COLOR[color]}が${at}に置きました。`,
    wouldCapture: (count) => `玉を${count}個取ります。`,
    lost: (color, count) => `${COLOR[color]}は玉を${count}個失います。`,
    group: (color, pieces, free) => `${COLOR[color]}、玉${pieces}個、呼吸点は${free}。`,
    liberties: (list) => `呼吸点は${list}です。`,
    refusals: {
      suicide: () => 'その玉には呼吸点がありません。呼吸点になるのは盤の穴だけです。',
      'must-play': () => 'マーゴにパスはありません。',
    },
    won: (winner, score) =>
      `${score[winner]}対${score[otherColor(winner)]}で${COLOR[winner]}の勝ち。`,
    captures: (count) => `玉を${count}個取れたのはよかったですね。`,
  },
};
