import type { RepairLog } from '../errors.js';
import { parseDate } from '../spelling/date.js';
import { parseCount, parseNumber, tidy } from '../spelling/numbers.js';
import { parseResult } from '../spelling/result.js';
import { linesOf } from '../text/strings.js';
import type { RecordNode } from '../tree.js';
import { LineBuilder } from './line-builder.js';

export function isGib(text: string): boolean {
  return text.trimStart().startsWith('\\HS');
}

/** The value of `\[KEY=value\]`. */
function headerValue(header: string, key: string): string {
  const opening = `\\[${key}=`;
  const start = header.indexOf(opening);
  const end = header.indexOf('\\]', start);
  return start < 0 || end < 0 ? '' : header.slice(start + opening.length, end).trim();
}

/** The value that follows `key` in a list parted by commas: `GRLT:` in `GTYPE:0,GRLT:3`. */
function field(list: string, key: string): string | undefined {
  return new RegExp(`(?:^|,)\\s*${key}([^,]*)`).exec(list)?.[1].trim() || undefined;
}

function tenths(value?: string): number | undefined {
  const number = parseNumber(value);
  return number === undefined ? undefined : number / 10;
}

function resultOfCode(code: number, margin?: number): string | undefined {
  const points = margin || '';
  return { 0: `B+${points}`, 1: `W+${points}`, 3: 'B+R', 4: 'W+R', 7: 'B+T', 8: 'W+T' }[code];
}

/** `name (rank)`, where the name may have brackets of its own. */
function nameAndRank(written: string, userId?: string): [name?: string, rank?: string] {
  const open = written.endsWith(')') ? written.lastIndexOf('(') : -1;
  if (open < 0) return [written || userId];
  return [written.slice(0, open).trim() || userId, written.slice(open + 1, -1)];
}

function readHeader(header: string, log: RepairLog): LineBuilder {
  const value = (key: string): string => headerValue(header, key);
  const [main, tag] = [value('GAMEINFOMAIN'), value('GAMETAG')];
  const code = parseCount(field(main, 'GRLT:')) ?? parseCount(field(tag, 'W'));
  const margin = tenths(field(main, 'ZIPSU:')) ?? tenths(field(tag, 'Z'));
  const [PB, BR] = nameAndRank(value('GAMEBLACKNAME'), field(value('BUSERINFO'), 'BID:'));
  const [PW, WR] = nameAndRank(value('GAMEWHITENAME'), field(value('WUSERINFO'), 'WID:'));
  const [, TM, seconds, periods] = /^(\d+)-(\d+)-(\d+)$/.exec(field(main, 'GTIME:') ?? '') ?? [];
  const dates = [
    tidy(field(tag, 'C') ?? '').replace(/:/g, '-'),
    field(value('GAMEINFOSUB'), 'GDATE:'),
    value('GAMEDATE'),
  ];
  const date = dates.find((each) => parseDate(each));
  const bonus = parseCount(field(main, 'DUM:'));
  if (bonus) log.add('part-skipped', `DUM:${bonus}`);
  const game = new LineBuilder(
    {
      SZ: field(main, 'LINE:'),
      PB,
      BR,
      PW,
      WR,
      TM,
      KM: tenths(field(main, 'GONGJE:')) ?? tenths(field(tag, 'G')) ?? tenths(value('GAMEGONGJE')),
      RE: code === undefined ? parseResult(value('GAMERESULT')) : resultOfCode(code, margin),
      DT: parseDate(date),
      OT: Number(periods) > 0 ? `${periods}x${seconds} byo-yomi` : undefined,
      GN: value('GAMENAME'),
      PC: value('GAMEPLACE'),
      GC: value('GAMECOMMENT'),
    },
    log,
  );
  game.keepWords({ result: value('GAMERESULT'), date });
  return game;
}

function readLine(line: string, game: LineBuilder, log: RepairLog): void {
  const [word, ...fields] = line.trim().split(/\s+/, 6);
  const [, , third, column, row] = fields.map((number) => Number.parseInt(number, 10));
  if (word === 'SKI') game.play(game.turn, 'pass');
  else if (word === 'INI' && third >= 0 && game.nodes.length === 1) game.placeHandicap(third);
  else if (word === 'STO') {
    if ((third !== 1 && third !== 2) || !Number.isInteger(column + row)) log.add('bad-value', line);
    else game.play(third === 1 ? 'black' : 'white', { column, row });
  }
}

/** Reads a Tygem game. */
export function readGib(text: string, log: RepairLog): RecordNode {
  const start = text.search(/^[ \t]*\\GS/m);
  const game = readHeader(start < 0 ? text : text.slice(0, start), log);
  const end = start < 0 ? -1 : text.indexOf('\\GE', start);
  let moves = start < 0 ? '' : text.slice(start, end < 0 ? undefined : end);
  if (end < 0) {
    log.add('cut-off');
    // A last row of 1 may be the first half of 15.
    if (moves.endsWith(' 1')) moves = moves.slice(0, -1);
  }
  for (const line of linesOf(moves)) readLine(line, game, log);
  return game.root;
}
