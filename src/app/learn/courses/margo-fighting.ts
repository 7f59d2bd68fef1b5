import type { Lesson } from '../lesson.js';
import { after, balls, choose, play, refuse, solve, text } from './write.js';

const TRY_THE_CIRCLE = text(
  'That one is allowed. Now try the circled hole.',
  'そこには置けます。今度は丸印の穴に置いてみましょう。',
);

const KO_SHAPE = balls(4, 'C1 G1 E3', 'A1 C3', 'black');

export const KO: Lesson = {
  id: 'ko',
  title: text('Ko', 'コウ'),
  explains: ['ko'],
  steps: [
    {
      board: after(KO_SHAPE, 'E1'),
      lit: 'C1@0',
      task: refuse('ko', 'C1'),
      say: text(
        'Black has just captured your ball in the circled hole. Try to capture straight back.',
        '丸印の穴の白玉が、いま取られました。すぐに取り返してみましょう。',
      ),
      done: text(
        'Ko! You may not bring back an earlier board with the same player to move.',
        'コウです！同じ手番で、前と同じ盤面に戻すことはできません。',
      ),
      miss: TRY_THE_CIRCLE,
    },
    {
      board: after(KO_SHAPE, 'E1 E7 A7'),
      task: solve('capture', 'E1@0'),
      say: text(
        'You both played elsewhere, so the board is new. Now take the ko back.',
        'どちらもほかに置いたので、盤面が変わりました。コウを取り返しましょう。',
      ),
      done: text('Now Black has to wait a turn.', '今度は黒が1手待つ番です。'),
    },
  ],
};

export const SUICIDE: Lesson = {
  id: 'suicide',
  title: text('No suicide', '着手禁止点'),
  explains: ['suicide'],
  steps: [
    {
      board: balls(4, 'E5 G5', 'A3 C1'),
      lit: 'A1@0',
      task: refuse('suicide', 'A1'),
      say: text(
        'Would a white ball have a freedom in the circled corner? Try it.',
        '丸印の隅に置くと、白玉に呼吸点はあるでしょうか。試してみましょう。',
      ),
      done: text(
        'None, so it is not allowed. The same goes on a platform: the new ball’s group needs a freedom.',
        'ないので置けません。台の上でも同じで、置いた玉のつながりに呼吸点が必要です。',
      ),
      miss: TRY_THE_CIRCLE,
    },
    {
      board: balls(4, 'C3 E1', 'A3 C1'),
      task: solve('capture', 'C1@0'),
      say: text(
        'This time the marked ball is short of freedom too. Capture it.',
        '今度は、印の玉も呼吸点があと1つです。取りましょう。',
      ),
      done: text(
        'The capture comes first, and the empty hole becomes your freedom.',
        '先に相手を取るので、空いた穴が呼吸点になります。',
      ),
    },
  ],
};

export const OVERPASS: Lesson = {
  id: 'overpass',
  title: text('Overpasses cut', '橋と切断'),
  steps: [
    {
      board: balls(4, 'C1 E1 C5 E5 D4@1', 'A3 C3 E3 G3 G7'),
      task: solve('cut', 'A3@0 G3@0'),
      say: text(
        'Two of your balls side by side, across a black link, make an overpass. Finish yours and cut Black’s row.',
        '黒のつながりをまたいで白玉が2つ並ぶと「橋」になります。橋を完成させ、黒の列を切断しましょう。',
      ),
      done: text(
        'The overpass cuts the link beneath it. Black is now two groups.',
        '橋の下のつながりは切れます。黒は2つに分かれました。',
      ),
    },
    {
      board: balls(4, 'A1 C1 E1 A5 C5 E5 D2@1', 'A3 C3 E3 G3 G5 G7'),
      marked: 'A3@0 C3@0',
      task: solve('capture', 'A3@0'),
      say: text(
        'Black’s freedoms are all on the right. Cut the row, and capture its left end.',
        '黒の呼吸点は右側にしかありません。列を切断して、左端を取りましょう。',
      ),
      done: text(
        'Cut off, with no freedom: one ball goes, and the pinned one stays as a zombie.',
        '切り離されて呼吸点がなくなりました。1つは取られ、下敷きの玉はゾンビになります。',
      ),
    },
    {
      board: balls(4, 'A1 C1 E1 C5 E5 B2@1 D4@1', 'A3 C3 E3 A5 B4@1 D2@1 G3'),
      task: play({ level: 2 }, 'C3'),
      say: text(
        'Four balls on level 1 make a platform too. Play on top of the pile.',
        '1段の玉も、4つそろえば台になります。山のてっぺんに置きましょう。',
      ),
      done: text(
        'The black ball straight below is now buried. It still scores, but it connects to nothing.',
        '真下の黒玉は埋もれました。得点にはなりますが、どの玉ともつながりません。',
      ),
      miss: text(
        'Higher! Look for the small ring between the four upper balls.',
        'もっと上です！上の4つの玉の間にある小さな輪を探しましょう。',
      ),
    },
  ],
};

const ALMOST_FULL = after(balls(3), 'A3 E5 C5 E3 A1 C3 C1 D4 A5 B2');

export const ENDING: Lesson = {
  id: 'end',
  title: text('Most balls wins', '玉の多いほうが勝ち'),
  explains: ['must-play', 'game-over'],
  steps: [
    {
      board: ALMOST_FULL,
      task: refuse('must-play', 'pass'),
      say: text(
        'This small game is nearly over. Try to pass.',
        'この小さな対局も、もうすぐ終わりです。パスしてみましょう。',
      ),
      done: text(
        'Margo has no passing. While you can place a ball, you must.',
        'マーゴにパスはありません。置けるかぎり、置かなければなりません。',
      ),
      miss: text(
        'That ball fits. This time, press Pass instead.',
        'そこには置けます。今度はパスを押してみましょう。',
      ),
    },
    {
      board: after(balls(3), `${ALMOST_FULL.moves} B4`),
      task: choose({ ask: 'winner' }),
      say: text(
        'You played. Wherever Black put a ball now, it would have no freedom, so the game ends. Count the balls: who wins?',
        '白が置きました。黒は空いている場所のどこに置いても呼吸点がないので、終局です。玉を数えましょう。勝つのはどちら？',
      ),
      done: text(
        'White, by 6 balls to 5. Zombies and buried balls count too.',
        '6対5で白の勝ちです。ゾンビや埋もれた玉も数えます。',
      ),
      miss: text(
        'Count every ball on every level. The most wins.',
        'すべての段の玉を数えましょう。多いほうが勝ちです。',
      ),
    },
  ],
};

export const SWAP: Lesson = {
  id: 'swap',
  title: text('The swap rule', '色の交換'),
  steps: [
    {
      board: after(balls(4), 'C5'),
      task: { kind: 'swap' },
      say: text(
        'With the swap rule, the second player may take over the first ball. White began well, so swap!',
        '色の交換ありの対局では、後手が最初の玉を自分のものにできます。よい初手なので、交換しましょう！',
      ),
      done: text(
        'Now you are White, and your opponent plays Black. So a fair first move is the wise one.',
        'あなたが白になり、相手が黒で続けます。だから初手は、ほどほどの場所が賢明です。',
      ),
    },
  ],
};
