import { colorOf, EMPTY, sideOf } from '../../core/color.js';
import type { IllegalReason } from '../../core/errors.js';
import type { Score } from '../../core/position.js';
import type { Piece, ScenePiece } from '../../core/scene.js';
import type { Grid } from '../grid/grid.js';
import { groupPieces } from '../grid/groups.js';
import type { GameKind } from '../kind.js';
import { countPosition, type Count } from './count.js';
import { starPoints } from './handicap.js';
import { fillGoOptions, type FilledGoOptions } from './options.js';
import type { GoPosition } from './position.js';
import { setupPoint, startGo } from './start.js';

const EXPLANATIONS: Partial<Record<IllegalReason, string>> = {
  occupied: 'a stone is already there',
  suicide: 'the stone would have no liberty',
  ko: 'it would bring back an earlier board',
  'game-over': 'play ended with two passes',
};

function stoneAt(grid: Grid, point: number, side: number): Piece {
  const name = grid.names[point];
  return { ...grid.placeOf(point), name, color: colorOf(side), width: 1, height: 1 };
}

function stones({ grid, board, lastMove }: GoPosition): ScenePiece[] {
  return Array.from(
    grid.points.filter((point) => board.cells[point] !== EMPTY),
    (point) => ({ ...stoneAt(grid, point, board.cells[point]), last: point === lastMove }),
  );
}

export function totals({ black, white }: Count): Score {
  return { black: black.total, white: white.total };
}

export const GO: GameKind<FilledGoOptions, GoPosition> = {
  title: 'Go',
  fillOptions: fillGoOptions,
  start: startGo,
  score: (position) => totals(countPosition(position, new Set(), position.rules.counting)),
  endReason: () => 'score',
  explain: ({ grid }, reason) =>
    EXPLANATIONS[reason] ?? `a move is a point from ${grid.extent}, with no column I, or "pass"`,
  forceable: ['occupied', 'suicide', 'ko'],

  edit(position, stone, color) {
    const point = setupPoint(position.grid, stone, color ?? 'black');
    position.board.set(point, color ? sideOf(color) : EMPTY);
    position.koPoint = 0;
    position.passes = 0;
  },

  surface: ({ grid: { columns, rows, width, height } }) => ({
    kind: 'lines',
    columns,
    rows,
    stars: starPoints(width, height),
  }),
  pieces: stones,
  groups: (position) => groupPieces(position.board, stones(position)),
  links: () => [],
  marks: (position) =>
    Array.from(
      position.grid.points.filter((at) => !position.isOver() && position.whyIllegal(at) === 'ko'),
      (point) => ({ ...position.grid.placeOf(point), kind: 'ko' }),
    ),
  pieceFor: ({ grid, turn }, point) => stoneAt(grid, point, turn),
};
