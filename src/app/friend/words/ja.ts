import type { FriendWords } from './en.js';

export const ja: FriendWords = {
  making: '対局を作っています…',
  opening: '対局を開いています…',
  tryAgain: 'もう一度',
  watching: '観戦中',
  reconnecting: 'つなぎ直しています…',
  moveKept: 'つなぎ直しています… いまの手は保存してあります。',
  clockRuns: '届くまでは、あなたの時計が進みます。',
  resignationKept: 'つなぎ直しています… 投了は保存してあり、届くまで対局は続きます。',
  seatTaken: 'ほかの人が先に参加したので、観戦になります。',
  gone: 'この対局はもうサーバーにないので、続けられません。',
  noServer: '対局サーバーにつながらないので、リアルタイムでは遊べません。',
  unreachable: 'サーバーにつながりません。接続を確かめてください。',
  refused: 'サーバーが受け付けませんでした。',
  refusals: {
    'no-such-game': '対局が見つかりません。リンクが途中で切れているか、期限が過ぎています。',
    'bad-invite': 'リンクが途中で切れています。友だちにもう一度送ってもらってください。',
    'bad-request': 'このサーバーでは、その大きさや種類の対局はできません。',
    'too-many-games': 'このネットワークから作られた対局が多すぎます。1時間後に試してください。',
    'too-many-moves': 'この対局の手数は、サーバーの上限に達しました。',
    'too-many-actions': 'この対局での操作の回数は、サーバーの上限に達しました。',
  },

  terms: {
    fischer: (minutes, seconds) => `持ち時間は${minutes}分で、1手ごとに${seconds}秒ふえます。`,
    byoyomi: (minutes, periods, seconds) =>
      `持ち時間は${minutes}分、秒読みは${seconds}秒が${periods}回です。`,
    swap: '後手は色の交換ができます。',
    strict: '待ったはできません。',
  },
  invite: {
    title: '友だちをさそう',
    how: 'このリンクを友だちに送るか、QRコードを読み取ってもらいましょう。',
    waiting: '友だちの参加を待っています…',
  },
  invited: {
    title: '友だちから対局のおさそいです。',
    color: (color) => `あなたは${color}です。`,
    janken: 'じゃんけんで黒を決めます。',
    join: '参加する',
  },
  share: {
    link: '友だちに送るリンク',
    qr: 'リンクのQRコード',
    share: '共有',
    copy: 'リンクをコピー',
    copied: 'リンクをコピーしました。',
    copyYourself: 'リンクを選択しました。ブラウザーのメニューでコピーしてください。',
    onlyHere:
      'このリンクは、このコンピューターでしか開けません。ほかの端末と遊ぶには、kokyu serve に --host 0.0.0.0 を付けて起動し、表示されたアドレスを開いてください。',
  },
  turns: { yours: 'あなたの番', theirs: '友だちの番', over: '終局' },

  greet: 'あいさつを送る',
  greetings: {
    hello: 'こんにちは！',
    'good-luck': 'よろしくお願いします！',
    'nice-move': 'いい手ですね！',
    oops: 'しまった！',
    thanks: 'ありがとうございました！',
  },
  said: {
    byYou: (text) => `あなた「${text}」`,
    byFriend: (text) => `友だち「${text}」`,
    by: (color, text) => `${color}「${text}」`,
  },
  rematch: {
    ask: 'もう一局',
    asked: '友だちがもう一局遊びたいそうです。',
    waiting: 'もう一局を申し込みました。',
    next: '次の対局',
  },

  byLink: {
    offer: '1手ごとにリンクを送り合えば遊べます。時計とじゃんけんは使いません。',
    start: 'リンクを送り合って遊ぶ',
    send: 'リンクを送る',
    due: '友だちにリンクを送りましょう。',
    how: 'このリンクには、ここまでの対局が入っています。友だちは開いて1手進め、新しいリンクを送り返します。',
    disagrees:
      'このリンクは、この端末の対局の続きではありません。ふたりが同時に進めたのかもしれません。',
    mine: 'この端末の対局',
    theirs: 'リンクの対局',
    keepMine: '自分の対局を残す',
    takeTheirs: 'リンクの対局にする',
    damaged: 'リンクがこわれているか、途中で切れています。友だちにもう一度送ってもらってください。',
    tooNew: 'このリンクを開くには、新しい kokyu が必要です。',
  },
};
