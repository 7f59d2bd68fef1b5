import type { Messages } from '../../core/language.js';
import type { RecordErrorCode } from '../../records/errors.js';

type ByError = Record<RecordErrorCode, (detail: string) => string>;

const en = {
  first: 'First',
  back: 'Back',
  next: 'Next',
  last: 'Last',
  start: 'Start.',
  move: (number: number) => `Move ${number}.`,
  setup: 'The board is set up anew.',
  variation: (index: number, count: number) => `Variation ${index} of ${count}.`,
  variations: 'Variations',
  noMove: 'No move',
  comment: 'Comment',
  noComment: 'There is no comment here.',
  help: 'In a record, also: next, back, start, end, go 47, variation 2, comment.',
  /** The language's own words for the English ones, which always work. */
  commands: {} as Record<string, string>,
  outcomes: { right: 'That is right.', wrong: 'That does not work.', shown: 'That is the answer.' },
  showMe: 'Show me',
  moveNumber: 'Move',
  players: (black = 'Black', white = 'White') => `${black} – ${white}`,
  unreachable: (address: string, cause: string) =>
    `The record at ${address} could not be fetched (${cause}).`,
  errors: {
    empty: () => 'This file is empty.',
    'not-a-record': () => 'This is not a game record.',
    'web-page': () => 'This is a web page, not a game record.',
    'other-game': (detail) => `This is a record of another game (${detail}).`,
    'impossible-board': (detail) => `This record has an impossible board size (${detail}).`,
    'bad-options': (detail) => `This record’s options cannot be used (${detail}).`,
    'newer-version': () => 'This record was saved by a newer version of kokyu.',
    'too-large': (detail) => `This file is larger than ${detail} MB.`,
    'too-many-nodes': (detail) => `A game in this file has more than ${detail} nodes.`,
    'too-many-games': (detail) => `This file has more than ${detail} games.`,
    'too-many-values': (detail) => `This file has more than ${detail} nodes and values.`,
    'illegal-move': (detail) => `The rules do not allow move ${detail}.`,
    'late-setup': (detail) => `Pieces are set up by hand after move ${detail}.`,
    'cannot-write': () => 'This format cannot hold this record.',
  } satisfies ByError as ByError,
};

const ja: typeof en = {
  first: '最初',
  back: '戻る',
  next: '進む',
  last: '最後',
  start: '最初の形です。',
  move: (number) => `${number}手め。`,
  setup: '置きなおした形です。',
  variation: (index, count) => `変化${index}（全部で${count}）。`,
  variations: '変化',
  noMove: '着手なし',
  comment: 'コメント',
  noComment: 'ここにコメントはありません。',
  help: '棋譜では、進む、戻る、開始、終局、手数 47、変化 2、コメント、も使えます。',
  commands: {
    進む: 'next',
    戻る: 'back',
    開始: 'start',
    終局: 'end',
    手数: 'go',
    変化: 'variation',
    コメント: 'comment',
  },
  outcomes: {
    right: '正解です。',
    wrong: 'その手ではうまくいきません。',
    shown: 'これが答えです。',
  },
  showMe: '答えを見る',
  moveNumber: '手数',
  players: (black = '黒', white = '白') => `${black} 対 ${white}`,
  unreachable: (address, cause) => `${address} の棋譜を取得できませんでした（${cause}）。`,
  errors: {
    empty: () => 'このファイルは空です。',
    'not-a-record': () => 'これは棋譜ではありません。',
    'web-page': () => 'これはウェブページで、棋譜ではありません。',
    'other-game': (detail) => `これは別のゲームの棋譜です（${detail}）。`,
    'impossible-board': (detail) => `この棋譜の盤の大きさは扱えません（${detail}）。`,
    'bad-options': (detail) => `この棋譜の設定は使えません（${detail}）。`,
    'newer-version': () => 'この棋譜は、新しい版のkokyuで保存されています。',
    'too-large': (detail) => `このファイルは${detail} MBを超えています。`,
    'too-many-nodes': (detail) => `このファイルには、ノードが${detail}個を超える対局があります。`,
    'too-many-games': (detail) => `このファイルの対局は${detail}局を超えています。`,
    'too-many-values': (detail) => `このファイルのノードと値は${detail}個を超えています。`,
    'illegal-move': (detail) => `ルールに反する手があります（${detail}）。`,
    'late-setup': (detail) => `${detail}手めのあとに、盤面の編集があります。`,
    'cannot-write': () => 'この形式では、この棋譜を保存できません。',
  },
};

/** What is said about stepping through a record. */
export const RECORD_WORDS: Messages<typeof en> = { en, ja };
