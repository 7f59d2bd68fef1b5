import type { Lesson } from '../lesson.js';
import { TWO_WALLS } from './go-boards.js';
import { after, find, play, refuse, solve, stones, text } from './write.js';

const TRY_THE_CIRCLE = text(
  'That move is allowed. Now try a circled point.',
  'そこには打てます。今度は丸印の点に打ってみましょう。',
);

export const BOARD_AND_GOAL: Lesson = {
  id: 'board',
  title: text('The board and the goal', '碁盤と目的'),
  explains: ['bad-notation', 'off-board', 'occupied', 'unsupported', 'no-block'],
  steps: [
    {
      board: { options: { game: 'go', size: 9 } },
      task: play({}, 'C3', { replies: 'G7 C3' }),
      say: text(
        'Stones go where the lines cross, edges included. You are Black and play first: place a stone anywhere.',
        '石は線の交点に打ちます。端にも打てます。あなたは先手の黒です。好きな点に打ってみましょう。',
      ),
      done: text(
        'White answered: you take turns, one stone each. A point is named by its column and row, like C3.',
        '白が応じました。1手ずつ交互に打ちます。点は「3の七」のように列と行で呼びます。',
      ),
    },
    {
      board: after({ options: { game: 'go', size: 9 } }, 'C3 E5'),
      task: refuse('occupied', 'E5'),
      say: text('Try to play on top of the white stone.', '白石の上に打ってみましょう。'),
      done: text(
        'A point holds one stone. Stones never move, unless they are captured.',
        '1つの点に石は1つだけです。打った石は、取られないかぎり動きません。',
      ),
      miss: text(
        'That point was free. Now try the one with the white stone.',
        'そこは空いていました。今度は白石のある点を選びましょう。',
      ),
    },
    {
      board: TWO_WALLS,
      task: find(5, { what: 'territory', of: 'white' }),
      say: text(
        'The goal is to surround more empty points than your opponent. Tap the ones that White has walled off.',
        '目的は、相手より多くの空点を囲むことです。白が囲んだ点をすべてタップしましょう。',
      ),
      done: text(
        'That is White’s territory: 5 points. Black has 10 on the other side.',
        'これが白の「地」で、5目です。反対側の黒地は10目あります。',
      ),
      miss: text(
        'Look behind the white wall. The edge of the board closes it in.',
        '白の壁の向こう側を見ましょう。盤の端も囲いになります。',
      ),
    },
  ],
};

export const LIBERTIES: Lesson = {
  id: 'liberties',
  title: text('Liberties and groups', '呼吸点と石のつながり'),
  steps: [
    {
      board: stones(`
        . . . . .
        . . . . .
        . . X O .
        . . . . .
        . . . . .`),
      task: find(3, { what: 'liberties', of: 'C3' }),
      say: text(
        'A stone’s liberties are the empty points next to it along the lines. Tap the black stone’s liberties.',
        '石から線でつながる隣の空点を「呼吸点」といいます。黒石の呼吸点をすべてタップしましょう。',
      ),
      done: text(
        'It has 3. The white stone has taken the fourth.',
        '3つです。4つ目は白石にふさがれています。',
      ),
      miss: text(
        'Follow a line one step from the black stone. Diagonals don’t count.',
        '黒石から線を1つたどりましょう。斜めは数えません。',
      ),
    },
    {
      board: stones(`
        . . . . .
        . X O . .
        . X X O .
        . O . X .
        . . . . .`),
      marked: 'B3',
      task: find(3, { what: 'group', of: 'B3' }),
      say: text(
        'Stones joined along the lines form a group. Tap every stone of the marked stone’s group, itself too.',
        '線でつながった石はひとかたまりです。印の石と、それにつながる石をすべてタップしましょう。',
      ),
      done: text(
        'These 3 share their liberties. The stone on the diagonal is on its own.',
        'この3子は呼吸点を共有します。斜めの石はつながっていません。',
      ),
      miss: text(
        'Only black stones joined along a line belong to it.',
        '線でつながっている黒石だけを選びましょう。',
      ),
    },
    {
      board: stones(`
        . . . . .
        . . O . .
        . X . X .
        . . O . .
        . . . . .`),
      task: solve('connect', 'B3 D3'),
      say: text(
        'One group is stronger than two. Join your stones before White comes between them.',
        '石はつながると強くなります。白に切られる前につなぎましょう。',
      ),
      done: text(
        'Connected! And now White’s stones are the ones apart.',
        'つながりました！離れ離れになったのは白のほうです。',
      ),
    },
  ],
};

export const CAPTURE: Lesson = {
  id: 'capture',
  title: text('Atari and capture', 'アタリと石取り'),
  steps: [
    {
      board: stones(`
        . . . . .
        . . X . .
        . X O . .
        . . . . .
        . . . . .`),
      task: play({ atari: 'C3' }, 'D3'),
      say: text(
        'The white stone has two liberties. Take one of them away.',
        '白石の呼吸点は2つです。1つふさいでみましょう。',
      ),
      done: text(
        'One liberty left: that is called atari.',
        '呼吸点が残り1つ。これを「アタリ」といいます。',
      ),
      miss: text(
        'White still has two. Play right next to the white stone.',
        '白の呼吸点は2つのままです。白石のすぐ隣に打ちましょう。',
      ),
    },
    {
      board: stones(`
        . . . . .
        . . X . .
        . X O X .
        . X O . .
        . . X . .`),
      task: solve('capture', 'C3'),
      say: text(
        'This white group is in atari. Fill its last liberty.',
        'この白はアタリです。最後の呼吸点をふさぎましょう。',
      ),
      done: text(
        'Captured! The whole group leaves the board, and you keep it as prisoners.',
        '取れました！まとめて盤から取り上げ、アゲハマにします。',
      ),
    },
    {
      board: stones(`
        . . . . .
        . . O . .
        . O X O .
        . . . . .
        . . . . .`),
      task: solve('escape', 'C3', 2),
      say: text('Now your stone is in atari. Save it!', '今度は黒がアタリです。助けましょう！'),
      done: text(
        'Safe for now: together your stones have three liberties.',
        'ひとまず安心です。呼吸点が3つに増えました。',
      ),
    },
  ],
};

export const FIRST_CAPTURE: Lesson = {
  id: 'first-capture',
  title: text('A first-capture game', '石取りゲーム'),
  steps: [
    {
      board: stones(`
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . X O . . .
        . . O X . . .
        . . . . . . .
        . . . . . . .`),
      task: { kind: 'first-capture' },
      say: text(
        'A little game: whoever captures first wins. Chase White towards the edge, and watch your own liberties.',
        '先に石を取ったほうが勝ちです。白を端へ追いながら、自分の呼吸点にも気をつけましょう。',
      ),
      done: text('You captured first. Well played!', '先に取りました。お見事です！'),
      miss: text(
        'White captured first. Before each move, check whether one of your stones is in atari.',
        '白が先に取りました。打つ前に、自分の石がアタリでないか確かめましょう。',
      ),
    },
  ],
};

export const SUICIDE: Lesson = {
  id: 'suicide',
  title: text('No suicide', '着手禁止点'),
  explains: ['suicide'],
  steps: [
    {
      board: stones(`
        . . . . .
        . . O . .
        . O . O .
        . . O . .
        . . . . .`),
      lit: 'C3',
      task: refuse('suicide', 'C3'),
      say: text(
        'Would a black stone have a liberty on the circled point? Try it.',
        '丸印の点に打つと、黒に呼吸点はあるでしょうか。試してみましょう。',
      ),
      done: text(
        'None at all. That is suicide, and it is not allowed, for one stone or a whole group.',
        '1つもありません。ここは「着手禁止点」です。自分の石をまとめて窒息させる手も打てません。',
      ),
      miss: TRY_THE_CIRCLE,
    },
    {
      board: stones(`
        . . . . .
        . X X O .
        X O O . O
        . X X O .
        . . . . .`),
      task: solve('capture', 'B3'),
      say: text(
        'There is one exception: a move that captures. Take the marked stones, though it looks like suicide.',
        '例外は、相手の石を取れるときです。打てないように見えても、印の石を取ってみましょう。',
      ),
      done: text(
        'The captured stones leave first, and that gives your stone a liberty.',
        '先に相手の石を取り上げるので、呼吸点ができます。',
      ),
    },
  ],
};

const KO_TAKEN = stones(
  `
  . . . . .
  . X O . .
  X . X O .
  . X O . .
  . . . . .`,
  { turn: 'white' },
);

export const KO: Lesson = {
  id: 'ko',
  title: text('Ko', 'コウ'),
  explains: ['ko'],
  steps: [
    {
      board: after(KO_TAKEN, 'B3'),
      lit: 'C3',
      task: refuse('ko', 'C3'),
      say: text(
        'White has just captured your stone on the circled point. Try to capture straight back.',
        '丸印の点の黒石が、いま取られました。すぐに取り返してみましょう。',
      ),
      done: text(
        'That would bring back the same board, again and again. This is ko: you must play somewhere else first.',
        '同じ形がいつまでも続いてしまいます。これが「コウ」で、先にほかへ打たなければなりません。',
      ),
      miss: TRY_THE_CIRCLE,
    },
    {
      board: after(KO_TAKEN, 'B3 A5 E1'),
      task: solve('capture', 'B3'),
      say: text(
        'You played elsewhere, and so did White. The board has changed, so take the ko back.',
        '黒も白もほかへ打ち、盤面が変わりました。コウを取り返しましょう。',
      ),
      done: text('Now it is White who has to wait a turn.', '今度は白が1手待つ番です。'),
    },
  ],
};
