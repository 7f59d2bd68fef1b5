import { text } from '../courses/write.js';
import type { Rule } from '../lesson.js';

export const MARGO_RULES: readonly Rule[] = [
  {
    title: text('Holes and platforms', '穴と台'),
    lesson: 'platforms',
    step: 2,
    paragraphs: [
      text(
        'White starts. On your turn, put a ball in an empty hole, or on a platform of four balls of any colours. Nobody passes, and balls never move or fall.',
        '白から交互に、空いた穴か、玉4つでできた台に玉を置きます。台の色は問いません。パスはなく、玉は動いたり落ちたりしません。',
      ),
    ],
  },
  {
    title: text('Groups and freedoms', 'つながりと呼吸点'),
    lesson: 'freedoms',
    paragraphs: [
      text(
        'Balls of one colour connect when they lie side by side, or one rests on the other. A group’s freedoms are the empty holes beside it; a platform is never one.',
        '同じ色の玉は、隣り合うか、一方が他方に乗るとつながります。呼吸点は隣の空いた穴だけで、台は数えません。',
      ),
    ],
  },
  {
    title: text('Capture and zombies', '玉取りとゾンビ'),
    lesson: 'zombies',
    paragraphs: [
      text(
        'After your move, enemy groups with no freedom are captured, from the top down. A ball that still carries another stays as a zombie: it connects, carries and scores as usual.',
        '置いたあと、呼吸点のない相手の玉を上から順に取ります。ほかの玉を支えている玉はゾンビとして残り、ふつうにつながり、得点にもなります。',
      ),
    ],
  },
  {
    title: text('Overpasses', '橋'),
    lesson: 'overpass',
    step: 2,
    paragraphs: [
      text(
        'Two enemy balls that both rest on a pair of yours cut the pair apart. One is not enough, so a pair along the edge is never cut.',
        '隣り合う2つの玉の両方に、相手の玉が2つとも乗ると切断されます。1つでは切れないので、端に沿ったつながりは切れません。',
      ),
      text(
        'A ball with another straight above it is buried: it scores, but connects to nothing. When the balls above go, what they cut or buried connects again.',
        '真上に玉がある玉は埋もれ、得点にはなりますが、どこにもつながりません。上の玉がなくなれば、つながりは戻ります。',
      ),
    ],
  },
  {
    title: text('No suicide', '着手禁止点'),
    lesson: 'suicide',
    step: 2,
    paragraphs: [
      text(
        'Once its captures are made, the new ball’s group must have a freedom. Nor may a capture uncover balls of your own that would then have to go.',
        '相手を取り終えたとき、置いた玉のつながりに呼吸点が必要です。取った結果、下にあった自分の玉まで取り除かれる手も置けません。',
      ),
    ],
  },
  {
    title: text('Ko', 'コウ'),
    lesson: 'ko',
    paragraphs: [
      text(
        'A move may not bring back any earlier board with the same player to move.',
        '同じ手番で、過去と同じ盤面に戻す手は置けません。',
      ),
    ],
  },
  {
    title: text('The end', '終局'),
    lesson: 'end',
    step: 2,
    paragraphs: [
      text(
        'The game ends when the player to move has no legal move. Each ball on the board is a point, and the most wins; equal counts draw.',
        '手番の人が置けなくなったら終局です。盤上の玉1つが1点で、多いほうが勝ち、同数なら引き分けです。',
      ),
    ],
  },
  {
    title: text('Options', '選べるルール'),
    paragraphs: [
      text(
        'Swap: after the first ball, the second player may take over White instead of moving.',
        '色の交換：初手のあと、後手は置く代わりに白を引き継げます。',
      ),
      text(
        'First capture: the first move that removes a ball wins.',
        '玉取りゲーム：先に玉を取ったほうが勝ちです。',
      ),
      text(
        'Browne’s rules: a capture that uncovers your own balls without freedom is allowed, and those balls go too.',
        'ブラウンのルール：呼吸点のない自分の玉が現れる取り方もでき、その玉も取り除かれます。',
      ),
    ],
  },
];
