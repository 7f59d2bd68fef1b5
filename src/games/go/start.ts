import { BLACK, COLORS, EMPTY, sideOf, type Color } from '../../core/color.js';
import { badSetup } from '../../core/options.js';
import { Grid } from '../grid/grid.js';
import { fixedHandicap } from './handicap.js';
import { sidesOf, type FilledGoOptions } from './options.js';
import { GoPosition } from './position.js';
import { RULE_SETS } from './rule-sets.js';

export function setupPoint(grid: Grid, stone: string, color: Color): number {
  const point = grid.parsePoint(stone);
  if (typeof point === 'number') return point;
  throw badSetup(color, stone, `is not a point from ${grid.extent}`);
}

export function startGo({ size, rules, komi, handicap, setup }: FilledGoOptions): GoPosition {
  const grid = Grid.of(...sidesOf(size));
  const position = new GoPosition(grid, RULE_SETS[rules]);
  const { board } = position;
  if (setup.black.length === 0) {
    for (const { x, y } of fixedHandicap(grid.width, grid.height, handicap)) {
      board.add(grid.pointAt(x, y), BLACK);
    }
  }
  for (const color of COLORS) {
    for (const stone of setup[color]) {
      const point = setupPoint(grid, stone, color);
      if (board.cells[point] !== EMPTY) throw badSetup(color, stone, 'already holds a stone');
      board.add(point, sideOf(color));
    }
  }
  for (const color of COLORS) {
    const smothered = setup[color].find((at) => !board.libertyCount(setupPoint(grid, at, color)));
    if (smothered) throw badSetup(color, smothered, 'has no liberty; every group needs one');
  }
  position.turn = sideOf(setup.turn);
  position.komi = komi;
  position.handicap = handicap;
  position.rememberBoard();
  return position;
}
