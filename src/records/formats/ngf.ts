import type { RepairLog } from '../errors.js';
import { parseDate } from '../spelling/date.js';
import { parseCount, parseNumber } from '../spelling/numbers.js';
import { parseResult } from '../spelling/result.js';
import { linesOf } from '../text/strings.js';
import type { RecordNode } from '../tree.js';
import { LineBuilder } from './line-builder.js';

const MOVE_LINE = /^[ \t]*PM[A-Z]{2}[BW][A-Z]{4}[ \t]*$/m;
const FIRST_LINE = 'B'.charCodeAt(0);

/** What each line of the header holds, in the usual kind and in the older one with `GI`. */
const LAYOUT = 'title size white black site handicap - komi date minutes result -'.split(' ');
const OLD_LAYOUT = 'title white black - - date size handicap - komi -'.split(' ');

export function isNgf(text: string): boolean {
  return MOVE_LINE.test(text);
}

function headerFields(header: string): Record<string, string | undefined> {
  const lines = [];
  for (const line of linesOf(header.trimStart())) {
    if (lines.push(line.trim()) === LAYOUT.length) break;
  }
  const isOld = lines.slice(0, 3).every((line) => line.startsWith('GI'));
  // With no title, the first line that holds anything is the size.
  if (!isOld && parseCount(lines[0]) && parseCount(lines[1]) === undefined) lines.unshift('');
  const values = isOld ? lines.map((line) => line.replace(/^GI/, '').trim()) : lines;
  return Object.fromEntries((isOld ? OLD_LAYOUT : LAYOUT).map((name, at) => [name, values[at]]));
}

function nameAndRank(line = ''): [name: string, rank?: string] {
  const space = Math.max(...[' ', '\t', '\u3000'].map((gap) => line.lastIndexOf(gap)));
  return space < 0 ? [line] : [line.slice(0, space).trim(), line.slice(space + 1)];
}

function readHeader(header: string, log: RepairLog): LineBuilder {
  const fields = headerFields(header);
  const [PB, BR] = nameAndRank(fields.black);
  const [PW, WR] = nameAndRank(fields.white);
  const handicap = parseCount(fields.handicap);
  const komi = parseNumber(fields.komi);
  const minutes = parseNumber(fields.minutes);
  const game = new LineBuilder(
    {
      SZ: fields.size,
      PB,
      BR,
      PW,
      WR,
      KM: Number.isInteger(komi) && !handicap ? Number(komi) + 0.5 : komi,
      RE: parseResult(fields.result),
      DT: parseDate(fields.date),
      TM: minutes && 60 * minutes,
      GN: fields.title,
      PC: fields.site,
    },
    log,
  );
  game.keepWords(fields);
  if (handicap !== undefined) game.placeHandicap(handicap);
  return game;
}

/** Reads a WBaduk game. */
export function readNgf(text: string, log: RepairLog): RecordNode {
  const start = text.search(MOVE_LINE);
  const game = readHeader(text.slice(0, start), log);
  for (const line of linesOf(text.slice(start))) {
    const [, color, point] = /^[ \t]*PM..([BW])([A-Z]{2})/.exec(line) ?? [];
    if (point) {
      const [column, row] = [0, 1].map((at) => point.charCodeAt(at) - FIRST_LINE);
      game.play(color === 'B' ? 'black' : 'white', point === 'AA' ? 'pass' : { column, row });
    } else if (line.startsWith('PM')) {
      log.add('bad-value', line);
    }
  }
  return game.root;
}
