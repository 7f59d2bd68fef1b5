import type { Color } from '../core/color.js';
import { kindOf } from '../games/registry.js';
import { gameInfo } from '../records/info.js';
import { movesAlong, positionAt, turnAt } from '../records/replay.js';
import { firstValue, MOVE_NAMES, type GameRecord } from '../records/tree.js';
import { writeOutput } from './files.js';
import { listWarnings, loadRecords, pickRecord } from './record-input.js';
import { printable } from '../core/errors.js';

interface Flags {
  readonly json?: boolean;
  readonly gameNumber?: number;
}

const MOVES_SHOWN = 8;
const LONGEST_VALUE = 200;

export function reportOn(records: readonly GameRecord[], record: GameRecord) {
  const position = positionAt(record);
  const pieces = kindOf(position).pieces(position);
  const piecesOf = (wanted: Color): string[] =>
    pieces.flatMap(({ color, name }) => (color === wanted ? name : [])).sort();
  return {
    ...gameInfo(record),
    comment: firstValue(record.root, 'C') || undefined,
    moves: movesAlong(record).map(({ color, move }) => `${MOVE_NAMES[color]} ${move}`),
    black: piecesOf('black'),
    white: piecesOf('white'),
    turn: turnAt(record),
    games: records.length,
    warnings: listWarnings(records),
  };
}

function shortened(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function forPeople(report: ReturnType<typeof reportOn>, number: number): string {
  const { players, ranks, moves, games } = report;
  const player = (color: Color): string =>
    [players[color], ranks[color] && `(${ranks[color]})`].filter(Boolean).join(' ');
  const opening =
    moves.slice(0, MOVES_SHOWN).join(', ') + (moves.length > MOVES_SHOWN ? ', …' : '');
  const rows: [string, string | number | undefined][] = [
    ['Game', `${kindOf(report).title}, ${report.size.join('×')}`],
    ['Number', games > 1 ? `${number} of ${games} in the file` : ''],
    ['Title', report.title],
    ['Event', report.event],
    ['Date', report.date],
    ['Black', player('black')],
    ['White', player('white')],
    ['Rules', report.rules],
    ['Komi', report.komi],
    ['Handicap', report.handicap || ''],
    ['Result', report.result],
    ['Moves', moves.length > 0 ? `${moves.length}: ${opening}` : 0],
    ['Comment', report.comment],
    ...report.warnings.map((warning): [string, string] => ['Warning', warning]),
  ];
  return rows
    .filter(([, value = '']) => value !== '')
    .map(([label, value]) => `${label.padEnd(10)}${printable(shortened(String(value)))}\n`)
    .join('');
}

export async function inspect(file: string, { json, gameNumber = 1 }: Flags): Promise<void> {
  const records = await loadRecords(file);
  const report = reportOn(records, pickRecord(records, gameNumber));
  writeOutput(json ? `${JSON.stringify(report)}\n` : forPeople(report, gameNumber));
}
