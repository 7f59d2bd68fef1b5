import { BLACK, EMPTY, sideOf, WHITE, type Side } from '../core/color.js';
import { PASS } from '../core/position.js';
import { GoPosition } from '../games/go/position.js';
import { RULE_SETS } from '../games/go/rule-sets.js';
import { Grid } from '../games/grid/grid.js';
import { forceMove } from '../games/transcript.js';
import type { GameInfo } from './info.js';
import { nearestGoRules } from './options.js';
import { forEachRun, isOnBoard, listPoints, parsePoint, type Point } from './points.js';
import { hasSetup, moveOf, type Path, type RecordedMove, type RecordNode } from './tree.js';

// Go's nodes on a board of any size that SGF allows, beyond the reach of Go's notation.

type Content = Side | typeof EMPTY;

const SETUP_CONTENTS = new Map<string, Content>([
  ['AB', BLACK],
  ['AW', WHITE],
  ['AE', EMPTY],
]);

function gridPoint(grid: Grid, { column, row }: Point): number {
  return grid.pointAt(column, grid.height - 1 - row);
}

/** The value of a `B` or `W` as a move, or `undefined` if it is not on the board. */
export function goMove(grid: Grid, value: string): number | undefined {
  if (value === '') return PASS;
  const point = parsePoint(value);
  return point && isOnBoard(point, [grid.width, grid.height]) ? gridPoint(grid, point) : undefined;
}

function setupLists({ properties }: RecordNode): [readonly string[], Content][] {
  return Object.entries(properties).flatMap(([name, values = []]) => {
    const content = SETUP_CONTENTS.get(name);
    return content === undefined ? [] : [[values, content]];
  });
}

/** The points that a node sets up, in its order, with what it puts on each. */
export function setupOf(grid: Grid, node: RecordNode): [point: number, Content][] {
  return setupLists(node).flatMap(([values, content]) =>
    listPoints(values, [grid.width, grid.height]).map((point): [number, Content] => [
      gridPoint(grid, point),
      content,
    ]),
  );
}

/** Draws the setup of all the nodes first, so that the board is rebuilt only once. */
function applySetup(position: GoPosition, nodes: Path): void {
  const { board, grid } = position;
  const wanted = board.cells.slice();
  for (const node of nodes) {
    for (const [values, content] of setupLists(node)) {
      forEachRun(values, [grid.width, grid.height], (first, length) => {
        const start = gridPoint(grid, first);
        wanted.fill(content, start, start + length);
      });
    }
  }
  const differs = (point: number): boolean => board.cells[point] !== wanted[point];
  for (const point of grid.points) {
    if (differs(point) && board.cells[point] !== EMPTY) board.removeGroup(point);
  }
  for (const point of grid.points) if (differs(point)) board.add(point, wanted[point] as Side);
  position.koPoint = 0;
  position.passes = 0;
}

export function emptyGoPosition({ size, rules, komi, handicap = 0 }: GameInfo): GoPosition {
  const position = new GoPosition(Grid.of(...size), RULE_SETS[nearestGoRules(rules)]);
  position.komi = komi ?? (handicap > 0 ? 0.5 : position.rules.komi);
  position.handicap = handicap;
  return position;
}

function playRecorded(position: GoPosition, { color, value }: RecordedMove): void {
  const move = goMove(position.grid, value);
  if (move === undefined) return;
  if (position.moveCount === 0) {
    // Only now are the opening setup and the first player known.
    position.turn = sideOf(color);
    position.rememberBoard();
  }
  forceMove(position, color, move);
}

/** In each node setup comes first, then the move, which is played whatever the rules say. */
export function applyGoNodes(position: GoPosition, nodes: Path): void {
  const waiting: RecordNode[] = [];
  for (const node of nodes) {
    if (hasSetup(node)) waiting.push(node);
    const recorded = moveOf(node);
    if (!recorded) continue;
    if (waiting.length > 0) applySetup(position, waiting.splice(0));
    playRecorded(position, recorded);
  }
  if (waiting.length > 0) applySetup(position, waiting);
}
