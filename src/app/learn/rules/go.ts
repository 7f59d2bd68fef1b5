import { text } from '../courses/write.js';
import type { Rule } from '../lesson.js';

export const GO_RULES: readonly Rule[] = [
  {
    title: text('Playing', '着手'),
    lesson: 'board',
    paragraphs: [
      text(
        'Black starts. On your turn, put a stone on an empty intersection, or pass. Stones never move.',
        '黒から交互に、空いた交点に石を打つか、パスをします。打った石は動かせません。',
      ),
      text(
        '9×9 suits beginners and tactics, 13×13 intermediate players, and 19×19 is the full game.',
        '9路盤は入門と戦いの練習に、13路盤は中級者に向きます。19路盤が正式な大きさです。',
      ),
    ],
  },
  {
    title: text('Liberties and capture', '呼吸点と石取り'),
    lesson: 'capture',
    step: 2,
    paragraphs: [
      text(
        'Stones of one colour that touch along a line are a group, and the empty points next to it are its liberties. With one left it is in atari; with none it is captured.',
        '線でつながった同じ色の石はひとかたまりで、隣の空点が呼吸点です。残り1つがアタリで、なくなると取られます。',
      ),
    ],
  },
  {
    title: text('Suicide', '着手禁止点'),
    lesson: 'suicide',
    step: 2,
    paragraphs: [
      text(
        'You may not leave your own group without a liberty. Captures come off first, so a move that captures is never suicide.',
        '自分の石の呼吸点がなくなる手は打てません。ただし相手の石を先に取り上げるので、取れる手は打てます。',
      ),
    ],
  },
  {
    title: text('Ko', 'コウ'),
    lesson: 'ko',
    paragraphs: [
      text(
        'A stone may not bring back the board as it was before the opponent’s last move. Play elsewhere first; passing is always allowed.',
        '相手が打つ直前の盤面に戻す手は打てません。先にほかへ打ちます。パスはいつでもできます。',
      ),
    ],
  },
  {
    title: text('Life and seki', '生きとセキ'),
    lesson: 'seki',
    step: 2,
    paragraphs: [
      text(
        'A group with two eyes cannot be captured. In seki, whoever fills a shared liberty first is captured, so both groups live.',
        '眼が2つある石は取られません。セキは、共有する呼吸点に先に打ったほうが取られる形で、どちらも生きです。',
      ),
    ],
  },
  {
    title: text('The end', '終局'),
    lesson: 'pass',
    step: 3,
    paragraphs: [
      text(
        'Two passes in a row end play. Agree which stones are dead and take them off; if you disagree, play on. You may resign at any time.',
        'パスが2回続くと終局です。死に石を確かめて取り上げます。合意できなければ打ち続けます。投了はいつでもできます。',
      ),
    ],
  },
  {
    title: text('Counting', '数え方'),
    lesson: 'counting',
    paragraphs: [
      text(
        'By territory: the empty points you surround, plus prisoners and dead stones. By area: those points plus your living stones. White adds komi, and the higher score wins.',
        '地で数えるときは、囲んだ空点にアゲハマと死に石を足します。面積で数えるときは、囲んだ空点に生きている石を足します。白はコミを加え、多いほうが勝ちです。',
      ),
      text(
        'Points that touch both colours are neutral. Eyes in seki count only by area, and so does a false eye that must be filled.',
        '黒にも白にも接する点はダメです。セキの中の眼と、手入れの必要な欠け眼は、面積で数えるときだけ得点になります。',
      ),
    ],
  },
  {
    title: text('Handicap', '置き碁'),
    lesson: 'komi',
    step: 2,
    paragraphs: [
      text(
        'Black starts with 2 to 9 stones on the star points, White moves first, and komi is 0.5.',
        '黒が星に2子から9子を置き、白から打ちます。コミは半目です。',
      ),
    ],
  },
  {
    title: text('Rule sets', 'ルールの種類'),
    paragraphs: [
      text('Japanese and Korean: territory, komi 6.5.', '日本・韓国：地で数え、コミは6目半。'),
      text(
        'Chinese: area, komi 7.5, and no earlier board may return. White gets a point for each handicap stone.',
        '中国：面積で数え、コミは7目半。過去のどの盤面にも戻せません。白は置き石1つにつき1点をもらいます。',
      ),
      text(
        'AGA: area, komi 7.5, and no earlier board may return with the same player to move. White gets a point for each handicap stone after the first.',
        'AGA：面積で数え、コミは7目半。同じ手番の過去の盤面に戻せません。白は2つ目以降の置き石1つにつき1点をもらいます。',
      ),
      text(
        'New Zealand: area, komi 7, repetition as in AGA, and suicide of two or more stones is allowed.',
        'ニュージーランド：面積で数え、コミは7目。同形の禁止はAGAと同じで、2子以上の自殺手を打てます。',
      ),
      text(
        'Tromp-Taylor: area with every stone taken as alive, komi 7.5, repetition as in Chinese rules, suicide as in New Zealand.',
        'Tromp-Taylor：すべての石を生きとして面積で数え、コミは7目半。同形の禁止は中国と、自殺手はニュージーランドと同じです。',
      ),
    ],
  },
];
