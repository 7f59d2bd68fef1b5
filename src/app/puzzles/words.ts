import { otherColor, type Color } from '../../core/color.js';
import type { GameName } from '../../games/registry.js';
import type { GoalKind } from '../../puzzles/proof/goal.js';
import type { Grade, Theme } from '../../puzzles/puzzle.js';
import { BOARD_WORDS, COLOR, COLOR_JA, counted } from '../../ui/index.js';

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
  all: 'All puzzles',
  numbered: (number: number) => `Puzzle ${number}`,
  tile: (number: number, theme: string, solved: boolean) =>
    `${number} ${theme}${solved ? ', solved' : ''}`,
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
  themes: 'Theme',
  allThemes: 'All themes',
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
  all: '問題のリスト',
  numbered: (number) => `問題${number}`,
  tile: (number, theme, solved) => `${number} ${theme}${solved ? '、クリア' : ''}`,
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
  allThemes: 'すべてのテーマ',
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
