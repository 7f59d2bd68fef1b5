import type { Messages } from '../../../core/language.js';
import { COLOR_JA, margin, usualEnglish, type GameWords } from '../../words/game-words.js';

/** Our guesses at BlockGo's own terms, each in one place until they are confirmed. */
export const BLOCKGO_TERMS = {
  breathingPoint: '呼吸点',
  boo: 'ブー',
  deadEnd: '行き止まり',
  handicap: 'ハンデ',
  pass: 'パス',
};

export const BLOCKGO_WORDS: Messages<GameWords> = {
  en: {
    ...usualEnglish('block', 'placed', 'breathing point', 'breathing points'),
    name: 'BlockGo',
    atari: 'one breathing point left',
    pieces: 'blocks',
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
  ja: {
    name: 'BlockGo',
    atari: `${BLOCKGO_TERMS.breathingPoint}はあと1こ`,
    pieces: 'ブロック',
    hasFurigana: true,
    board: (size) => `BlockGoの碁盤、${size}マス×${size}マス`,
    cell({ piece }) {
      if (!piece) return ['空き'];
      const block = `${COLOR_JA[piece.color]}の${piece.width * piece.height}マスのブロック`;
      return piece.name.includes('-') ? [block, `${piece.name.replace('-', 'から')}まで`] : [block];
    },
    played: (color, at, captured) =>
      captured > 0
        ? `${COLOR_JA[color]}が${at}に置いて、${captured}こ取りました。`
        : `${COLOR_JA[color]}が${at}に置きました。`,
    wouldCapture: (count) => `ブロックを${count}こ取れます。`,
    lost: (color, count) => `${COLOR_JA[color]}のブロックが${count}こ戻ります。`,
    group: (color, pieces, free) =>
      `${COLOR_JA[color]}のブロックが${pieces}こ。${BLOCKGO_TERMS.breathingPoint}は${free}こ。`,
    liberties: (list) => `${BLOCKGO_TERMS.breathingPoint}は${list}です。`,
    refusals: {
      occupied: () => 'ブロックは重ねられません。',
      suicide: () => `${BLOCKGO_TERMS.boo}！そこでは息ができません。`,
      ko: () => '同じ形に戻ってしまいます。先にほかへ置こう。',
      'no-block': () => 'その形のブロックはありません。',
      'must-play': () => 'まだブロックを置けます。',
    },
    won: (winner, score) => `${margin(score)}点の差で${COLOR_JA[winner]}の勝ち。`,
    captures: (count) => `ブロックを${count}こ取れたね。`,
  },
};
