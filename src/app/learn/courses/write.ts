// Short ways to write boards and tasks in the courses.
import type { Color } from '../../../core/color.js';
import type { IllegalReason } from '../../../core/errors.js';
import type { BlockGoOptions } from '../../../games/blockgo/options.js';
import type { GoOptions } from '../../../games/go/options.js';
import { Grid } from '../../../games/grid/grid.js';
import type { GoalKind } from '../../../puzzles/proof/goal.js';
import { listOf } from '../../../puzzles/puzzle.js';
import type { Aim, Board, Play, Question, Sought, Task, Text } from '../lesson.js';

export function text(en: string, ja: string): Text {
  return { en, ja };
}

function setupOf(black: string, white: string, turn?: Color) {
  return { black: listOf(black), white: listOf(white), turn };
}

/** A square Go board drawn with X for Black, O for White and a dot for an empty point. */
export function stones(diagram: string, more: Partial<GoOptions> & { turn?: Color } = {}): Board {
  const { turn, ...options } = more;
  const signs = listOf(diagram);
  const size = Math.sqrt(signs.length);
  const grid = Grid.of(size, size);
  const pointsWith = (wanted: string): string =>
    signs
      .map((sign, at) => [sign, grid.pointAt(at % size, size - 1 - Math.floor(at / size))] as const)
      .flatMap(([sign, point]) => (sign === wanted ? [grid.names[point]] : []))
      .join(' ');
  const setup = setupOf(pointsWith('X'), pointsWith('O'), turn);
  return { options: { game: 'go', size, setup, ...options } };
}

export function blocks(
  size: number,
  black = '',
  white = '',
  more?: Partial<BlockGoOptions>,
): Board {
  return { options: { game: 'blockgo', size, setup: setupOf(black, white), ...more } };
}

/** A ball written without a level is in a hole. */
export function balls(size: number, white = '', black = '', turn?: Color): Board {
  const levelled = (names: string): string => names.replace(/\b[A-Z]\d+\b(?!@)/g, '$&@0');
  return {
    options: { game: 'margo', size, setup: setupOf(levelled(black), levelled(white), turn) },
  };
}

export function after(board: Board, moves: string): Board {
  return { ...board, moves };
}

export function play(aim: Aim, example: string, more?: Partial<Play>): Task {
  return { kind: 'play', aim, example, ...more };
}

export function playOneOf(among: string, more?: Partial<Play>): Task {
  return play({ among }, listOf(among)[0], more);
}

export function solve(kind: GoalKind, marked: string, moves = 1): Task {
  return { kind: 'solve', goal: { kind, marked: listOf(marked), moves } };
}

export function solveInside(kind: 'live' | 'kill', marked: string, inside: string): Task {
  return { kind: 'solve', goal: { kind, marked: [marked], moves: 0, inside: listOf(inside) } };
}

export function refuse(reason: IllegalReason, example: string): Task {
  return { kind: 'refuse', reason, example };
}

export function find(count: number, sought: Sought): Task {
  return { kind: 'find', sought, count };
}

export function choose(question: Question): Task {
  return { kind: 'choose', question };
}
