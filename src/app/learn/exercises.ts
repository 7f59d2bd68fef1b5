import { otherColor, type Color } from '../../core/color.js';
import { placeName, type Place } from '../../core/scene.js';
import type { BlockGoGame } from '../../games/blockgo/game.js';
import { PositionView } from '../../games/position-view.js';
import { createGame } from '../../games/registry.js';

export const BADGES = ['capture', 'boo', 'dead-end'] as const;
export const TOOLS = ['black', 'white', 'eraser'] as const;

export type Badge = (typeof BADGES)[number];
export type Tool = (typeof TOOLS)[number];

/** What a use of a tool came to. */
export type Use = 'placed' | 'erased' | 'nothing' | 'occupied' | 'suicide';

/** Its squares are large enough for a small finger on a phone. */
const SIZE = 7;

function gameWith(black: readonly string[], white: readonly string[], turn: Color): BlockGoGame {
  const blocks = [{ shape: [1, 1], count: SIZE * SIZE }] as const;
  return createGame({ game: 'blockgo', size: SIZE, blocks, setup: { black, white, turn } });
}

/** BlockGo's three exercises: 1-square blocks of both colours, placed in any order. */
export class FreeBoard {
  game = gameWith([], [], 'black');
  blocksPlaced = 0;
  private capturedWhite = false;

  /** Those that the last use of a tool qualifies for. */
  get badges(): Badge[] {
    const { game } = this;
    const deadEnds = game.deadEnds().length;
    const qualifies = {
      capture: this.capturedWhite,
      boo: game.boo('black').length > deadEnds || game.boo('white').length > deadEnds,
      'dead-end': deadEnds > 0,
    };
    return BADGES.filter((badge) => qualifies[badge]);
  }

  use(tool: Tool, place: Place): Use {
    const view = PositionView.of(this.game.position);
    const square = placeName(view.scene.surface, place);
    const isTaken = view.pieceAt(place) !== undefined;
    this.capturedWhite = false;
    if (tool !== 'eraser') return isTaken ? 'occupied' : this.place(tool, square);
    if (isTaken) this.game = this.without(square, 'black');
    return isTaken ? 'erased' : 'nothing';
  }

  clear(): void {
    this.capturedWhite = false;
    this.game = gameWith([], [], 'black');
  }

  private place(color: Color, square: string): Use {
    const after = this.without(square, color);
    if (after.whyIllegal(square) !== null) return 'suicide';
    after.play(square);
    const enemies = (game: BlockGoGame): number => game.pieces(otherColor(color)).length;
    this.capturedWhite = color === 'black' && enemies(after) < enemies(this.game);
    this.game = after;
    this.blocksPlaced++;
    return 'placed';
  }

  private without(square: string, turn: Color): BlockGoGame {
    const others = (color: Color): string[] =>
      this.game.pieces(color).filter((name) => name !== square);
    return gameWith(others('black'), others('white'), turn);
  }
}
