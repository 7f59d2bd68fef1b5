import { parseExactKomi } from '../info.js';
import { formatPoint, isOnBoard, parsePoint, parseRectangle, type BoardSize } from '../points.js';
import type { RepairLog } from '../errors.js';
import { respellDate } from '../spelling/date.js';
import { parseCount, parseKomi } from '../spelling/numbers.js';
import { isBareResult, isStandardResult, parseResult } from '../spelling/result.js';
import { oneLine, replaceEach } from '../text/strings.js';

// What is valid stays as it was written. What is not is rewritten or left out, with a warning.

export interface RepairContext {
  readonly log: RepairLog;
  readonly isGo: boolean;
  readonly size: BoardSize;
  /** Whether the record bears our mark, so that its komi is exact. */
  readonly isOurs: boolean;
  /** What the node's repaired values no longer say. It goes into the node's `GC`. */
  readonly notes: string[];
}

/** Gives a property's values as they should be: the same list if they already are. */
export type Repairer = (
  values: readonly string[],
  name: string,
  context: RepairContext,
) => readonly string[];

/** Gives one value as it should be, or `undefined` if it cannot be read. */
type Respeller = (value: string, context: RepairContext) => string | undefined;

function each(
  repair: (value: string, name: string, context: RepairContext) => string | undefined,
): Repairer {
  return (values, name, context) => {
    const repaired = values.map((value) => repair(value, name, context));
    if (repaired.every((value, index) => value === values[index])) return values;
    return repaired.filter((value) => value !== undefined);
  };
}

/** For a property that takes one value: the first that says something counts. */
export function single(repair: Repairer): Repairer {
  return (values, name, context) => {
    const repaired = repair(values, name, context);
    if (repaired.length <= 1) return repaired;
    context.log.add('repeated-property', name);
    return [repaired.find(Boolean) ?? ''];
  };
}

export function respelled(respell: Respeller): Repairer {
  return each((written, name, context) => {
    const value = oneLine(written);
    const right = respell(value, context);
    if (right === undefined) context.log.add('bad-value', `${name}[${value}]`);
    else if (right !== value) context.log.add('respelled', `${name}[${value}] → ${name}[${right}]`);
    return right;
  });
}

function respellKomi(value: string, { isOurs }: RepairContext): string | undefined {
  const komi = isOurs ? parseExactKomi(value) : parseKomi(value);
  return /^[+-]?\d+(\.\d+)?$/.test(value) && Number(value) === komi ? value : komi?.toString();
}

function respellPlayer(value: string): string | undefined {
  if (/^(b|black|1)$/i.test(value)) return 'B';
  return /^(w|white|2)$/i.test(value) ? 'W' : undefined;
}

function respellResult(value: string, { notes }: RepairContext): string {
  const result = isStandardResult(value) ? value : (parseResult(value) ?? value);
  if (result !== value && !isBareResult(value)) notes.push(`Result: ${value}`);
  return result;
}

function respellDay(value: string, { notes }: RepairContext): string {
  const date = respellDate(value);
  if (date !== value && /[:：]/.test(value)) notes.push(`Date: ${value}`);
  return date;
}

const text = each((value) => replaceEach(value, /[\t\v\f]/g, ' '));
const simpleText = single(each(oneLine));
const SIMPLE_TEXTS = 'PB PW BR WR BT WT RU OT EV RO PC GN SO US AN CP ON N'.split(' ');

export const COMMON_REPAIRERS: readonly [string, Repairer][] = [
  ...SIMPLE_TEXTS.map((name): [string, Repairer] => [name, simpleText]),
  ['C', text],
  ['GC', text],
  ['LB', each((value) => replaceEach(value, /[\t-\r]/g, ' '))],
  ['KM', single(respelled(respellKomi))],
  ['HA', single(respelled((value) => parseCount(value)?.toString()))],
  ['PL', single(respelled(respellPlayer))],
  // A result or date that we cannot read may still mean something to a person.
  ['RE', single(respelled(respellResult))],
  ['DT', single(respelled(respellDay))],
];

function repairMove(
  written: string,
  name: string,
  { log, size }: RepairContext,
): string | undefined {
  const value = written.trim();
  if (value === '' || (value === 'tt' && Math.max(...size) <= 19)) return '';
  const point = parsePoint(value);
  if (point && isOnBoard(point, size)) return value;
  if (/^pass$/i.test(value)) {
    log.add('respelled', `${name}[${value}] → ${name}[]`);
    return '';
  }
  log.add(point ? 'off-board' : 'bad-value', `${name}[${value}]`);
  return undefined;
}

const goMove: Repairer = (values, name, context) => {
  if (values.length > 1) context.log.add('repeated-property', name);
  const move = repairMove(values[0], name, context);
  if (move === undefined) return [];
  return move === values[0] && values.length === 1 ? values : [move];
};

const goSetup = each((written, name, { log, size }) => {
  const [from, to] = parseRectangle(written.trim()) ?? [];
  if (!from || !to) {
    log.add('bad-value', `${name}[${written}]`);
    return undefined;
  }
  if (!isOnBoard(to, size)) log.add('off-board', `${name}[${written}]`);
  if (!isOnBoard(from, size)) return undefined;
  const last = { column: Math.min(to.column, size[0] - 1), row: Math.min(to.row, size[1] - 1) };
  return [...new Set([from, last].map(formatPoint))].join(':');
});

export const GO_REPAIRERS: ReadonlyMap<string, Repairer> = new Map([
  ...COMMON_REPAIRERS,
  ['B', goMove],
  ['W', goMove],
  ['AB', goSetup],
  ['AW', goSetup],
  ['AE', goSetup],
]);
