import { BLOCKGO_TERMS } from '../../../ui/index.js';
import type { Lesson } from '../lesson.js';
import { after, blocks, find, play, playOneOf, refuse, solve, text } from './write.js';

const { breathingPoint, boo, deadEnd } = BLOCKGO_TERMS;

const GAP = blocks(5, '', 'A2-C2 D1');
export const ONE_EYE = blocks(5, 'A3 B3 C3 C2 C1', 'A2 B2 B1');

const NOT_BESIDE = text(
  'Look at the empty squares right beside the block. Slanting ones don’t count.',
  'ブロックのすぐとなりのマスだよ。ななめはかぞえないよ。',
);
const TRY_THE_CIRCLE = text(
  'That one can breathe. Try the circled square.',
  'そこなら息ができるね。まるのついたマスに置いてみよう。',
);

export const BREATHING: Lesson = {
  id: 'breathing',
  title: text('Breathing points', breathingPoint),
  steps: [
    {
      board: blocks(5, 'C3'),
      task: find(4, { what: 'liberties', of: 'C3' }),
      say: text(
        'A block breathes through the empty squares beside it. Tap each of its breathing points.',
        `ブロックは、となりのあいたマスで息をするよ。この${breathingPoint}を全部タッチしよう。`,
      ),
      done: text(
        'In the middle it has 4: up, down, left and right.',
        'まんなかでは4こ。うえ、した、ひだり、みぎだね。',
      ),
      miss: NOT_BESIDE,
    },
    {
      board: blocks(5, 'C1'),
      task: find(3, { what: 'liberties', of: 'C1' }),
      say: text(
        'This block is on the edge. Tap its breathing points.',
        `こんどは、はしっこ。${breathingPoint}をタッチしよう。`,
      ),
      done: text(
        'Only 3. A block cannot breathe off the board.',
        '3こだけ。碁盤の外では息ができないよ。',
      ),
      miss: NOT_BESIDE,
    },
    {
      board: blocks(5, 'A1'),
      task: find(2, { what: 'liberties', of: 'A1' }),
      say: text(
        'And in the corner? Tap its breathing points.',
        `すみではどうかな？${breathingPoint}をタッチしよう。`,
      ),
      done: text('Just 2. The corner is a tight spot!', 'たったの2こ。すみはくるしいね！'),
      miss: NOT_BESIDE,
    },
    {
      board: blocks(5, 'B3-D3'),
      task: find(8, { what: 'liberties', of: 'B3-D3' }),
      say: text(
        'A longer block has more. Tap all the way round this one.',
        `ながいブロックは${breathingPoint}が多いよ。ぐるっと全部タッチしよう。`,
      ),
      done: text(
        'All 8! Three above, three below and one at each end.',
        '全部で8こ！うえに3こ、したに3こ、はしに1こずつ。',
      ),
      miss: NOT_BESIDE,
    },
  ],
};

const SURROUNDED = blocks(5, 'B3 C4 D3', 'C3');

export const CAPTURE: Lesson = {
  id: 'capture',
  title: text('Capturing', 'ブロックを取ろう'),
  explains: ['ko'],
  steps: [
    {
      board: SURROUNDED,
      task: solve('capture', 'C3'),
      say: text(
        'The white block has one breathing point left. Cover it!',
        `白の${breathingPoint}は、あと1こ。そこをふさごう！`,
      ),
      done: text(
        'Captured! It goes back to White’s case, so White has that point again.',
        '取れた！白のケースに戻るから、白の点がふえるよ。',
      ),
    },
    {
      board: blocks(5, 'A4', 'A1-A3'),
      task: solve('capture', 'A1-A3'),
      say: text(
        'This one has three breathing points. Can you cover them all with one block?',
        `こんどは${breathingPoint}が3こ。ブロック1こで全部ふさげるかな？`,
      ),
      done: text(
        'All three at once! White gets 3 points back.',
        'いちどにふさげたね！白に3点戻るよ。',
      ),
    },
    {
      board: blocks(5, 'B1-B3 D1-D3', 'C1 C2'),
      task: solve('capture', 'C1'),
      say: text(
        'Blocks of one colour that touch breathe together. Capture both white blocks.',
        'くっついた同じいろのブロックは、いっしょに息をするよ。白を2こ取ろう。',
      ),
      done: text(
        'They breathe together, so they are captured together.',
        'いっしょに息をするから、いっしょに取られるよ。',
      ),
    },
    {
      board: blocks(5, 'C3', 'B3 C4 D3'),
      task: solve('escape', 'C3'),
      say: text(
        'Now your block is in danger! Join another to it, so that it can breathe.',
        'こんどは黒がピンチ！ブロックをくっつけて、息ができるようにしよう。',
      ),
      done: text(
        'Saved! Together they have more breathing points.',
        `たすかった！${breathingPoint}がふえたね。`,
      ),
    },
    {
      board: after(blocks(5, 'A1-A3', 'A4'), 'E5 B1-B3'),
      task: play({ squares: 3 }, 'D1-D3'),
      say: text(
        'White just captured your 3-square block, and it is back in your case. Place one again.',
        '黒の3マスが取られて、ケースに戻ったよ。もういちど置こう。',
      ),
      done: text(
        'Captured blocks play again. There is one limit: you may not make the whole board just as it was before.',
        '取られたブロックは、またつかえるよ。でも、碁盤を前とまったく同じ形に戻すのはだめ。',
      ),
      miss: text('Pick a 3-square block this time.', 'こんどは3マスのブロックを選ぼう。'),
    },
  ],
};

export const BOO: Lesson = {
  id: 'boo',
  title: text('Boo!', `${boo}！`),
  explains: ['suicide'],
  steps: [
    {
      board: blocks(5, '', 'B3 C4 D3 C2'),
      task: refuse('suicide', 'C3'),
      lit: 'C3',
      say: text(
        'Could a black block breathe in the circled square? Try a 1-square block there.',
        'まるのついたマスで、黒は息ができるかな？1マスのブロックを置いてみよう。',
      ),
      done: text(
        'Boo! You may not place a block where it cannot breathe.',
        `${boo}！息ができないところには置けないよ。`,
      ),
      miss: TRY_THE_CIRCLE,
    },
    {
      board: GAP,
      task: refuse('suicide', 'A1-C1'),
      lit: 'A1 B1 C1',
      say: text(
        'This gap is three squares long. Try to fill it with a 3-square block.',
        'このすきまは3マス。3マスのブロックでうめてみよう。',
      ),
      done: text(
        'Boo! It fills the whole gap, and leaves nothing to breathe.',
        `${boo}！全部うめると、息ができないね。`,
      ),
      miss: text(
        'That one can breathe. Turn a 3-square block so that it fills the circled gap.',
        'それなら息ができるね。3マスのブロックを回して、すきまをうめてみよう。',
      ),
    },
    {
      board: GAP,
      task: playOneOf('B1 A1 C1'),
      lit: 'A1 B1 C1',
      say: text(
        'Now find a block that can go in the same gap.',
        '同じすきまに置けるブロックはどれかな？',
      ),
      done: text(
        'A small block leaves itself room to breathe, so it is not boo.',
        `小さいブロックなら息ができるね。${boo}ではないよ。`,
      ),
      miss: text(
        'Put it in the circled gap. Try a small one!',
        'まるのついたすきまに置こう。小さいのはどうかな？',
      ),
    },
    {
      board: ONE_EYE,
      task: refuse('suicide', 'A1'),
      lit: 'A1',
      say: text(
        'White has one breathing point left, in the corner. Try to cover it.',
        `白の${breathingPoint}は、すみの1こだけ。ふさいでみよう。`,
      ),
      done: text(
        'Still boo! Your block must breathe before it captures, so one little hole keeps White safe.',
        `これも${boo}！取る前に息ができないとだめ。あなが1こあれば、白は取られないよ。`,
      ),
      miss: TRY_THE_CIRCLE,
    },
  ],
};

export const DEAD_END: Lesson = {
  id: 'dead-end',
  title: text('Dead-ends', deadEnd),
  steps: [
    {
      board: blocks(5, 'A3-C3 C2 C1', 'A2 B2 B1 D5 E4'),
      task: find(1, { what: 'dead-ends' }),
      say: text(
        'A square that is boo for both colours is a dead-end. Can you find it?',
        `黒も白も${boo}になるマスが「${deadEnd}」。どこにあるかな？`,
      ),
      done: text(
        'Found it! Black cannot breathe there, and White would be covering its own last breathing point.',
        `見つけた！黒は息ができないし、白も最後の${breathingPoint}がなくなるね。`,
      ),
      miss: text(
        'White could still breathe there. Look for a square where nobody can.',
        'そこなら白は息ができるよ。どちらも息ができないマスをさがそう。',
      ),
    },
  ],
};
