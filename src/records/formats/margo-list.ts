import { gameInfo, gameOf, setGameInfo } from '../info.js';
import { checkNodeCount } from '../limits.js';
import { checkingOptions, customOptions, rootOf } from '../options.js';
import { RecordError } from '../errors.js';
import { movesAlong } from '../replay.js';
import { addChild, type GameTree, type RecordNode } from '../tree.js';
import { fillMargoOptions } from '../../games/margo/options.js';

// The moves of a Margo game as the book writes them: `1. C5* 2. E5 3. G7`. A first line such as
// `Margo 4 browne first-capture` gives the options, which the book's own lists leave out.

const HEADING = /^\s*(margo|spargo)\b(.*)/i;
const MOVE = /^([A-Q])(\d\d?)(\*?)$/i;
const USUAL_SIZE = 7;
const MOVES_IN_A_LINE = 10;

/** The moves, or `undefined` if the text holds anything but columns of a Margo board and numbers. */
function listedMoves(text: string): string[] | undefined {
  const moves = [];
  for (const [word] of text.matchAll(/[^\s,;.:)]+/g)) {
    if (/^\d{1,7}$/.test(word)) continue;
    const [, letter, row, star] = MOVE.exec(word) ?? [];
    if (!letter || (letter.charCodeAt(0) - Number(row)) % 2 !== 0) return undefined;
    if (star && moves.length > 0) return undefined;
    checkNodeCount(moves.push(word.toUpperCase()));
  }
  return moves;
}

function smallestSizeFor(moves: readonly string[]): number {
  const reach = (move: string) => Math.max(move.charCodeAt(0) - 64, Number.parseInt(move.slice(1)));
  const lines = moves.reduce((most, move) => Math.max(most, reach(move)), 0);
  return Math.max(USUAL_SIZE, Math.ceil((lines + 1) / 2));
}

/** `undefined` if the text is no such list. */
export function readMargoList(text: string): RecordNode | undefined {
  const [heading = '', name = '', words = ''] = HEADING.exec(text) ?? [];
  const moves = listedMoves(text.slice(heading.length));
  const size = /\d+/.exec(words)?.[0] ?? (/spargo/i.test(name) ? 4 : undefined);
  if (!moves || (moves.length === 0 && size === undefined)) return undefined;
  const options = {
    size: Number(size ?? smallestSizeFor(moves)),
    rules: /browne/i.test(words) ? 'browne' : 'standard',
    firstCapture: /first.?capture/i.test(words),
  };
  const root = rootOf(checkingOptions(() => fillMargoOptions(options)));
  if (moves[0]?.endsWith('*')) setGameInfo({ root }, { swapped: true });
  moves.reduce(
    (last, move, ply) => addChild(last, { [ply % 2 === 0 ? 'W' : 'B']: [move.replace('*', '')] }),
    root,
  );
  return root;
}

/** The main line of a Margo record as a move list. Throws a `RecordError` if no list can say it. */
export function writeMargoList(record: GameTree): string {
  const { root } = record;
  const options = gameOf(root) === 'margo' ? customOptions('margo', root) : undefined;
  if (options?.game !== 'margo') throw new RecordError('cannot-write', gameOf(root));
  const { size, rules, firstCapture, setup } = options;
  if (setup.black.length + setup.white.length > 0) throw new RecordError('cannot-write', 'AB, AW');
  const { swapped } = gameInfo(record);
  const moves = movesAlong(record).map(({ color, move }, ply) => {
    if ((color === 'white') !== (ply % 2 === 0)) throw new RecordError('illegal-move', ply + 1);
    const ending = (ply + 1) % MOVES_IN_A_LINE === 0 ? '\n' : ' ';
    return `${move}${ply === 0 && swapped ? '*' : ''}${ending}`;
  });
  const words = [size, rules === 'browne' && rules, firstCapture && 'first-capture'].filter(
    Boolean,
  );
  const isPlain = words.length === 1 && size === USUAL_SIZE && moves.length > 0;
  return `${`${isPlain ? '' : `Margo ${words.join(' ')}\n`}${moves.join('')}`.trimEnd()}\n`;
}
