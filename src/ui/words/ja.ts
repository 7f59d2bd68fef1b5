import { otherColor } from '../../core/color.js';
import { BLOCKGO_TERMS } from '../games/blockgo/words.js';
import type { Words } from './en.js';
import { furigana } from './furigana.js';
import { COLOR_JA as COLOR } from './game-words.js';
import { coordinates, point, toNotation } from './ja-points.js';

const { boo, deadEnd, handicap, pass } = BLOCKGO_TERMS;

export const ja: Omit<Words, 'games'> = {
  language: 'ja',
  color: COLOR,
  refusals: {
    'bad-notation': (text) => `「${text}」はわかりません。「ヘルプ」と入力してください。`,
    'off-board': (at) => `${at}は碁盤の外です。`,
    occupied: (at) => `${at}はもうふさがっています。`,
    unsupported: () => '玉をのせるには、下に玉が4個必要です。',
    'no-block': () => 'そのブロックはケースにありません。',
    suicide: () => 'そこでは息ができません。',
    ko: () => 'コウです。同じ形に戻るので、先にほかへ打ってください。',
    'must-play': () => 'まだ置けます。',
    'game-over': () => '対局は終わりました。',
  },

  coordinates,
  point,
  toNotation,
  furigana,
  list: (items) => items.join('、'),
  sentences: (items) => items.join(''),

  cell: {
    atari: 'アタリ',
    dead: '死に石',
    buried: '埋もれている',
    marks: {
      ko: () => 'コウで打てない',
      boo: (color) => `${COLOR[color]}は${boo}`,
      'dead-end': () => deadEnd,
      territory: (color) => `${COLOR[color]}の地`,
      seki: () => 'セキ',
      lit: () => '強調',
      circle: () => '丸印',
      square: () => '四角印',
      triangle: () => '三角印',
      cross: () => 'バツ印',
      selected: () => '選択',
    },
  },

  you: 'あなた',
  friend: '友だち',
  computer: (level) => (level === 'max' ? 'コンピューター' : `コンピューター レベル${level}`),
  level: (level) => `レベル${level}`,
  toMove: 'この対局者の番',
  clock: (color) => `${COLOR[color]}の時計`,
  periods: (count) => `秒読み${count}回`,
  secondsLeft: (color, seconds) => `${COLOR[color]}は残り${seconds}秒です。`,

  status: {
    yourTurn: 'あなたの番です。',
    turn: (color) => `${COLOR[color]}の番です。`,
    thinking: (color) => `${COLOR[color]}が考えています…`,
    waiting: (color) => `${COLOR[color]}を待っています。`,
    passed: (color) => `${COLOR[color]}が${pass}しました。`,
    passToo: `続けて${pass}すると終わります。`,
    mustPass: `置けるブロックがありません。「${pass}」しよう。`,
    swapped: '色を交換しました。',
    maySwap: 'そのまま置くか、色を交換して最初の玉を自分のものにできます。',
    tookBack: '手を戻しました。',
    takebackDeclined: '「待った」はことわられました。',
    resigning: '投了をつたえています…',
    counting: '対局者が計算を確かめています。',
    resumed: '対局を続けます。',
    takebackAsked: (color) => `${COLOR[color]}が「待った」をたのんでいます。`,
    takebackWaiting: '「待った」をたのみました。',
    findingDead: '死に石を探しています…',
    markDead: '石をタップして生き死にを直し、よければ同意してください。',
    checkCount: '計算を確かめて、よければ同意してください。',
    accepted: (color) => `${COLOR[color]}は同意しました。`,
    cuts: (color, parts) =>
      parts > 1
        ? `${COLOR[color]}を${parts}つに切断します。`
        : `橋で切断しますが、${COLOR[color]}はまだつながっています。`,
    zombies: (count) => `押さえられた玉が${count}個、ゾンビとして残ります。`,
    computerFailed: 'コンピューターが動きませんでした。',
  },

  notes: {
    why: 'なぜ？',
    atari: 'アタリです。',
    pinned: '光っている玉に押さえられています。',
    zombie: '取られずに残ったゾンビです。',
    smallerFits: '小さいブロックなら置けます。',
    losesOwnBalls: 'その取り方では、自分の玉も取られてしまいます。',
    noneLeft: (squares) => `${squares}マスのブロックは残っていません。`,
    fitsNowhere: (squares) => `${squares}マスのブロックは置けるところがありません。`,
    holding: (width, height) => `${width * height}マスのブロック。横${width}、縦${height}。`,
    stayPut: '置いたブロックは動かせません。',
    notYourTurn: 'いまは相手の番です。',
    checkingBorders: 'パスの前に、境界を確かめています…',
    lookingForHint: 'よい手を考えています…',
    hint: (at) => `${at}はどうでしょう。`,
    hintPass: `${pass}してみましょう。`,
    keys: 'やじるしキーで動かし、Enterで置きます。Escapeでやめます。BlockGoでは1・3・6でブロックを選び、Rで回します。マーゴではPage UpとPage Downでだんをかえます。',
  },

  result: {
    draw: '引き分けです。',
    forfeit({ winner, reason }) {
      const [won, lost] = [COLOR[winner], COLOR[otherColor(winner)]];
      if (reason === 'foul') return `${lost}は「待った」で反則負け。${won}の勝ち。`;
      return reason === 'time'
        ? `${lost}の時間切れで、${won}の勝ち。`
        : `${lost}の投了で、${won}の勝ち。`;
    },
    emptyCase: (winner) => `${COLOR[winner]}がブロックを全部置きました。${COLOR[winner]}の勝ち。`,
    firstCapture: (winner) => `最初に取った${COLOR[winner]}の勝ち。`,
    cannotMove: (color) => `${COLOR[color]}は置けるところがありません。`,
    level: (level, { black, white }) => `${level}段は白${white}、黒${black}。`,
    cases: (left, komi, { black, white }) =>
      `黒は${left}${komi < 0 ? '−' : '＋'}${Math.abs(komi)}＝${black}点、白は${white}点。少ないほうが勝ちです。`,
    handicapDecided: ({ black, white }, komi) =>
      `黒は${black}マス、白は${white}マス置きました。でも、${handicap}の${komi}点には足りません。`,
    covered: ({ black, white }) => `黒は${black}マス、白は${white}マス置きました。`,
    largestGroup: (size) => `${size}つながったところを、最後まで残せましたね。`,
  },

  count: {
    territory: '地',
    komi: 'コミ',
    compensation: '置き石',
    sum: (color, terms, total) => `${COLOR[color]}は${terms.join('')}＝${total}。`,
    sign: (value) => (value < 0 ? '−' : '＋'),
    term: (value, name) => `${name}${value}`,
    seki: 'セキ：どちらも生きです。この眼は、石と地を数えるルールでだけ点になります。',
    switchTo: (counting) => (counting === 'area' ? '石と地で数える' : '地とアゲハマで数える'),
    comparing: (usual) =>
      `参考の計算です。このルールでは${usual === 'area' ? '石と地' : '地とアゲハマ'}で数えます。`,
    dead: (list) => (list ? `死に石は${list}です。` : '死に石はありません。'),
  },

  figures: {
    prisoners: () => 'アゲハマ',
    stones: () => '石',
    balls: () => '個',
    left: (points) => `残り${points}`,
    case: (color) => `${COLOR[color]}のブロックケース`,
    pile: (squares, count) => `${squares}マスのブロック、残り${count}こ`,
    caption: 'ケースを空にしよう。残りが少ないほうが勝ち。',
    levels: '表示する段',
    spread: '段を広げる',
  },

  ask: {
    resign: '投了しますか？',
    openBorder: '印のところで境界がまだ開いています。それでもパスしますか？',
    doOver: '「待った」は反則負けです。それでも戻しますか？',
  },

  buttons: {
    undo: '待った',
    hint: 'ヒント',
    pass,
    more: 'そのほか',
    place: '置く',
    turn: '回す',
    putBack: '戻す',
    swap: '色の交換',
    resign: '投了',
    keepPlaying: '続ける',
    passAnyway: 'パスする',
    takeBack: '手を戻す',
    allow: 'いいよ',
    decline: 'ことわる',
    accept: '同意する',
    accepts: (color) => `${COLOR[color]}が同意`,
    again: 'もういちど',
    retry: 'やりなおす',
    view3d: '3Dで見る',
    coach: 'コーチ',
    sound: '音',
    faceToFace: '向かい合わせ',
    type: '手を入力',
    top: '上から',
    reset: 'リセット',
  },

  talk: {
    label: '手や質問を入力',
    log: 'こたえ',
    moves: '棋譜',
    pass,
    commands: {
      パス: 'pass',
      ヘルプ: 'help',
      最後: 'last',
      行: 'row',
      グループ: 'group',
      黒: 'black',
      白: 'white',
      アタリ: 'atari',
      点数: 'score',
      ケース: 'case',
      時計: 'clock',
      棋譜: 'moves',
      死に石: 'dead',
    },
    help: '手（3の四、e5、c3-e4、パス）か、質問を入力します。質問は、最後、行 四、グループ 3の四、黒、白、アタリ、点数、ケース、時計、棋譜、死に石 3の四 です。',
    noMoves: 'まだ手はありません。',
    noPiece: (at) => `${at}にはなにもありません。`,
    noRow: (row) => `${row}という行はありません。`,
    emptyRow: 'その行にはなにもありません。',
    pieces: (color, list) => `${COLOR[color]}：${list || 'なし'}。`,
    noAtari: 'アタリはありません。',
    atari: (color, list) => `${COLOR[color]}の${list}がアタリです。`,
    score: ({ black, white }) => `いまのところ、黒${black}、白${white}です。`,
    noCase: 'ケースがあるのはBlockGoだけです。',
    noClock: 'この対局に時計はありません。',
    notCounting: '死に石を決められるのは、終局の計算中だけです。',
    onLevel: (at, level) => `${at}の${level}段`,
  },
};
