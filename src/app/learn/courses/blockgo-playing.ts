import { BLOCKGO_TERMS } from '../../../ui/index.js';
import type { Lesson } from '../lesson.js';
import { after, blocks, choose, play, playOneOf, refuse, text } from './write.js';

const { pass, handicap } = BLOCKGO_TERMS;

const FULL_BOARD = blocks(5, 'A3-B5 A2-C2 B1 C1 C3-C5', 'D3-E5 D2 E2 D1');

export const PLACING: Lesson = {
  id: 'squares',
  title: text('Blocks go in the squares', 'ブロックを置こう'),
  explains: ['bad-notation', 'off-board', 'occupied', 'unsupported'],
  steps: [
    {
      board: blocks(9),
      task: play({}, 'D4-E6'),
      say: text(
        'You are Black. Tap a block in your case, then anywhere on the board, then Place.',
        'きみは黒だよ。ケースのブロック、碁盤のすきなところ、「置く」のじゅんにタッチしよう。',
      ),
      done: text(
        'That’s it! A block always sits inside the squares, and never hangs over the edge.',
        'できたね！ブロックはマスにぴったり置くよ。外にはみだしてはだめ。',
      ),
    },
    {
      board: blocks(5),
      task: play({ squares: 3, width: 1 }, 'C2-C4'),
      say: text(
        'Blocks can be turned. Pick a 3-square block, press Turn, and place it standing up.',
        'ブロックは回せるよ。3マスのブロックを選んで、回して、縦に置こう。',
      ),
      done: text(
        'Well turned! Standing up or lying down, both are fine.',
        'じょうず！縦でも横でもいいよ。',
      ),
      miss: text(
        'We need the 3-square block, standing up. Pick it, then press Turn.',
        '3マスのブロックを縦にしよう。選んでから、回すボタンをおしてね。',
      ),
    },
    {
      board: blocks(5, '', 'B2-D3'),
      task: refuse('occupied', 'C3'),
      say: text(
        'Can a block go on top of another? Try to put one on the white block.',
        'ブロックは重ねられるかな？白のブロックの上に置いてみよう。',
      ),
      done: text(
        'No stacking! Every block needs empty squares.',
        '重ねるのはだめ！あいているマスに置こうね。',
      ),
      miss: text(
        'That is a good place for a block. This time, try right on top of the white one.',
        'そこには置けるね。こんどは白のブロックの上に置いてみよう。',
      ),
    },
  ],
};

export const TURNS: Lesson = {
  id: 'janken',
  title: text('Janken and turns', 'じゃんけんとじゅん番'),
  steps: [
    {
      board: blocks(9),
      task: { kind: 'janken' },
      say: text(
        'A game starts with janken: rock, paper, scissors. Choose your hand!',
        '最初はじゃんけん。グー、チョキ、パー、どれにする？',
      ),
      done: text(
        'Whoever wins janken takes the black blocks and plays first.',
        'じゃんけんに勝ったほうが黒。黒が先に置くよ。',
      ),
    },
    {
      board: blocks(9),
      task: play({}, 'C3-D5', { replies: 'F6-H7 B2-D3' }),
      say: text(
        'Say you won, so you are Black. Place a block, and watch White answer.',
        'きみが勝って黒になったよ。ブロックを置いて、白の番を見てみよう。',
      ),
      done: text(
        'One block for you, one for White. You take turns all game.',
        '黒が1こ、白が1こ。かわりばんこに置くよ。',
      ),
    },
  ],
};

export const DO_OVER: Lesson = {
  id: 'do-over',
  title: text('No do-overs', '待ったはなし'),
  steps: [
    {
      board: after(blocks(5), 'A1-B3 D3-E5'),
      task: { kind: 'do-over' },
      say: text(
        'Once a block is down, it stays. Just this once, take yours back and see what happens.',
        '置いたブロックは動かせないよ。いちどだけ、戻してみよう。どうなるかな？',
      ),
      done: text(
        'A do-over is a foul, and loses the game! In Practice games here, you may undo as much as you like.',
        '待ったは反則負け！でも、練習のときは、なんどでも戻せるよ。',
      ),
    },
  ],
};

export const POINTS: Lesson = {
  id: 'points',
  title: text('Points in your case', 'ケースの点'),
  steps: [
    {
      board: blocks(9),
      task: play({ squares: 6 }, 'D4-E6'),
      say: text(
        'Each square in your case is one point, and fewer points wins. Place the block that gets rid of the most.',
        'ケースの1マスが1点。少ないほうが勝ちだよ。点がいちばんへるブロックを置こう。',
      ),
      done: text(
        'Six points gone at once! Your case went from 60 to 54.',
        'いちどに6点！60点が54点になったね。',
      ),
      miss: text(
        'A bigger block gets rid of more. Which is the biggest?',
        '大きいブロックほど点がへるよ。いちばん大きいのは？',
      ),
    },
    {
      board: blocks(9, 'B2-C4 E2-E4', 'G6-H8 C7-E8'),
      task: choose({ ask: 'case', of: 'black', choices: [9, 51, 58] }),
      say: text(
        'You began with 60 points and placed these two black blocks. How many points are left in your case?',
        '最初は60点。黒のブロックを2こ置いたよ。ケースの残りはなん点？',
      ),
      done: text(
        'Yes, 51: the blocks cover 9 squares. The more you cover, the less is left.',
        'そう、51点。9マス置いたからだね。たくさん置くほど、残りは少なくなるよ。',
      ),
      miss: text(
        'Count the black squares on the board, and take them from 60.',
        '碁盤の黒いマスをかぞえて、60からひこう。',
      ),
    },
  ],
};

export const EMPTY_CASE: Lesson = {
  id: 'empty-case',
  title: text('An empty case wins', '空っぽにしたら勝ち'),
  explains: ['no-block'],
  steps: [
    {
      board: blocks(5, 'A3-B5 A1', 'D3-E5 B1-D1', {
        blocks: [
          { shape: [1, 1], count: 1 },
          { shape: [1, 3], count: 1 },
          { shape: [2, 3], count: 1 },
        ],
      }),
      task: play({}, 'C3-C5'),
      say: text(
        'You can only place what is in your case, and just one block is left. Find room for it!',
        '置けるのは、ケースにあるブロックだけ。残りは1こ。置けるところをさがそう！',
      ),
      done: text(
        'Your case is empty, so you win at once!',
        'ケースが空っぽ！そのときすぐに勝ちだよ。',
      ),
    },
  ],
};

export const PASSING: Lesson = {
  id: 'pass',
  title: text('Passing and the end', `${pass}と終わり`),
  explains: ['must-play', 'game-over'],
  steps: [
    {
      board: blocks(5, 'A3-B5 A2-C2', 'D3-E5 D2'),
      task: refuse('must-play', 'pass'),
      say: text(
        'There is still room on this board. Try to pass anyway.',
        `まだ置けるところがあるね。${pass}してみよう。`,
      ),
      done: text(
        'Not yet! While a block fits, you must place one.',
        `まだだめ！置けるあいだは、${pass}できないよ。`,
      ),
      miss: text(
        'That block fits. This time, press Pass instead.',
        `そこには置けるね。こんどは${pass}をおしてみよう。`,
      ),
    },
    {
      board: FULL_BOARD,
      task: playOneOf('pass', { line: 'pass' }),
      say: text(
        'Two squares are empty, but a block there would be shut in and could not breathe. So you may not place one: say pass.',
        `あいたマスは2つ。でも、どちらも息ができないから置けないよ。${pass}しよう。`,
      ),
      done: text(
        'White passed too, and two passes end the game. You have fewer points left, so you win!',
        `白も${pass}。続けて${pass}したら終わりだよ。残りが少ない黒の勝ち！`,
      ),
    },
  ],
};

export const HANDICAP: Lesson = {
  id: 'handicap',
  title: text('Black’s 3.5 points', `黒の${handicap}3.5点`),
  steps: [
    {
      board: blocks(5, 'A3-B5 A2-C2 B1 C1 C3 C4', 'D3-E5 D2 E2 D1 C5'),
      task: choose({ ask: 'winner' }),
      say: text(
        'Going first helps, so Black adds 3.5 points at the end. Black has 47 left and White has 50: who wins?',
        `先に置く黒は、最後に${handicap}の3.5点を足すよ。残りは黒47点、白50点。勝つのはどっち？`,
      ),
      done: text(
        'White wins! 47 + 3.5 makes 50.5, and White’s 50 is just a little less.',
        '白の勝ち！黒は47＋3.5で50.5点。白の50点のほうが少ないね。',
      ),
      miss: text(
        'Add 3.5 to Black’s 47 first. Then see who has fewer.',
        '黒の47点に3.5点を足してみよう。少ないのはどっち？',
      ),
    },
  ],
};
