import { BLACK, EMPTY, sideOf, WHITE, type Side } from '../core/color.js';
import { PASS } from '../core/position.js';
import { GoPosition } from '../games/go/position.js';
import { RULE_SETS } from '../games/go/rule-sets.js';
import { Grid } from '../games/grid/grid.js';
import type { GameInfo } from './info.js';
import { nearestGoRules } from './options.js';
import { isOnBoard, listPoints, parsePoint, type Point } from './points.js';
import { hasSetup, moveOf, type RecordNode } from './tree.js';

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

/** What a node's setup leaves on each point that it names. */
export function setupOf(grid: Grid, { properties }: RecordNode): Map<number, Content> {
  const contents = new Map<number, Content>();
  for (const name in properties) {
    const content = SETUP_CONTENTS.get(name);
    if (content === undefined) continue;
    for (const point of listPoints(properties[name], [grid.width, grid.height])) {
      contents.set(gridPoint(grid, point), content);
    }
  }
  return contents;
}

/** Lifts each group once and lays it again: `board.set` would do so for every stone of it. */
function overwrite(position: GoPosition, contents: Map<number, Content>): void {
  const { board } = position;
  for (const point of contents.keys()) {
    const old = board.cells[point] as Content;
    if (old === EMPTY) continue;
    for (const stone of board.stonesOf(point)) if (!contents.has(stone)) contents.set(stone, old);
    board.removeGroup(point);
  }
  for (const [point, content] of contents) if (content !== EMPTY) board.add(point, content);
  position.koPoint = 0;
  position.passes = 0;
}

export function emptyGoPosition({ size, rules, komi, handicap = 0 }: GameInfo): GoPosition {
  const position = new GoPosition(Grid.of(...size), RULE_SETS[nearestGoRules(rules)]);
  position.komi = komi ?? (handicap > 0 ? 0.5 : position.rules.komi);
  position.handicap = handicap;
  return position;
}

/** Setup first, then the move, which is played whatever the rules say. */
export function applyGoNode(position: GoPosition, node: RecordNode): void {
  if (hasSetup(node)) overwrite(position, setupOf(position.grid, node));
  const recorded = moveOf(node);
  const move = recorded && goMove(position.grid, recorded.value);
  if (!recorded || move === undefined) return;
  position.turn = sideOf(recorded.color);
  if (position.moveCount === 0) position.rememberBoard();
  position.playAssumingLegal(move);
}
