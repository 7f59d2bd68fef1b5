import { counted } from '../../../ui/index.js';

/** What the screens of a friend game say, besides the board. */
export const en = {
  making: 'Making the game…',
  opening: 'Opening the game…',
  tryAgain: 'Try again',
  watching: 'Watching',
  reconnecting: 'Reconnecting…',
  moveKept: 'Reconnecting… your move is kept.',
  clockRuns: 'Your clock runs until it arrives.',
  resignationKept: 'Reconnecting… your resignation is kept, and the game goes on until it arrives.',
  seatTaken: 'Someone else joined first, so you are watching.',
  gone: 'The server no longer has this game, so it cannot go on.',
  noServer: 'No game server answers here, so you cannot play live.',
  unreachable: 'The server cannot be reached. Check the connection.',
  refused: 'The server did not accept that.',
  refusals: {
    'no-such-game': 'There is no such game. The link may be cut short, or the game has expired.',
    'bad-invite': 'This link is not complete. Ask your friend to send it again.',
    'bad-request': 'This server does not offer a game of that size or kind.',
    'too-many-games': 'Too many games were made from this network. Try again in an hour.',
    'too-many-moves': 'This game has as many moves as the server allows.',
    'too-many-actions': 'This game has as many requests as the server allows.',
  },

  terms: {
    fischer: (minutes: number, seconds: number) =>
      `${counted(minutes, 'minute')} each, and ${counted(seconds, 'second')} more for each move.`,
    byoyomi: (minutes: number, periods: number, seconds: number) =>
      `${counted(minutes, 'minute')} each, then ${counted(periods, 'period')} of ${counted(seconds, 'second')}.`,
    swap: 'The second player may swap colours.',
    strict: 'No takebacks.',
  },
  invite: {
    title: 'Invite a friend',
    how: 'Send this link to your friend, or let them scan the code.',
    waiting: 'Waiting for your friend to join…',
  },
  invited: {
    title: 'A friend invites you to play.',
    color: (color: string) => `You will be ${color}.`,
    janken: 'Janken decides who is Black.',
    join: 'Join',
  },
  share: {
    link: 'Link for your friend',
    qr: 'The link as a QR code',
    share: 'Share',
    copy: 'Copy the link',
    copied: 'The link is copied.',
    copyYourself: 'The link is selected. Copy it with your browser’s menu.',
    onlyHere:
      'This link works only on this computer. For other devices, start kokyu serve with --host 0.0.0.0 and open the address it prints.',
  },
  turns: { yours: 'Your turn', theirs: 'Friend’s turn', over: 'Game over' },

  greet: 'Send a greeting',
  greetings: {
    hello: 'Hello!',
    'good-luck': 'Have a good game!',
    'nice-move': 'Nice move!',
    oops: 'Oops!',
    thanks: 'Thank you for the game!',
  },
  said: {
    byYou: (text: string) => `You: “${text}”`,
    byFriend: (text: string) => `Friend: “${text}”`,
    by: (color: string, text: string) => `${color}: “${text}”`,
  },
  rematch: {
    ask: 'Rematch',
    asked: 'Your friend would like a rematch.',
    waiting: 'You asked for a rematch.',
    next: 'Next game',
  },

  byLink: {
    offer:
      'You can still play: after each move, send your friend a link. There is no clock, and no janken.',
    start: 'Send each move as a link',
    send: 'Send link',
    due: 'Send the link to your friend.',
    how: 'This link holds the game so far. Your friend opens it, plays, and sends you a new one.',
    disagrees:
      'This link does not follow on from the game on this device. You may both have played at once.',
    mine: 'On this device',
    theirs: 'In the link',
    keepMine: 'Keep my game',
    takeTheirs: 'Use the link’s game',
    damaged: 'This link is damaged or cut short. Ask your friend to send it again.',
    tooNew: 'This link needs a newer kokyu.',
  },
};

export type FriendWords = typeof en;
