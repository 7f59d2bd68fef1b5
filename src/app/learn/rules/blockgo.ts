import { BLOCKGO_TERMS } from '../../../ui/index.js';
import { text } from '../courses/write.js';
import type { Rule } from '../lesson.js';

const { breathingPoint, boo, deadEnd, handicap, pass } = BLOCKGO_TERMS;

export const BLOCKGO_RULES: readonly Rule[] = [
  {
    title: text('Placing blocks', 'ブロックを置く'),
    lesson: 'janken',
    step: 2,
    paragraphs: [
      text(
        'Each case holds six blocks of 1 square, six of 3 and six of 6. The winner of janken is Black and starts; then you take turns.',
        'ケースには、1マス・3マス・6マスのブロックが6こずつ。じゃんけんに勝ったほうが黒で、先に置くよ。あとはかわりばんこ。',
      ),
      text(
        'A block goes on empty squares, either way round, wholly on the board. Moving it afterwards is a do-over, which loses the game.',
        'あいているマスに、縦か横に置くよ。はみだすのはだめ。置いてから動かすと、待ったで反則負け。',
      ),
    ],
  },
  {
    title: text('Breathing points', breathingPoint),
    lesson: 'breathing',
    step: 4,
    paragraphs: [
      text(
        'The empty squares beside a block are its breathing points; slanting ones don’t count. Touching blocks of one colour share them.',
        `ブロックのとなりのあいたマスが${breathingPoint}。ななめはかぞえないよ。くっついた同じいろのブロックは、いっしょに息をするよ。`,
      ),
    ],
  },
  {
    title: text('Capturing', 'ブロックを取る'),
    lesson: 'capture',
    step: 3,
    paragraphs: [
      text(
        'Cover the last breathing point of the other player’s blocks, and they go back to their case to be played again.',
        `相手の${breathingPoint}を全部ふさぐと、そのブロックは相手のケースに戻るよ。またつかえるよ。`,
      ),
      text(
        'You may not bring back the very same board with the same player to move.',
        '同じ番で、前とまったく同じ形に戻すのはだめ。',
      ),
    ],
  },
  {
    title: text('Boo', boo),
    lesson: 'boo',
    step: 2,
    paragraphs: [
      text(
        'You may not place a block that would have no breathing point, even if it would capture. A smaller block may fit where a large one is boo.',
        `息ができないところは${boo}で、置けないよ。相手を取れそうでもだめ。小さいブロックなら置けることもあるよ。`,
      ),
    ],
  },
  {
    title: text('Dead-end', deadEnd),
    lesson: 'dead-end',
    paragraphs: [
      text(
        'An empty square that is boo for both players is a dead-end.',
        `黒も白も${boo}になるマスが${deadEnd}だよ。`,
      ),
    ],
  },
  {
    title: text('The end', '終わり'),
    lesson: 'empty-case',
    paragraphs: [
      text(
        'Empty your case and you win at once. If no block fits you pass, and two passes in a row end the game.',
        `ケースが空っぽになったら、すぐに勝ち。置けないときだけ${pass}をするよ。ふたりが続けて${pass}したら終わり。`,
      ),
    ],
  },
  {
    title: text('Who wins', '勝ち負け'),
    lesson: 'handicap',
    paragraphs: [
      text(
        'Each square left in your case is a point, and Black adds 3.5 for going first. Fewer points wins.',
        `ケースに残った1マスが1点。先に置く黒は${handicap}の3.5点を足すよ。少ないほうが勝ち。`,
      ),
    ],
  },
];
