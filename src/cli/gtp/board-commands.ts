import { resolve } from 'node:path';
import type { Color } from '../../core/color.js';
import { kindOf } from '../../games/registry.js';
import { gameInfo } from '../../records/info.js';
import { transcriptAt } from '../../records/transcript.js';
import { pathToMove } from '../../records/tree.js';
import { loadRecord } from '../record-input.js';
import { printable, quote } from '../../core/errors.js';
import { countAtEnd } from '../../arena/final-count.js';
import { textDiagram } from './diagram.js';
import { isSameRuleSet } from './rules.js';
import { transcriptFor, type Handlers, type Session } from './session.js';
import { GtpError, parseColor, parseCount, parseMoves, parseNumber } from './syntax.js';
import { syntaxError, type ColoredMove } from './syntax.js';
import { GtpGame } from './game.js';

async function startOver(session: Session, game: GtpGame): Promise<void> {
  const { options } = game;
  // A large network is slow to get ready for a board, and no clock is running yet.
  if (String(options.size) !== String(session.game.options.size)) {
    await session.engineClient.prepare({ options, steps: [], turn: options.setup.turn });
  }
  session.game = game;
  session.clock.reset();
}

function setSize(session: Session, [first, second = first]: string[]): Promise<void> {
  const [width, height] = [parseNumber(first), parseNumber(second)];
  const size = width === height ? width : [width, height];
  return startOver(session, session.game.cleared({ size }, 'unacceptable size'));
}

function setPieces(session: Session, pieces: readonly ColoredMove[]): void {
  const of = (wanted: Color): string[] =>
    pieces.filter(({ color }) => color === wanted).map(({ move }) => move);
  const setup = { black: of('black'), white: of('white') };
  session.game = session.game.cleared({ setup }, 'illegal position');
}

/** Go's rules are the client's to set, so a record does not change them. */
async function readGame(session: Session, file: string, moves: number): Promise<GtpGame> {
  const { options } = session.game;
  // A full path, since "-" would read the client's own commands.
  const record = await loadRecord(resolve(file));
  const info = gameInfo(record);
  if (info.game !== options.game)
    throw new Error(`it is a game of ${info.game}, not ${options.game}`);
  const game = GtpGame.of(transcriptAt(record, pathToMove(record.root, moves)));
  if (options.game !== 'go') return game;
  if (info.rules && !isSameRuleSet(info.rules, options.rules)) {
    const difference = `the record has ${quote(info.rules)} rules, but play goes on under ${options.rules}`;
    console.error(`warning: ${printable(difference)}; kata-set-rules changes them`);
  }
  return game.withOptions({ rules: options.rules, komi: info.komi ?? options.komi });
}

async function loadSgf(session: Session, words: string[]): Promise<void> {
  if (words.length === 0) throw syntaxError();
  const hasNumber = words.length > 1 && /^\d+$/.test(words[words.length - 1]);
  const file = (hasNumber ? words.slice(0, -1) : words).join(' ');
  const moves = hasNumber ? Math.max(0, parseCount(words.at(-1)) - 1) : Infinity;
  try {
    await startOver(session, await readGame(session, file, moves));
  } catch (error) {
    console.error(`kokyu: ${printable((error as Error).message)}`);
    throw new GtpError('cannot load file');
  }
}

async function listStatus(session: Session, [status]: string[]): Promise<string> {
  if (!['alive', 'dead', 'seki'].includes(status)) throw syntaxError();
  const { game, engineClient } = session;
  const { dead, seki } = await countAtEnd(transcriptFor(session, game), engineClient);
  const statusOf = (piece: string): string => {
    if (dead.includes(piece)) return 'dead';
    return seki.includes(piece) ? 'seki' : 'alive';
  };
  return kindOf(game.options)
    .groups(game.position)
    .map(({ pieces }) => pieces.map(({ name }) => name))
    .filter(([first]) => statusOf(first) === status)
    .map((names) => names.join(' '))
    .join('\n');
}

export const BOARD_COMMANDS: Handlers = {
  boardsize: setSize,
  rectangular_boardsize: setSize,
  clear_board: (session) => startOver(session, session.game.cleared()),
  komi(session, [word]) {
    const komi = parseNumber(word);
    // Margo has none, but clients send it whatever the game.
    if ('komi' in session.game.options) session.game = session.game.withOptions({ komi });
  },

  play(session, words) {
    if (words.length !== 2) throw syntaxError();
    session.game = session.game.after(parseMoves(words));
  },
  'gogui-play_sequence'(session, words) {
    session.game = session.game.after(parseMoves(words));
  },
  undo(session) {
    session.game = session.game.undone(1);
  },
  'gg-undo'(session, [count = '1']) {
    session.game = session.game.undone(parseCount(count));
  },

  loadsgf: loadSgf,
  set_position: (session, words) => setPieces(session, parseMoves(words)),
  'gogui-setup'(session, words) {
    const standing = kindOf(session.game.options).pieces(session.game.position);
    const kept = standing.map(({ color, name }) => ({ color, move: name }));
    setPieces(session, [...kept, ...parseMoves(words)]);
  },
  'gogui-setup_player'(session, [color]) {
    session.game = session.game.withTurn(parseColor(color));
  },

  showboard: ({ game }) => `\n${textDiagram(game.position)}`,
  final_score: async (session) =>
    (await countAtEnd(transcriptFor(session, session.game), session.engineClient)).result,
  final_status_list: listStatus,
};
