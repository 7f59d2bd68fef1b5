import { COLORS, sideOf, type Color, type Side } from '../../core/color.js';
import { checkChoice, type Unchecked } from '../../core/options.js';
import { Game } from '../game.js';
import { booSquares, deadEndSquares } from './boo.js';
import { BLOCKGO } from './kind.js';
import type { FilledBlockGoOptions, Pile } from './options.js';
import type { BlockGoPosition } from './position.js';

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
      count: this.position.table.blocksLeft(side, pile),
    }));
  }

  /** The empty squares where every block that fits would be boo for `color`. */
  boo(color: Color): string[] {
    return this.named(booSquares(this.position.table, checkSide(color)));
  }

  /** The squares that are boo for both players. */
  deadEnds(): string[] {
    return this.named(deadEndSquares(this.position.table));
  }

  private named(squares: number[]): string[] {
    return squares.map((square) => this.position.placements.grid.names[square]);
  }
}
