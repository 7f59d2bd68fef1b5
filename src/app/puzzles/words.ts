import { otherColor, type Color } from '../../core/color.js';
import type { GameName } from '../../games/registry.js';
import type { GoalKind } from '../../puzzles/proof/goal.js';
import type { Grade, Theme } from '../../puzzles/puzzle.js';
import { BOARD_WORDS, COLOR, COLOR_JA, counted } from '../../ui/index.js';
import type { Text } from '../learn/lesson.js';

type ByGoal<T> = Readonly<Record<GoalKind, T>>;
type ByTheme<T> = Readonly<Partial<Record<Theme, T>>>;

export interface Asked {
  readonly game: GameName;
  readonly color: Color;
  readonly moves: number;
}

const en = {
  title: 'Puzzles',
  games: 'Game',
  mistakes: 'My mistakes',
  grades: { 1: 'Easy', 2: 'Medium', 3: 'Hard', 4: 'Expert' } as Readonly<Record<Grade, string>>,
  tally: (solved: number, all: number) => `${solved} of ${all} solved`,
  next: 'Next puzzle',
  done: 'Done',
  numbered: (number: number) => `Puzzle ${number}`,
  isSolved: 'solved',
  isDone: 'done',
  page: 'Problems',
  byGrade: 'Grades',
  rating: (rating: number) => `Rating ${rating}`,
  today: {
    title: 'Today',
    withDue: (count: number) => `Today: ${count} due`,
    about: 'Problems that are due again come first, then new ones near your rating.',
    tally: (done: number, all: number) => `${done} of ${all} done`,
    finished: 'That is all for today. Well done!',
    more: 'Ten more',
  },
  file: {
    toPlay: (color: Color) => `${COLOR[color]} to play.`,
    right: 'That is right.',
    goOn: 'Good. Your turn again.',
    wrong: 'That does not work.',
    worksToo: 'That works too.',
    refuted: 'That does not work. The computer has an answer to it.',
    unlisted: 'That move is not in this problem’s answers.',
    shown: 'That is the answer.',
  },
  sets: {
    title: 'My sets',
    unnamed: 'My problems',
    addFiles: 'Add problem files',
    addFolder: 'Add a folder',
    make: 'Make a problem',
    count: (count: number) => counted(count, 'problem'),
    imported: (count: number) => `The set has ${counted(count, 'problem')}.`,
    missing: 'This set is no longer on this device, or it has been changed.',
    add: 'Add to a set',
    addIt: 'Add',
    goal: 'What to do',
    goalHint: 'Black to capture.',
    name: 'Name of the set',
    edit: 'Open in the editor',
    share: 'Hand out',
    link: 'Link to this set',
    noQrCode: 'This set is too large for a QR code. Send its link, or its file.',
    noLink: 'This set is too large for a link or a QR code. Send its file.',
    saveFile: 'Save as a file',
    change: 'Change the set',
    rename: 'Rename',
    remove: 'Delete the set',
    removeProblem: (number: number) => `Delete problem ${number}`,
    askRemove: (name: string) => `Delete “${name}”?`,
    removeWarning: 'It goes for every player on this device.',
  },
  worksheet: {
    print: 'Print',
    working: 'Solving…',
    count: 'Problems',
    withAnswers: 'With a sheet of answers',
    name: 'Name',
    answersTo: (title: string) => `Answers: ${title}`,
  },
  names: {
    capture: 'Capture',
    escape: 'Escape',
    kill: 'Kill',
    live: 'Live',
    connect: 'Connect',
    cut: 'Cut',
    win: 'Win',
    ko: 'Ko',
    seki: 'Seki',
    race: 'Race',
    snapback: 'Snapback',
    'throw-in': 'Throw-in',
    placement: 'Vital point',
    hane: 'Hane',
    net: 'Net',
    ladder: 'Ladder',
  } as Readonly<Record<Theme, string>>,
  themes: 'Themes',
  /** Some themes say more than their goal does. */
  asked: {
    ko: (goal) =>
      goal === 'kill'
        ? 'Black to attack: the marked group can be killed only by ko.'
        : 'Black to defend: the marked group can live only by ko.',
    race: () => 'Black to win the race: capture the marked group first.',
  } as ByTheme<(goal: GoalKind) => string>,
  concluded: {
    ko: 'That makes it a ko, and nothing does better.',
    seki: 'The group lives: at worst it is a seki.',
    race: 'Black wins the race.',
  } as ByTheme<string>,
  goals: {
    capture: ({ color, moves }) =>
      `${COLOR[color]} to capture: take what is marked in ${counted(moves, 'move')}.`,
    escape: ({ color, moves }) =>
      `${COLOR[color]} to escape: don’t let ${COLOR[otherColor(color)]} capture what is marked within ${counted(moves, 'move')}.`,
    kill: ({ color }) => `${COLOR[color]} to kill: don’t let the marked group live.`,
    live: ({ color }) => `${COLOR[color]} to live: make the marked group safe for good.`,
    connect: ({ game, color, moves }) =>
      `${COLOR[color]} to connect: join the two marked ${BOARD_WORDS.en.games[game].pieces} in ${counted(moves, 'move')}.`,
    cut: ({ game, color, moves }) =>
      `${COLOR[color]} to cut: part the two marked ${BOARD_WORDS.en.games[game].pieces} in ${counted(moves, 'move')}.`,
    win: ({ color }) => `${COLOR[color]} to win: play the game to its end.`,
  } as ByGoal<(asked: Asked) => string>,
  tooSlow: (moves: number) =>
    `That does not capture it in ${counted(moves, 'move')}. Look for a faster way!`,
  solved: {
    capture: 'Captured!',
    escape: 'Well defended: safe for now!',
    kill: 'The group is dead: it cannot make two eyes.',
    live: 'The group lives, whatever White tries.',
    connect: 'Connected!',
    cut: 'Cut in two!',
    win: 'That wins the game!',
  } as ByGoal<string>,
};

export type PuzzleWords = typeof en;

const ja: PuzzleWords = {
  title: '問題',
  games: 'ゲーム',
  mistakes: 'まちがいノート',
  grades: { 1: 'やさしい', 2: 'ふつう', 3: 'むずかしい', 4: 'めいじん' },
  tally: (solved, all) => `${all}もんちゅう${solved}もんクリア`,
  next: '次の問題',
  done: 'おわる',
  numbered: (number) => `問題${number}`,
  isSolved: 'クリア',
  isDone: 'おわり',
  page: '問題',
  byGrade: 'むずかしさ',
  rating: (rating) => `レーティング ${rating}`,
  today: {
    title: 'きょうの問題',
    withDue: (count) => `きょうの問題：ふくしゅう${count}もん`,
    about: 'ふくしゅうの問題のあとに、ちょうどよいむずかしさの問題がでます。',
    tally: (done, all) => `${all}もんちゅう${done}もんおわり`,
    finished: 'きょうのぶんはおわり。よくできました！',
    more: 'あと10もん',
  },
  file: {
    toPlay: (color) => `${COLOR_JA[color]}の番。`,
    right: 'せいかい！',
    goOn: 'いいね。つづけよう。',
    wrong: 'その手ではうまくいきません。',
    worksToo: 'その手でもせいかい！',
    refuted: 'その手ではうまくいきません。相手にこう置かれます。',
    unlisted: 'その手は、この問題の答えにありません。',
    shown: 'これが答えです。',
  },
  sets: {
    title: 'じぶんの問題集',
    unnamed: 'わたしの問題',
    addFiles: '問題のファイルを加える',
    addFolder: 'フォルダーを加える',
    make: '問題を作る',
    count: (count) => `${count}問`,
    imported: (count) => `${count}問の問題集ができました。`,
    missing: 'この問題集は、もうこの端末にないか、変更されています。',
    add: '問題集に加える',
    addIt: '加える',
    goal: '問題の文',
    goalHint: '黒の番。白を取ろう。',
    name: '問題集の名前',
    edit: '編集画面で開く',
    share: '配る',
    link: 'この問題集のリンク',
    noQrCode: 'この問題集は大きすぎて、QRコードにできません。リンクかファイルを送ってください。',
    noLink: 'この問題集は大きすぎて、リンクやQRコードにできません。ファイルを送ってください。',
    saveFile: 'ファイルに保存',
    change: '問題集を変更',
    rename: '名前を変える',
    remove: '問題集を削除',
    removeProblem: (number) => `問題${number}を削除`,
    askRemove: (name) => `「${name}」を削除しますか？`,
    removeWarning: 'この端末のみんなが使えなくなります。',
  },
  worksheet: {
    print: '印刷',
    working: '解いています…',
    count: '問題の数',
    withAnswers: '答えの紙をつける',
    name: 'なまえ',
    answersTo: (title) => `答え：${title}`,
  },
  names: {
    capture: '取る',
    escape: 'にげる',
    kill: '殺す',
    live: '生きる',
    connect: 'つなぐ',
    cut: '切断',
    win: '勝つ',
    ko: 'コウ',
    seki: 'セキ',
    race: '攻め合い',
    snapback: 'ウッテガエシ',
    'throw-in': 'ホウリコミ',
    placement: 'オキ',
    hane: 'ハネ',
    net: 'ゲタ',
    ladder: 'シチョウ',
  },
  themes: 'テーマ',
  asked: {
    ko: (goal) => `黒の番。△の石を${goal === 'kill' ? '攻めて' : '守って'}、コウにしよう。`,
    race: () => '黒の番。攻め合いに勝って、△の石を取ろう。',
  },
  concluded: {
    ko: 'コウになりました。これが最善です。',
    seki: '黒は生きです。悪くてもセキになります。',
    race: '攻め合いは黒の勝ちです。',
  },
  goals: {
    capture: ({ game, color, moves }) =>
      `${COLOR_JA[color]}の番。△の${BOARD_WORDS.ja.games[game].pieces}を${moves}手で取ろう。`,
    escape: ({ game, color, moves }) =>
      `${COLOR_JA[color]}の番。△の${BOARD_WORDS.ja.games[game].pieces}が${moves}手で取られないようにしよう。`,
    kill: ({ color }) => `${COLOR_JA[color]}の番。△の石を殺そう。`,
    live: ({ color }) => `${COLOR_JA[color]}の番。△の石を生かそう。`,
    connect: ({ game, color, moves }) =>
      `${COLOR_JA[color]}の番。2つの△の${BOARD_WORDS.ja.games[game].pieces}を${moves}手でつなごう。`,
    cut: ({ game, color, moves }) =>
      `${COLOR_JA[color]}の番。2つの△の${BOARD_WORDS.ja.games[game].pieces}を${moves}手で切断しよう。`,
    win: ({ color }) => `${COLOR_JA[color]}の番。最後まで置いて勝とう。`,
  },
  tooSlow: (moves) => `それでは${moves}手で取れないよ。もっとはやい手は？`,
  solved: {
    capture: '取れた！',
    escape: 'ひとまず、たすかった！',
    kill: '白は死にです。眼を2つ作れません。',
    live: '白がどう打っても、黒は生きです。',
    connect: 'つながった！',
    cut: '切断できた！',
    win: 'これで勝ち！',
  },
};

export const PUZZLE_WORDS = { en, ja };

export function inBoth(say: (words: PuzzleWords) => string): Text {
  return { en: say(en), ja: say(ja) };
}
