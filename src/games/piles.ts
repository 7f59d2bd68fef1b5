import { sideOf, type Color } from '../core/color.js';
import type { Piece } from '../core/scene.js';
import type { Pile } from './blockgo/options.js';
import { BlockGoPosition } from './blockgo/position.js';
import type { PositionView } from './position-view.js';

export interface PileLeft extends Pile {
  /** Of one block. */
  readonly squares: number;
}

/** What is left in a player's case. Empty in a game that has no case. */
export function pilesOf({ position }: PositionView, color: Color): PileLeft[] {
  if (!(position instanceof BlockGoPosition)) return [];
  return position.options.blocks.map(({ shape }, pile) => ({
    shape,
    count: position.layout.blocksLeft(sideOf(color), pile),
    squares: shape[0] * shape[1],
  }));
}

/** The legal ways for the side to move to play a block of the pile. */
export function placementsOf(view: PositionView, { shape, squares }: PileLeft): Piece[] {
  return view.placements.filter(
    ({ width, height }) => shape.includes(width) && width * height === squares,
  );
}
