import { BLOCKGO_TERMS } from '../../../ui/index.js';
import type { Lesson } from '../lesson.js';
import { ONE_EYE } from './blockgo-breathing.js';
import { BLACK_THREE, EYE_SPACE, ONE_EYED, TWO_EYED, TWO_WALLS } from './go-boards.js';
import {
  choose,
  find,
  play,
  playOneOf,
  refuse,
  solve,
  solveInside,
  stones,
  text,
} from './write.js';

const { breathingPoint, boo, pass } = BLOCKGO_TERMS;

const FIRST_STONES = stones(`
  . . . . .
  . . . O .
  . X X O .
  . . . . .
  . . . . .`);

const TRY_THE_CIRCLE = text(
  'Try a circled place this time.',
  'こんどは、まるのついたところにしてみよう。',
);

export const BLOCKS_TO_STONES: readonly Lesson[] = [
  {
    id: 'lines',
    title: text('From squares to lines', 'マスから線へ'),
    steps: [
      {
        board: FIRST_STONES,
        task: { kind: 'slide' },
        say: text(
          'Go is a lot like BlockGo with only small blocks. Slide the lines, and watch the squares!',
          '囲碁は、1マスだけのBlockGoににているよ。線を動かしてみよう！',
        ),
        done: text(
          'Each square became a point where lines cross, and each block became a stone.',
          'マスは線の交点に、ブロックは石になったよ。',
        ),
      },
      {
        board: FIRST_STONES,
        task: play({}, 'D2'),
        say: text(
          'Play a black stone where two lines cross. The edges count too.',
          '線の交点に黒の石を打とう。はしやすみでもいいよ。',
        ),
        done: text(
          'Your first Go move! You will never run out of stones.',
          'はじめての囲碁だね！石はいくつでもつかえるよ。',
        ),
      },
      {
        board: FIRST_STONES,
        task: find(5, { what: 'liberties', of: 'B3' }),
        say: text(
          'Stones breathe along the lines, and Go calls their breathing points liberties. Tap all of Black’s.',
          `石は線の先で息をするよ。黒の${breathingPoint}を全部タッチしよう。`,
        ),
        done: text(
          'All 5, just as with blocks. You know this already!',
          '全部で5こ。ブロックと同じだね！',
        ),
        miss: text(
          'Follow a line one step from a black stone to an empty point.',
          '黒の石から線をたどって、すぐとなりの交点を見よう。',
        ),
      },
    ],
  },
  {
    id: 'eyes',
    title: text('Now you need two eyes', '眼が2ついるよ'),
    steps: [
      {
        board: ONE_EYE,
        task: refuse('suicide', 'A1'),
        lit: 'A1',
        say: text(
          'First, back to BlockGo. Try a small block in White’s corner.',
          'まずはBlockGo。白のすみに、1マスのブロックを置いてみよう。',
        ),
        done: text(
          'Boo, as always. In BlockGo one hole keeps White safe.',
          `やっぱり${boo}。BlockGoでは、あなが1こあれば取られないね。`,
        ),
        miss: TRY_THE_CIRCLE,
      },
      {
        board: ONE_EYED,
        task: solve('capture', 'B2'),
        say: text(
          'Here is the same shape in Go. Try the corner now!',
          '同じ形を囲碁にしたよ。すみに打ってみよう！',
        ),
        done: text(
          'In Go the capture comes first, and then your stone can breathe. One hole, called an eye, is not enough.',
          '囲碁では先に取るから、息ができるよ。あなを「眼」というよ。1つでは足りないね。',
        ),
      },
      {
        board: TWO_EYED,
        task: refuse('suicide', 'A1'),
        lit: 'A1 C1',
        say: text(
          'This time White has two eyes. Try to play in one.',
          'こんどは眼が2つ。どちらかに打ってみよう。',
        ),
        done: text(
          'White still breathes through the other eye, so nothing is captured and you may not play there. Two eyes live for ever.',
          '白はもう1つの眼で息ができるから、そこには打てないよ。眼が2つあれば、ずっと生きられるよ。',
        ),
        miss: TRY_THE_CIRCLE,
      },
      {
        board: BLACK_THREE,
        task: solveInside('live', 'B2', EYE_SPACE),
        say: text(
          'Your turn to live. Make two eyes with one stone.',
          'こんどは黒が生きる番。石1こで眼を2つつくろう。',
        ),
        done: text(
          'One eye on each side. These stones are safe for good!',
          'ひだりとみぎに眼ができたね。もう取られないよ！',
        ),
      },
    ],
  },
  {
    id: 'prisoners',
    title: text('You keep what you capture', '取った石はもらえる'),
    steps: [
      {
        board: stones(`
          . . . . .
          . X X . .
          X O O . .
          . X X . .
          . . . . .`),
        task: solve('capture', 'B3'),
        showsScore: true,
        say: text(
          'Capture the two white stones, and see where they go.',
          '白の石を2こ取ろう。どこへ行くかな？',
        ),
        done: text(
          'They don’t go back to White. You keep them as prisoners, worth a point each.',
          '白には戻らないよ。「アゲハマ」としてもらえて、1こが1点になるよ。',
        ),
      },
    ],
  },
  {
    id: 'score',
    title: text('Pass at will, and more wins', `いつでも${pass}、多いほうが勝ち`),
    steps: [
      {
        board: TWO_WALLS,
        task: playOneOf('pass'),
        say: text(
          'In Go you may pass whenever you like, even with room left. Both walls are finished, so pass.',
          `囲碁では、いつでも${pass}できるよ。かべができあがったから、${pass}しよう。`,
        ),
        done: text(
          'Good. There is no need to fill the board.',
          'いいね。碁盤をうめなくてもいいんだよ。',
        ),
        miss: text(
          'That stone gains nothing. Press Pass.',
          `そこに打っても点はふえないよ。${pass}をおそう。`,
        ),
      },
      {
        board: TWO_WALLS,
        task: choose({ ask: 'winner' }),
        say: text(
          'Empty points behind your wall are your territory, and in Go the higher score wins. Who wins here?',
          'かべで囲んだ交点が、じぶんの「地」。囲碁は多いほうが勝ちだよ。勝つのはどっち？',
        ),
        done: text(
          'Black, with 10 points to 5. You are ready to play Go!',
          '10点と5点で、黒の勝ち。これで囲碁が打てるね！',
        ),
        miss: text(
          'Count the empty points on each side. More is better now!',
          'あいている交点をかぞえよう。こんどは多いほうが勝ち！',
        ),
      },
    ],
  },
];
