import { otherColor, type Color } from '../../core/color.js';
import type { IllegalReason } from '../../core/errors.js';
import type { Language } from '../../core/language.js';
import type { Score } from '../../core/position.js';
import { placeName, type MarkKind, type Place, type Surface } from '../../core/scene.js';
import type { Counting } from '../../games/go/rule-sets.js';
import type { GameName } from '../../games/registry.js';
import type { Forfeit } from '../../match/match.js';
import { COLOR, counted, type GameWords, type Ruby } from './game-words.js';

const REFUSALS: Record<IllegalReason, (at: string) => string> = {
  'bad-notation': (text) => `“${text}” is not a move or a question. Type help for a list.`,
  'off-board': (at) => `${at} is off the board.`,
  occupied: (at) => `${at} is taken.`,
  unsupported: () => 'A ball needs four balls under it.',
  'no-block': () => 'That block is not in the case.',
  suicide: () => 'That piece could not breathe.',
  ko: () => 'Ko: that would repeat the position. Play somewhere else first.',
  'must-play': () => 'You can still move.',
  'game-over': () => 'The game is over.',
};

const FORFEITS: Record<Forfeit['reason'], (winner: string, loser: string) => string> = {
  resignation: (winner, loser) => `${winner} wins: ${loser} resigned.`,
  time: (winner, loser) => `${winner} wins: ${loser} ran out of time.`,
  foul: (winner, loser) => `${winner} wins: ${loser} made a do-over.`,
};

const MARKS: Partial<Record<MarkKind, (color: Color) => string>> = {
  ko: () => 'barred by ko',
  boo: (color) => `boo for ${color}`,
  'dead-end': () => 'dead-end',
  territory: (color) => `${color} territory`,
  seki: () => 'seki',
  lit: () => 'highlighted',
  circle: () => 'circle',
  square: () => 'square',
  triangle: () => 'triangle',
  cross: () => 'cross',
  selected: () => 'selected',
};

/** Everything that a board says. */
export const en = {
  language: 'en' as Language,
  color: COLOR,
  refusals: REFUSALS,

  /** How the language writes, reads and joins things. */
  coordinates: (surface: Surface): Surface => surface,
  point: (surface: Surface, place: Place): string => placeName(surface, place),
  /** Turns the language's own way of writing points into the games' notation. */
  toNotation: (text: string, _surface: Surface): string => text,
  furigana: (text: string): Ruby[] => [text],
  list: (items: readonly string[]) => items.join(', '),
  sentences: (items: readonly string[]) => items.filter(Boolean).join(' '),

  cell: { atari: 'in atari', dead: 'dead', buried: 'buried', marks: MARKS },

  you: 'You',
  friend: 'Friend',
  computer: (level: number | 'max') => (level === 'max' ? 'Computer' : `Computer, level ${level}`),
  level: (level: number | 'max') => `Level ${level}`,
  toMove: 'To move',
  clock: (color: Color) => `${COLOR[color]}’s clock`,
  periods: (count: number) => counted(count, 'period'),
  secondsLeft: (color: Color, seconds: number) => `${COLOR[color]} has ${seconds} seconds left.`,

  status: {
    yourTurn: 'Your turn.',
    turn: (color: Color) => `${COLOR[color]} to play.`,
    thinking: (color: Color) => `${COLOR[color]} is thinking…`,
    waiting: (color: Color) => `Waiting for ${COLOR[color]}.`,
    passed: (color: Color) => `${COLOR[color]} passed.`,
    passToo: 'Pass too to end the game.',
    mustPass: 'No block fits. Say pass.',
    swapped: 'The colours are swapped.',
    maySwap: 'Play, or swap colours to take that first ball as yours.',
    tookBack: 'The move was taken back.',
    takebackDeclined: 'The takeback was declined.',
    resigning: 'You are resigning…',
    counting: 'The players are checking the count.',
    resumed: 'Play goes on.',
    takebackAsked: (color: Color) => `${COLOR[color]} asks to take a move back.`,
    takebackWaiting: 'You asked to take your move back.',
    findingDead: 'Looking for dead stones…',
    markDead: 'Tap a group to mark it dead or alive, then accept the count.',
    checkCount: 'Check the count, then accept it.',
    accepted: (color: Color) => `${COLOR[color]} has accepted the count.`,
    cuts: (color: Color, parts: number) =>
      parts > 1
        ? `Cuts ${COLOR[color]} in ${['two', 'three'][parts - 2] ?? parts}.`
        : `Cuts a link, but ${COLOR[color]} stays connected.`,
    zombies: (count: number) =>
      count === 1 ? '1 pinned ball stays as a zombie.' : `${count} pinned balls stay as zombies.`,
    computerFailed: 'The computer player could not start.',
  },

  notes: {
    why: 'Why?',
    atari: 'It is in atari.',
    pinned: 'The lit balls pin it.',
    zombie: 'It is a zombie: it survived a capture.',
    smallerFits: 'A smaller one fits.',
    losesOwnBalls: 'That capture would cost you balls of your own.',
    noneLeft: (squares: number) => `No ${squares}-square blocks left.`,
    fitsNowhere: (squares: number) => `A ${squares}-square block fits nowhere.`,
    holding: (width: number, height: number) =>
      `A ${width * height}-square block, ${width} wide and ${height} high.`,
    stayPut: 'Placed blocks stay put.',
    notYourTurn: 'It is not your turn.',
    checkingBorders: 'Checking the borders before you pass…',
    lookingForHint: 'Looking for a good move…',
    hint: (at: string) => `Try ${at}.`,
    hintPass: 'Try passing.',
    keys: 'Arrows move, Enter plays, Escape cancels. In BlockGo, 1, 3 and 6 pick a block and R turns it. In Margo, Page Up and Page Down change level.',
  },

  result: {
    draw: 'The game is a draw.',
    forfeit: ({ winner, reason }: Forfeit) =>
      FORFEITS[reason](COLOR[winner], COLOR[otherColor(winner)]),
    emptyCase: (winner: Color) => `${COLOR[winner]} placed every block. ${COLOR[winner]} wins.`,
    firstCapture: (winner: Color) => `${COLOR[winner]} wins by making the first capture.`,
    cannotMove: (color: Color) => `${COLOR[color]} cannot move.`,
    level: (level: number, { black, white }: Score) =>
      `Level ${level}: White ${white}, Black ${black}.`,
    cases: (left: number, komi: number, { black, white }: Score) =>
      `Black has ${left} ${komi < 0 ? '−' : '+'} ${Math.abs(komi)} = ${black} against White’s ${white}, and fewer points wins.`,
    handicapDecided: ({ black, white }: Score, komi: number) =>
      `Black covered ${counted(black, 'square')} to ${white}, but not enough to make up the ${komi} for going first.`,
    covered: ({ black, white }: Score) =>
      `Black covered ${counted(black, 'square')} and White ${white}.`,
    largestGroup: (size: number) => `Your largest group, of ${size}, held together to the end.`,
  },

  count: {
    territory: 'territory',
    komi: 'komi',
    compensation: 'handicap',
    sum: (color: Color, terms: readonly string[], total: number) =>
      `${COLOR[color]}: ${terms.join(' ')} = ${total}.`,
    sign: (value: number): string => (value < 0 ? '−' : '+'),
    term: (value: number, name: string) => `${value} ${name}`,
    seki: 'Seki: both live. These eyes count under area rules only.',
    switchTo: (counting: Counting): string =>
      counting === 'area' ? 'Count by area' : 'Count by territory',
    comparing: (usual: Counting) => `For comparison only: these rules count by ${usual}.`,
    dead: (list: string): string => (list ? `Dead stones: ${list}.` : 'No stone is dead.'),
  },

  figures: {
    prisoners: (count: number): string => (count === 1 ? 'prisoner' : 'prisoners'),
    stones: (count: number): string => (count === 1 ? 'stone' : 'stones'),
    balls: (count: number): string => (count === 1 ? 'ball' : 'balls'),
    left: (points: number) => `${points} left`,
    case: (color: Color) => `${COLOR[color]}’s case`,
    pile: (squares: number, count: number) => `${squares}-square block, ${count} left`,
    caption: 'Empty your case. Fewer points wins.',
    levels: 'Levels shown',
    spread: 'Spread the levels',
  },

  ask: {
    resign: 'Resign this game?',
    openBorder: 'A border is still open at the marked points. Pass anyway?',
    doOver: 'A do-over is a foul and loses the game. Take it back?',
  },

  buttons: {
    undo: 'Undo',
    hint: 'Hint',
    pass: 'Pass',
    more: 'More',
    place: 'Place',
    turn: 'Turn',
    putBack: 'Put back',
    swap: 'Swap colours',
    resign: 'Resign',
    keepPlaying: 'Keep playing',
    passAnyway: 'Pass anyway',
    takeBack: 'Take it back',
    allow: 'Allow',
    decline: 'Decline',
    accept: 'Accept',
    accepts: (color: Color) => `${COLOR[color]} accepts`,
    again: 'Again',
    retry: 'Try again',
    view3d: '3D view',
    coach: 'Coach',
    sound: 'Sound',
    faceToFace: 'Face to face',
    type: 'Type a move',
    top: 'Top',
    reset: 'Reset',
  },

  talk: {
    label: 'Move or question',
    log: 'Answers',
    moves: 'Moves',
    pass: 'pass',
    /** The language's own words for the English ones, which always work. */
    commands: {} as Record<string, string>,
    help: 'Type a move (e5, c3-e4, pass) or ask: last, row 5, group d5, black, white, atari, score, case, clock, moves, dead h5.',
    noMoves: 'No move has been played.',
    noPiece: (at: string) => `There is no piece at ${at}.`,
    noRow: (row: string) => `There is no row ${row}.`,
    emptyRow: 'That row is empty.',
    pieces: (color: Color, list: string) => `${COLOR[color]}: ${list || 'none'}.`,
    noAtari: 'No group is in atari.',
    atari: (color: Color, list: string) => `${COLOR[color]} is in atari at ${list}.`,
    score: ({ black, white }: Score) => `As the board stands: Black ${black}, White ${white}.`,
    noCase: 'Only BlockGo has a case.',
    noClock: 'This game has no clock.',
    notCounting: 'Stones are marked dead only during the count.',
    onLevel: (at: string, level: number) => `${at} level ${level}`,
  },
};

export type Words = typeof en & { readonly games: Readonly<Record<GameName, GameWords>> };
