import type { Board, Lesson } from '../lesson.js';
import { BLACK_THREE, EYE_SPACE, ONE_EYED, TWO_EYED } from './go-boards.js';
import { choose, find, play, playOneOf, solve, solveInside, stones, text } from './write.js';

export const TWO_EYES: Lesson = {
  id: 'eyes',
  title: text('Two eyes', '二眼'),
  steps: [
    {
      board: ONE_EYED,
      task: solve('capture', 'B2'),
      say: text(
        'An empty point inside a group is an eye. White has only one: capture the group.',
        '石に囲まれた空点を「眼」といいます。白の眼は1つだけです。取ってみましょう。',
      ),
      done: text(
        'One eye is not enough, because the stone that fills it captures.',
        '眼が1つでは、そこに打たれて取られてしまいます。',
      ),
    },
    {
      board: TWO_EYED,
      task: find(2, { what: 'barred' }),
      say: text(
        'This white group can never be captured. Tap its eyes.',
        'この白は決して取られません。眼をタップしましょう。',
      ),
      done: text(
        'You cannot fill both at once, and either alone is suicide. A group with two eyes is alive.',
        '2つ同時には打てず、どちらも着手禁止点です。眼が2つあれば「生き」です。',
      ),
      miss: text(
        'An eye is an empty point with white stones all round it.',
        '眼は、白石にすっかり囲まれた空点です。',
      ),
    },
    {
      board: BLACK_THREE,
      task: solveInside('live', 'B2', EYE_SPACE),
      say: text(
        'Your group is shut in. Make two eyes.',
        '黒が囲まれています。眼を2つ作りましょう。',
      ),
      done: text('The middle point makes two eyes. Alive!', '真ん中に打てば眼が2つ。生きました！'),
    },
    {
      board: stones(`
        . . . . .
        . . . . .
        X X X X X
        O O O O X
        . . . O X`),
      task: solveInside('kill', 'B2', EYE_SPACE),
      say: text(
        'Now the other way round. Stop White from making two eyes.',
        '今度は逆の立場です。白に眼を2つ作らせないようにしましょう。',
      ),
      done: text(
        'The same point! White can capture your stone but gets only one eye, so the group is dead.',
        '急所は同じ点です。この黒石を取っても眼は1つなので、白は「死に」です。',
      ),
    },
  ],
};

/** Both outer walls have two eyes: a seki holds only while they live. */
const SEKI_BOARD = stones(`
  . O . O X . X
  O O O O X X X
  . . . O X . X
  O O O O X X X
  O X X X O O X
  O X X . O O X
  O X X . O O X`);

export const SEKI: Lesson = {
  id: 'seki',
  title: text('Seki', 'セキ'),
  steps: [
    {
      board: SEKI_BOARD,
      marked: 'C2 E2',
      task: find(2, { what: 'liberties', of: 'C2' }),
      say: text(
        'Neither marked group has an eye. Tap the liberties that they share.',
        '印の黒にも白にも眼がありません。共有している呼吸点をタップしましょう。',
      ),
      done: text('These 2 are all that either group has.', 'どちらの呼吸点も、この2つだけです。'),
      miss: text('Look between the two marked groups.', '印のついた黒と白の間を見ましょう。'),
    },
    {
      board: SEKI_BOARD,
      lit: 'D1 D2',
      task: playOneOf('D1 D2', { replies: 'D1 D2', gone: 'C2' }),
      say: text(
        'What if you attack? Fill one of them and see.',
        '攻めるとどうなるでしょう。片方に打ってみましょう。',
      ),
      done: text(
        'Whoever goes first is captured, so both sides wait and both live. This is seki, and the shared points are nobody’s.',
        '先に打ったほうが取られるので、どちらも手を出さず、ともに生きます。これが「セキ」で、間の点は地になりません。',
      ),
      miss: text(
        'Wise! But just to see why, try a circled point.',
        '賢明です！でも理由を確かめるために、丸印の点に打ってみましょう。',
      ),
    },
  ],
};

/** Each side has played nine stones, so both ways of counting give the same margin. */
const LAST_POSITION = `
  . . X O . . .
  . . X O . . .
  . . X O O . .
  . X X X O . .
  . O . X O . .
  . . . X O . .
  . . . X O . .`;

function counted(komi: number): Board {
  return { ...stones(LAST_POSITION, { komi }), dead: 'B3' };
}

export const PASSING: Lesson = {
  id: 'pass',
  title: text('Passing and dead stones', 'パスと死に石'),
  explains: ['must-play', 'game-over'],
  steps: [
    {
      board: stones(`
        . . X O . . .
        . . X O . . .
        . . X O O . .
        . X X X O . .
        . . . X O . .
        . . . X O . .
        . . . . O . .`),
      task: playOneOf('D1 C1'),
      say: text(
        'The game is nearly over, but your wall still has a gap. Close it.',
        'もうすぐ終局ですが、黒の壁にすき間があります。ふさぎましょう。',
      ),
      done: text(
        'Closed. Only points that are fully walled off are territory.',
        'ふさがりました。完全に囲んだところだけが地になります。',
      ),
      miss: text(
        'White can still walk in. Follow your wall down to the edge.',
        'まだ白に入られます。黒の壁を下の端までたどりましょう。',
      ),
    },
    {
      board: stones(LAST_POSITION),
      task: playOneOf('pass', { line: 'pass' }),
      say: text(
        'No move gains anything now. Pass.',
        'もう得になる手はありません。パスしましょう。',
      ),
      done: text(
        'White passed too, and two passes in a row end play. You may also resign at any time.',
        '白もパスしました。パスが2回続くと終局です。投了はいつでもできます。',
      ),
      miss: text(
        'That stone gains nothing, and may cost a point. Press Pass.',
        'その手は得にならず、1目損することもあります。パスを押しましょう。',
      ),
    },
    {
      board: stones(LAST_POSITION),
      task: find(1, { what: 'group', of: 'B3' }),
      say: text(
        'A stone that can neither escape nor make two eyes is dead. Tap it.',
        '逃げられず、眼も2つ作れない石は「死に石」です。タップしましょう。',
      ),
      done: text(
        'It becomes a prisoner without another move. If you disagree about a stone, just play on and find out.',
        '死に石は、そのままアゲハマになります。意見が合わなければ、打ち続けて確かめます。',
      ),
      miss: text(
        'Look for a lone stone deep in the other side’s territory.',
        '相手の地の中に取り残された石を探しましょう。',
      ),
    },
  ],
};

export const COUNTING: Lesson = {
  id: 'counting',
  title: text('Two ways to count', '2つの数え方'),
  steps: [
    {
      board: counted(0),
      task: choose({ ask: 'territory', of: 'black', choices: [15, 16, 17] }),
      say: text(
        'Japanese rules count territory plus prisoners. What is Black’s score, with the dead stone and the point under it?',
        '日本ルールでは、地とアゲハマを数えます。死に石と、その下の点も入れると、黒は何目でしょう？',
      ),
      done: text(
        '16 territory + 1 prisoner = 17. White has 16, so Black is one ahead.',
        '地16＋アゲハマ1＝17目。白は16目なので、黒が1目多いですね。',
      ),
      miss: text(
        'Count the small black squares, then add one for the prisoner.',
        '小さな黒い四角を数えて、アゲハマの1を足しましょう。',
      ),
    },
    {
      board: counted(0),
      task: choose({ ask: 'area', of: 'black', choices: [17, 25, 26] }),
      say: text(
        'Chinese rules count area: territory plus living stones, and no prisoners. What is Black’s score now?',
        '中国ルールでは、地と生きている石を数え、アゲハマは数えません。黒はいくつでしょう？',
      ),
      done: text(
        '16 territory + 9 stones = 25, and White has 24. One ahead again: the two ways nearly always agree.',
        '地16＋石9＝25、白は24です。やはり1つ差。どちらで数えても、勝敗はほとんど変わりません。',
      ),
      miss: text(
        'Start from the 16 points of territory, and add the black stones.',
        '地の16に、黒石の数を足しましょう。',
      ),
    },
  ],
};

export const KOMI: Lesson = {
  id: 'komi',
  title: text('Komi and handicap', 'コミと置き石'),
  steps: [
    {
      board: counted(6.5),
      task: choose({ ask: 'winner' }),
      say: text(
        'Black plays first, so White gets 6.5 extra points, called komi. Black has 17 here and White 16: who wins?',
        '黒が先に打つぶん、白は「コミ」6目半をもらいます。盤上は黒17目、白16目。勝つのはどちら？',
      ),
      done: text(
        'White, by 22.5 to 17. The half point means there is never a draw.',
        '22目半対17目で白の勝ちです。半目があるので引き分けになりません。',
      ),
      miss: text('Add the komi to White’s 16 first.', 'まず白の16目にコミを足しましょう。'),
    },
    {
      board: { options: { game: 'go', size: 9, handicap: 3 }, moves: 'G3' },
      task: play({}, 'E3'),
      say: text(
        'A newer player takes Black with handicap stones on the star points, and White moves first. You had three: play on!',
        '力の差があるときは、黒が星に「置き石」をして、白から打ちます。3子置きました。続きを打ちましょう！',
      ),
      done: text(
        'With a handicap, komi is only 0.5. Up to 3 stones is usual on 9×9, 5 on 13×13 and 9 on 19×19.',
        '置き碁のコミは半目です。置き石は9路で3子、13路で5子、19路で9子までがふつうです。',
      ),
    },
  ],
};
