import type { Color } from '../../core/color.js';
import type { GoalKind } from '../../puzzles/proof/goal.js';
import { BLOCKGO_TERMS, COLOR, COLOR_JA } from '../../ui/index.js';
import type { Badge } from './exercises.js';

const { boo, deadEnd } = BLOCKGO_TERMS;

const en = {
  start: 'Start',
  carryOn: 'Carry on',
  finished: 'finished',
  tally: (done: number, all: number) => `${done} of ${all} done`,
  playGame: 'Play a game',
  rules: 'The rules on one page',
  rulesOf: (game: string) => `The rules of ${game}`,
  puzzles: 'Puzzles',
  nextCourse: 'Ready for Go? From blocks to stones',
  goCourse: 'The whole Go course',
  fromBlocks: 'Know BlockGo? From blocks to stones',

  step: (number: number, all: number) => `Step ${number} of ${all}`,
  next: 'Next',
  nextLesson: 'Next lesson',
  backToGame: 'Back to the game',
  skip: 'Skip',
  showMe: 'Show me',
  tryAgain: 'Try again',
  previous: 'Previous step',
  restart: 'Start again',
  slide: 'Slide the lines',
  found: (count: number, all: number) => `${count} of ${all} found.`,
  goOn: 'Good. Your turn again.',
  yourTurn: 'Your turn.',
  miss: 'Not quite. Have another go.',
  pickLetter: 'Choose one of the two letters, A or B.',
  onlyKo: 'That only makes a ko. There is a way without one!',
  tapEmpty: 'That place is taken. Look for an empty one.',
  capturedFirst: (other: Color) =>
    `Oh no, ${COLOR[other]} captures you instead! Look for another way.`,
  misses: {
    capture: () => 'That does not capture. Look at where it can still breathe.',
    escape: (other: Color) => `Oh no, ${COLOR[other]} captures! Look for a way to breathe.`,
    kill: (other: Color) =>
      `${COLOR[other]} lives. Look for the point that ${COLOR[other]} wants most.`,
    live: () => 'Now the group cannot make two eyes. Look for the key point.',
    connect: (other: Color) => `${COLOR[other]} keeps them apart. Look for another way.`,
    cut: (other: Color) => `${COLOR[other]} is still connected. Look for another way.`,
    win: () => 'That way you don’t win. Look for another plan.',
  } satisfies Record<GoalKind, (other: Color) => string>,

  playIt: 'Play it',
  rewind: 'Rewind',
  tryIt: 'Try it yourself',
  about: (button: string, rule: string) => `${button}: ${rule}`,

  exercises: {
    title: 'The three exercises',
    intro: 'Place blocks of both colours wherever you like, and win all three badges.',
    eraser: 'Eraser',
    clear: 'Clear the board',
    restart: 'Win the badges again',
    badges: {
      capture: 'Capture a white block',
      boo: 'Boo for one colour only',
      'dead-end': 'Make a dead-end',
    },
    won: 'won',
    praise: {
      capture: 'You captured a white block!',
      boo: 'The little cross is boo for one colour only!',
      'dead-end': 'Nobody can play in the striped square: a dead-end!',
    } satisfies Record<Badge, string>,
    allWon: 'All three badges. Well done!',
    erased: (square: string) => `${square} is empty again.`,
    nothing: 'There is no block to erase there.',
  },
};

export type LearnWords = typeof en;

/** BlockGo's screens show these too, so they keep to kanji that have furigana. */
const ja: LearnWords = {
  start: 'はじめる',
  carryOn: '続きから',
  finished: 'クリア',
  tally: (done, all) => `${all}こちゅう${done}こクリア`,
  playGame: '対局する',
  rules: 'ルールのまとめ',
  rulesOf: (game) => `${game}のルール`,
  puzzles: '問題',
  nextCourse: '次は囲碁！ブロックから石へ',
  goCourse: '囲碁のコースへ',
  fromBlocks: 'BlockGoをしっていたら：ブロックから石へ',

  step: (number, all) => `ステップ${number}（全部で${all}）`,
  next: '次へ',
  nextLesson: '次のレッスン',
  backToGame: '対局に戻る',
  skip: 'とばす',
  showMe: '答えを見る',
  tryAgain: 'もういちど',
  previous: '前のステップ',
  restart: '最初から',
  slide: '線を動かす',
  found: (count, all) => `${all}このうち${count}こ見つけた。`,
  goOn: 'いいね。続きをどうぞ。',
  yourTurn: 'あなたの番です。',
  miss: 'おしい！もういちど。',
  pickLetter: 'AかBのどちらかを選ぼう。',
  onlyKo: 'それではコウになるよ。コウにしない手は？',
  tapEmpty: 'そこはふさがっているよ。あいているところをさがそう。',
  capturedFirst: (other) => `ぎゃくに${COLOR_JA[other]}に取られた！ほかの手をさがそう。`,
  misses: {
    capture: () => 'それでは取れないよ。どこで息をしているかな？',
    escape: (other) => `${COLOR_JA[other]}に取られた！息ができる手をさがそう。`,
    kill: (other) => `${COLOR_JA[other]}が生きたよ。${COLOR_JA[other]}がいちばん打ちたい点はどこ？`,
    live: () => 'これでは眼が2つできないよ。だいじな点はどこ？',
    connect: () => 'それではつながらないよ。ほかの手をさがそう。',
    cut: (other) => `${COLOR_JA[other]}はつながったまま。ほかの手をさがそう。`,
    win: () => 'それでは勝てないよ。ほかの手をさがそう。',
  },

  playIt: '動かす',
  rewind: '戻す',
  tryIt: 'やってみる',
  about: (button, rule) => `${button}：${rule}`,

  exercises: {
    title: '3つの練習',
    intro: '黒と白をすきに置いて、バッジを3つあつめよう。',
    eraser: 'けしゴム',
    clear: '全部けす',
    restart: 'バッジをもういちどあつめる',
    badges: { capture: '白を取る', boo: `かたほうだけ${boo}`, 'dead-end': `${deadEnd}をつくる` },
    won: 'ゲット',
    praise: {
      capture: '白のブロックを取ったね！',
      boo: `×のマスは、かたほうだけ${boo}！`,
      'dead-end': `しまもようのマスは、どちらも置けない${deadEnd}！`,
    },
    allWon: 'バッジが3つそろった。おめでとう！',
    erased: (square) => `${square}をけしたよ。`,
    nothing: 'そこにブロックはないよ。',
  },
};

export const LEARN_WORDS = { en, ja };
