import type { Tip } from '../../../review/facts/fact.js';
import { en } from '../../../review/words/en.js';
import { ja } from '../../../review/words/ja.js';
import type { Lesson, Text } from '../lesson.js';
import { after, playOneOf, stones, text } from './write.js';

const WIDE_BOARD = { options: { game: 'go', size: 13 } } as const;

/** A reason, then the tip in the very words that Hint will quote. */
function advice(tip: Tip, english: string, japanese: string): Text {
  return text(`${english} ${en.tips[tip]}`, japanese + ja.tips[tip]);
}

export const TIPS: readonly Lesson[] = [
  {
    id: 'corners',
    title: text('Tip: corners, sides, centre', 'コツ：隅、辺、中央の順に'),
    steps: [
      {
        board: after(WIDE_BOARD, 'K10 D10'),
        task: playOneOf('D4', {
          trap: {
            move: 'G7',
            line: 'D4',
            say: text(
              'White gladly takes the corner. In the centre you would have to build all four walls yourself.',
              '白は喜んで隅を取ります。中央で地を作るには、四方を自分で囲まなければなりません。',
            ),
          },
        }),
        say: text(
          'The game has just begun. Where is territory easier to make, A or B?',
          '序盤です。地を作りやすいのはAとBのどちらでしょう？',
        ),
        done: text(
          'Corners first! Two edges of the board are walls that you get for free.',
          'まずは隅です！盤の2つの辺が、そのまま壁になります。',
        ),
      },
      {
        board: after(WIDE_BOARD, 'K10 D10 K4 D4'),
        task: playOneOf('L7', {
          trap: {
            move: 'G7',
            line: 'L7',
            say: text(
              'White moves in between your corners, and your centre stone surrounds nothing yet.',
              '白に辺へ割って入られました。中央の石は、まだ何も囲んでいません。',
            ),
          },
        }),
        say: text(
          'Every corner has a stone. What comes next, A or B?',
          '隅がすべて埋まりました。次はAとBのどちらでしょう？',
        ),
        done: advice(
          'corners',
          'A side still gives you one wall for free.',
          '辺なら、壁が1つは最初からあります。',
        ),
      },
    ],
  },
  {
    id: 'thickness',
    title: text('Tip: be strong before you fight', 'コツ：戦う前に厚く'),
    steps: [
      {
        board: stones(`
          . . . . . . .
          . . X . . . .
          . . . . . O .
          . O X . . . .
          . . O X . . .
          . . . O . . .
          . . . . . . .`),
        task: playOneOf('D4', {
          trap: {
            move: 'F6',
            line: 'D4 C5 E3',
            gone: 'D3',
            say: text(
              'White cuts with two ataris at once, and you can save only one stone.',
              '両アタリで切られ、片方しか助けられません。',
            ),
          },
        }),
        say: text(
          'Join up your own stones, or start a fight with the lone white one? Choose A or B.',
          '自分の石をつなぐか、離れた白に戦いを挑むか。AかBを選びましょう。',
        ),
        done: advice(
          'thickness',
          'Solid stones with no weak spot are called thick.',
          '弱点のない形を「厚い」といいます。',
        ),
      },
    ],
  },
  {
    id: 'chase',
    title: text('Tip: don’t chase every capture', 'コツ：石取りに夢中にならない'),
    steps: [
      {
        board: stones(`
          . . . . . X O
          . . . . . . .
          . . . . . X .
          . . . . . . .
          O O O O O . .
          X X X X O . .
          . . . X O . .`),
        task: playOneOf('B1', {
          trap: {
            move: 'G6',
            line: 'B1',
            gone: 'G7',
            say: text(
              'You won one stone, but now your five in the corner cannot make two eyes.',
              '1子は取れましたが、隅の5子は眼を2つ作れなくなりました。',
            ),
          },
        }),
        say: text(
          'You could capture a stone right now. Which is worth more, A or B?',
          'いま1子を取れます。AとBでは、どちらが大きいでしょう？',
        ),
        done: advice(
          'chase',
          'Your group lives, and life and territory matter most.',
          '黒が生きました。大切なのは、自分の生きと地です。',
        ),
      },
    ],
  },
  {
    id: 'count-liberties',
    title: text('Tip: count before atari', 'コツ：アタリの前に呼吸点を数える'),
    steps: [
      {
        board: stones(`
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          O O O O X X X
          O X X X O O X
          O . X . O . X`),
        task: playOneOf('F1', {
          line: 'B1 D1',
          gone: 'E2',
          trap: {
            move: 'D1',
            line: 'B1',
            gone: 'C2',
            say: text(
              'That was your own liberty too, and White captures first.',
              'そこは自分の呼吸点でもありました。先に白に取られてしまいます。',
            ),
          },
        }),
        say: text(
          'Both moves put White in atari. Count your own liberties, then choose A or B.',
          'どちらも白をアタリにします。自分の呼吸点を数えてから、AかBを選びましょう。',
        ),
        done: advice(
          'liberties',
          'You kept two liberties to White’s one, so you captured first.',
          '黒は2つ、白は1つなので、黒が先に取れました。',
        ),
      },
    ],
  },
];
