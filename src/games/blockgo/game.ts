import { BLACK, COLORS, sideOf, WHITE, type Color, type Side } from '../../core/color.js';
import { checkChoice, type Unchecked } from '../../core/options.js';
import { Game } from '../game.js';
import { BLOCKGO } from './kind.js';
import type { BlockLayout } from './layout.js';
import type { FilledBlockGoOptions, Pile } from './options.js';
import type { BlockGoPosition } from './position.js';

/**
 * The empty squares where a block fits but every block that fits is boo for `side`. Every shape
 * of the set counts, even one whose pile is empty, since a capture can bring it back.
 */
export function booSquares(layout: BlockLayout, side: Side): number[] {
  const { corners, orientationOf } = layout.placements;
  const refused = new Set<number>();
  const allowed = new Set<number>();
  for (let move = 1; move < corners.length; move++) {
    if (layout.overlaps(move)) continue;
    const squares = layout.wouldBreathe(move, side) ? allowed : refused;
    for (const step of orientationOf[move].squares) squares.add(corners[move] + step);
  }
  return [...refused].filter((square) => !allowed.has(square)).sort((a, b) => a - b);
}

function deadEndSquares(layout: BlockLayout): number[] {
  const booForWhite = new Set(booSquares(layout, WHITE));
  return booSquares(layout, BLACK).filter((square) => booForWhite.has(square));
}

function checkSide(color: Color): Side {
  return sideOf(checkChoice('color', color, COLORS));
}

export class BlockGoGame extends Game<FilledBlockGoOptions, BlockGoPosition> {
  /** @internal */
  constructor(options: Unchecked) {
    super(BLOCKGO, options);
  }

  /** What is left in a player's case, pile by pile. */
  blocksLeft(color: Color): Pile[] {
    const side = checkSide(color);
    return this.options.blocks.map(({ shape }, pile) => ({
      shape,
      count: this.position.layout.blocksLeft(side, pile),
    }));
  }

  /** The empty squares where every block that fits would be boo for `color`. */
  boo(color: Color): string[] {
    return this.named(booSquares(this.position.layout, checkSide(color)));
  }

  /** The squares that are boo for both players. */
  deadEnds(): string[] {
    return this.named(deadEndSquares(this.position.layout));
  }

  private named(squares: number[]): string[] {
    return squares.map((square) => this.position.placements.grid.names[square]);
  }
}
