import type { Color } from '../core/color.js';
import { MOVE_NAMES, type Properties } from './tree.js';

/** A point as SGF counts it: from 0 at the top left. */
export interface Point {
  readonly column: number;
  readonly row: number;
}

export type BoardSize = readonly [columns: number, rows: number];

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const LARGEST_SIDE = LETTERS.length;

/** The line that a character code names, or −1. */
export function lineOf(code: number): number {
  if (code >= 0x61 && code <= 0x7a) return code - 0x61;
  return code >= 0x41 && code <= 0x5a ? code - 0x41 + 26 : -1;
}

export function parsePoint(value: string): Point | undefined {
  const column = lineOf(value.charCodeAt(0));
  const row = lineOf(value.charCodeAt(1));
  return value.length === 2 && column >= 0 && row >= 0 ? { column, row } : undefined;
}

export function formatPoint({ column, row }: Point): string {
  return LETTERS[column] + LETTERS[row];
}

export function isOnBoard({ column, row }: Point, size: BoardSize): boolean {
  return column >= 0 && row >= 0 && column < size[0] && row < size[1];
}

/** The top left and bottom right corners of `aa:cb`, or twice the one point of `aa`. */
export function parseRectangle(value: string): [Point, Point] | undefined {
  const isPair = value[2] === ':';
  const from = parsePoint(isPair ? value.slice(0, 2) : value);
  const to = isPair ? parsePoint(value.slice(3)) : from;
  if (!from || !to) return undefined;
  return [
    { column: Math.min(from.column, to.column), row: Math.min(from.row, to.row) },
    { column: Math.max(from.column, to.column), row: Math.max(from.row, to.row) },
  ];
}

/** Calls `visit` for each row of each rectangle of a point list, as far as it is on the board. */
export function forEachRun(
  values: readonly string[],
  [columns, rows]: BoardSize,
  visit: (first: Point, length: number) => void,
): void {
  for (const value of values) {
    const [from, to] = parseRectangle(value) ?? [];
    if (!from || !to || from.column >= columns) continue;
    const length = Math.min(to.column + 1, columns) - from.column;
    for (let row = from.row; row <= to.row && row < rows; row++) {
      visit({ column: from.column, row }, length);
    }
  }
}

/** The points of a point list that are on the board, each once. */
export function listPoints(values: readonly string[] = [], size: BoardSize): Point[] {
  const points: Point[] = [];
  const isListed = new Uint8Array(size[0] * size[1]);
  forEachRun(values, size, ({ column: first, row }, length) => {
    for (let column = first; column < first + length; column++) {
      if (!isListed[row * size[0] + column]) points.push({ column, row });
      isListed[row * size[0] + column] = 1;
    }
  });
  return points;
}

const POINT_COUNT = LARGEST_SIDE ** 2;
const sharedMoves = Array.from<Properties | undefined>({ length: 2 * (POINT_COUNT + 1) });

const pointsOfSharedMoves = new Map<Properties, Point>();

function shareMove(color: Color, point: Point | 'pass'): Properties {
  const values = Object.freeze([point === 'pass' ? '' : formatPoint(point)]);
  const properties = Object.freeze({ [MOVE_NAMES[color]]: values });
  if (point !== 'pass') pointsOfSharedMoves.set(properties, point);
  return properties;
}

/** The properties of a node with nothing but a Go move. Sharing them halves a record's memory. */
export function moveProperties(color: Color, point: Point | 'pass'): Properties {
  const place = point === 'pass' ? POINT_COUNT : point.row * LARGEST_SIDE + point.column;
  return (sharedMoves[2 * place + (color === 'white' ? 1 : 0)] ??= shareMove(color, point));
}

/** A quick way to know that a node has nothing but a move on the board, as most nodes do. */
export function isLoneMoveOn(size: BoardSize, properties: Properties): boolean {
  const point = pointsOfSharedMoves.get(properties);
  return point !== undefined && isOnBoard(point, size);
}
