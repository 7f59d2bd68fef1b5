import { setGameInfo } from '../info.js';
import { formatPoint, isOnBoard } from '../points.js';
import type { RepairLog } from '../errors.js';
import { parseDate } from '../spelling/date.js';
import { parseCount, parseNumber } from '../spelling/numbers.js';
import { formatRules } from '../spelling/rules.js';
import { linesOf, replaceEach } from '../text/strings.js';
import { setProperties, type RecordNode } from '../tree.js';
import { LineBuilder } from './line-builder.js';

const FIRST_LINE = 'A'.charCodeAt(0);
const MOST_FIELDS = 16;

function heading(name: string): RegExp {
  return new RegExp(`^[ \\t]*\\[${name}\\][ \\t]*$`, 'm');
}

export function isUgf(text: string): boolean {
  return heading('Header').test(text) && heading('Data').test(text);
}

/** The lines of a section, or nothing if the file has none of that name. */
function section(text: string, name: string): string {
  const found = heading(name).exec(text);
  const rest = found ? text.slice(found.index + found[0].length) : '';
  return rest.slice(0, heading('[A-Z][A-Za-z]+').exec(rest)?.index);
}

function headerValue(header: string, key: string): string {
  return new RegExp(`^[ \\t]*${key}=(.*)`, 'm').exec(header)?.[1].trim() ?? '';
}

function resultOf([winner, how = '']: string[]): string | undefined {
  if (winner === 'D') return '0';
  if (winner.startsWith('N')) return 'Void';
  if (winner !== 'B' && winner !== 'W') return undefined;
  if (how === 'C') return `${winner}+R`;
  return `${winner}+${how.startsWith('F') ? 'F' : (parseNumber(how) ?? '')}`;
}

function readHeader(header: string, log: RepairLog): LineBuilder {
  const fields = (key: string): string[] =>
    headerValue(header, key)
      .split(',', MOST_FIELDS)
      .map((field) => field.trim());
  // A player's further fields may be a mail address, which is nobody else's business.
  const [[PB, BR], [PW, WR]] = [fields('PlayerB'), fields('PlayerW')];
  const [handicap, komi] = fields('Hdcp');
  const game = new LineBuilder(
    {
      SZ: fields('Size')[0],
      PB,
      BR,
      PW,
      WR,
      KM: parseNumber(komi),
      RU: formatRules(fields('Rule')[0]),
      RE: resultOf(fields('Winner')),
      DT: parseDate(fields('Date')[0]),
      GN: fields('Title').filter(Boolean).join(', '),
      PC: headerValue(header, 'Place'),
      CP: headerValue(header, 'Copyright'),
      GC: headerValue(header, 'Comment'),
    },
    log,
  );
  setGameInfo(game, { handicap: parseCount(handicap) });
  game.keepWords({ date: fields('Date').slice(0, 2).join(' ') });
  return game;
}

function readData(
  data: string,
  countsFromBottom: boolean,
  game: LineBuilder,
  log: RepairLog,
): void {
  const setup = { B: new Set<string>(), W: new Set<string>() };
  for (const line of linesOf(data)) {
    const [, letters, color, number] = /^\s*([A-Z]{2}), ?([BW])[^,]*, ?(\d+)/.exec(line) ?? [];
    if (!letters) {
      if (line.trim()) log.add('bad-value', line);
      continue;
    }
    const [column, row] = [0, 1].map((at) => letters.charCodeAt(at) - FIRST_LINE);
    const point = { column, row: countsFromBottom ? game.size[1] - 1 - row : row };
    const isStone = isOnBoard(point, game.size);
    if (Number(number) > 0) game.play(color === 'B' ? 'black' : 'white', isStone ? point : 'pass');
    else if (isStone) setup[color as 'B' | 'W'].add(formatPoint(point));
  }
  setProperties(game.root, { AB: [...setup.B], AW: [...setup.W] });
}

/** `.Comment,n` heads the comment on move n − 1. Higher numbers belong to a review's variations. */
function readComments(comments: string, nodes: readonly RecordNode[], log: RepairLog): void {
  const head = /^\.Comment,(\d+).*/gm;
  for (let found = head.exec(comments); found;) {
    const [line, number] = found;
    const start = head.lastIndex;
    found = head.exec(comments);
    const lines = replaceEach(comments.slice(start, found?.index), /\r\r\n|\r\n?/g, '\n');
    const comment = lines.slice(1).trimEnd();
    const node = nodes[Number(number) - 1];
    if (!node) log.add('part-skipped', line);
    else if (comment) {
      const earlier = node.properties.C?.[0];
      setProperties(node, { C: [earlier ? `${earlier}\n${comment}` : comment] });
    }
  }
}

/** Reads a Pandanet game. */
export function readUgf(text: string, log: RepairLog): RecordNode {
  const header = section(text, 'Header');
  const game = readHeader(header, log);
  readData(section(text, 'Data'), headerValue(header, 'CoordinateType') === 'IGS', game, log);
  readComments(section(text, 'ReviewComment'), game.nodes, log);
  if (section(text, 'ReviewNode').includes('VARIATION')) log.add('part-skipped', '[ReviewNode]');
  return game.root;
}
