import type { Color } from '../../../core/color.js';
import { describeRepair, type Repair } from '../../../records/errors.js';
import { COLOR, counted } from '../../../ui/index.js';

const records = (count: number): string =>
  `${count.toLocaleString('en')} ${count === 1 ? 'record' : 'records'}`;

/** What opening, reviewing, editing and My mistakes say. */
export const en = {
  open: {
    title: 'Open a record',
    choose: 'Choose files',
    chooseFolder: 'Choose a folder',
    dropHere: 'Or drop them anywhere in the app.',
    formats:
      'SGF, GIB, NGF, UGF, Margo move lists, Jocly games and zips. Nothing leaves this device.',
    paste: 'Paste a record',
    openPasted: 'Open',
    reading: 'Reading…',
    imported: (added: number, known: number) =>
      `Added ${records(added)}.${known > 0 ? ` ${records(known)} ${known === 1 ? 'was' : 'were'} here already.` : ''}`,
    unreadable: 'This file could not be read.',
    moreRefusals: (count: number) => `${counted(count, 'more file')} could not be used.`,
    leftOut: {
      'no-problem': () => 'This record poses no position to solve.',
      'no-solution': () => 'This problem has no answer, and the computer could not prove one.',
      'set-full': () => 'The set is full, so this file and those after it were left out.',
    },
    solve: 'Solve them as problems',
    kept: 'My records',
    count: records,
    found: (count: number, hasMore: boolean) =>
      hasMore ? `Found more than ${records(count)}.` : `Found ${records(count)}.`,
    filter: 'Search',
    filterHint: 'Player, event, date or file',
    order: 'Order',
    orders: { recent: 'Recent', date: 'Date played', name: 'File name', players: 'Players' },
    edited: 'Edited',
    analysed: 'Analysed',
    damaged: 'This record is damaged.',
    deleteAll: 'Delete all',
    deleteFound: 'Delete all that were found',
    askDelete: (count: number) => `Delete ${records(count)}?`,
    deleteWarning: 'Their edits and analyses go with them. The files that they came from stay.',
    blank: 'Start from an empty board',
    emptyBoard: (game: string) => `An empty ${game} board`,
    missing: 'This record is no longer on this device.',
    links: {
      damaged: 'This link is damaged or cut short.',
      'newer-version': 'This link was made by a newer version of kokyu.',
      'too-long': 'This link holds too large a record.',
    },
  },

  record: {
    warnings: (count: number) => `${counted(count, 'thing')} had to be repaired`,
    repair: (repair: Repair) => describeRepair(repair),
    tooLargeToPlay: 'This board is too large to play on or analyse.',
    tree: 'Move tree',
    story: 'About this move',
    node: (number: number, color: Color, move: string) => `Move ${number}, ${COLOR[color]} ${move}`,
    hasComment: 'has a comment',
    endedHere: 'The game ended here.',
    afterTheEnd: 'This was not played in the game.',
    help: 'In a review, also: analyse, mistake.',
    keys: 'On the board, comma and full stop step and N finds the next mistake. Elsewhere the arrows step and change variation.',
    /** The language's own words for the English ones, which always work. */
    commands: { analyze: 'analyse' } as Record<string, string>,
  },

  graph: {
    title: 'Move and score graph',
    value: (number: number, total: number) => `Move ${number} of ${total}.`,
    chance: (percent: string) => `Black’s chance of winning is about ${percent}.`,
    shows: { lead: 'Lead', winRate: 'Win rate' },
    switchTo: { lead: 'Show the lead', winRate: 'Show the win rate' },
  },

  sheet: { open: 'Pull up the panel', close: 'Push down the panel' },
  tabs: { review: 'Review', report: 'Report', edit: 'Edit', details: 'Details', export: 'Export' },

  analysis: {
    start: 'Analyse',
    stop: 'Stop',
    invitation: 'Press Analyse for a score graph and the moves that mattered.',
    drawing: 'Drawing the graph…',
    progress: (done: number, total: number) => `Checked ${done} of ${total} moves.`,
    finished: 'The analysis is finished.',
    onlyFirst: (count: number) => `Only the first ${count} moves are analysed.`,
    keyMoves: 'The moves that mattered',
    noMistakes: 'The computer found no clear mistake.',
    nextMistake: 'Next mistake',
    whose: 'Whose mistakes',
    players: { both: 'Both', ...COLOR },
    again: 'Analyse again with the new network',
    grades: { doubtful: 'Doubtful', mistake: 'Mistake', blunder: 'Blunder' },
  },

  candidates: {
    title: (color: Color) => `Best for ${COLOR[color]}`,
    show: 'Show best moves',
    lead: 'Lead',
    winRate: 'Wins',
    more: 'More moves',
    fewer: 'Fewer moves',
    playOut: 'Keep this line as a variation',
  },

  report: {
    phasesTitle: 'Points lost a move, about',
    phases: { opening: 'Opening', middle: 'Middle', end: 'End' },
    topicsOf: (color: Color) => `What cost ${COLOR[color]} most`,
    topics: {
      capture: 'Captures',
      life: 'Life and death',
      connection: 'Cuts and connections',
      priority: 'What to play first',
      room: 'Room for large blocks',
      other: 'Other mistakes',
    },
    cost: (moves: number, points: number) =>
      `${counted(moves, 'move')}, about ${counted(points, 'point')}`,
    lesson: 'Lesson',
    problems: 'Problems',
    linkOn: (label: string, topic: string) => `${label}: ${topic}`,
  },

  progress: {
    title: 'My progress',
    of: (name: string) => `${name}’s progress`,
    none: 'Nothing yet. Solve some problems, or analyse one of your games and choose your colour under “Whose mistakes”.',
    over: (games: number) => (games === 1 ? 'Your last game' : `Your last ${games} games`),
    next: 'Practise next',
  },

  playOn: { title: 'Play the computer from here', short: 'Play from here' },

  retry: {
    showMe: 'Show me',
    tryAgain: 'Try again',
    showMove: (number: number) => `Show me move ${number}`,
    tryMove: (number: number) => `Try again at move ${number}`,
    done: 'Done',
    task: (color: Color, move: string) =>
      `${COLOR[color]} to play. Find a better move than ${move}.`,
    checking: 'Checking your move…',
    best: 'Yes! That is the computer’s choice too.',
    good: 'Yes! That is about as good as the best move.',
    same: 'That is the move from the game.',
    wrong: 'Not quite.',
    line: 'Line',
    lines: { better: 'Better move', played: 'Move played' },
    expected: (moves: string) => `Expected play: ${moves}.`,
    keep: 'Keep as a variation',
  },

  edit: {
    tool: 'Tool',
    tools: {
      play: 'Play moves',
      black: 'Add black',
      white: 'Add white',
      erase: 'Remove a piece',
      triangle: 'Triangle',
      square: 'Square',
      circle: 'Circle',
      cross: 'Cross',
      label: 'Label',
    },
    labelText: 'Label text',
    turn: 'To play',
    setupAtStart: 'In this game, pieces are set up only before the first move.',
    fromHere: 'New record from this position',
    noLiberty: (point: string) =>
      `The group at ${point} has no liberty, so no game could reach this.`,
    problem: 'Problem',
    newProblem: 'Make a problem from this position',
    problemHelp: 'Play each right line from the start, and mark its last move.',
    isRight: 'Right answer',
    addToSet: 'Add to a set',
    undo: 'Undo',
    redo: 'Redo',
    promote: 'Make main line',
    remove: 'Delete from here',
  },

  details: {
    black: 'Black player',
    white: 'White player',
    blackRank: 'Black’s rank',
    whiteRank: 'White’s rank',
    result: 'Result',
    date: 'Date',
    title: 'Title',
    event: 'Event',
    round: 'Round',
    place: 'Place',
    komi: 'Komi',
    resultHelp: 'Write it as B+2.5, W+R or 0.',
    dateHelp: 'Write it as 2024-03-09.',
  },

  export: {
    sgf: 'Save as SGF',
    svg: 'Save this position as SVG',
    moveList: 'Save as a move list',
    figures: 'Print figures',
    link: 'Copy a link',
    linkField: 'Link to this record',
    withAnalysis: 'Include the analysis',
    withAnalysisHelp: 'Marks each mistake and adds the better line.',
  },

  notices: {
    noMistakeYet: 'No mistake has been found so far.',
    cannotStand: 'The other pieces could not stand without that one.',
    cannotPlayOn: 'No game can go on from this position.',
    noMoveList:
      'A move list cannot hold set-up balls or moves out of turn. Save it as SGF instead.',
    noRightLine: 'Play a right line first, and mark its last move.',
    copied: 'The link is copied. It holds the whole record.',
    copyByHand: 'Copy the link from the box. It holds the whole record.',
    tooLongForLink: 'This record is too large for a link. Save it as SGF instead.',
  },

  figures: {
    title: 'Figures',
    print: 'Print',
    movesEach: 'Moves in a figure',
    caption: (index: number, first: number, last: number) =>
      last < first
        ? `Figure ${index}`
        : `Figure ${index} (${first === last ? first : `${first}–${last}`})`,
    at: (number: number, where: number | string) => `${number} at ${where}`,
    passes: (number: number) => `${number} passes`,
    onlyFirst: (count: number) => `Only the first ${count} moves are printed.`,
  },

  mistakes: {
    title: 'My mistakes',
    about: 'The moves that mattered in your reviews come back here after 1, 3 and 7 days.',
    none: 'Nothing yet. Review one of your games to gather some.',
    practise: (count: number) => `Practise ${count} now`,
    toPlay: (color: Color, number: number) => `${COLOR[color]} to play move ${number}`,
    due: 'Due now',
    dueOn: (day: string) => `Back on ${day}`,
    learnt: 'Learnt',
    missing: 'This mistake is no longer here, or its position cannot be played.',
  },
};

export type ReviewWords = typeof en;
export type Notice = keyof ReviewWords['notices'];
