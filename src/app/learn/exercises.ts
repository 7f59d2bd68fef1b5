import { otherColor, type Color } from '../../core/color.js';
import { placeName } from '../../core/places.js';
import type { Place } from '../../core/scene.js';
import type { BlockGoGame } from '../../games/blockgo/game.js';
import { PositionView } from '../../games/position-view.js';
import type { Match } from '../../match/match.js';
import type { Session } from '../../match/session.js';
import { afterMove, matchFrom, ShownMatch } from './shown-match.js';

export const BADGES = ['capture', 'boo', 'dead-end'] as const;
export const TOOLS = ['black', 'white', 'eraser'] as const;

export type Badge = (typeof BADGES)[number];
export type Tool = (typeof TOOLS)[number];

/** What a use of a tool came to. */
export type Use = 'placed' | 'erased' | 'nothing' | 'occupied' | 'suicide';

/** Its squares are large enough for a small finger on a phone. */
const SIZE = 7;

function matchWith(black: readonly string[], white: readonly string[], turn: Color): Match {
  const blocks = [{ shape: [1, 1], count: SIZE * SIZE }] as const;
  return matchFrom({ game: 'blockgo', size: SIZE, blocks, setup: { black, white, turn } });
}

/** BlockGo's three exercises: 1-square blocks of both colours, placed in any order. */
export class FreeBoard extends ShownMatch {
  readonly players: Session['players'] = [{ kind: 'here' }, { kind: 'here' }];
  private capturedWhite = false;

  constructor() {
    super(matchWith([], [], 'black'));
  }

  get game(): BlockGoGame {
    return this.match.game as BlockGoGame;
  }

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

  /** Every block is placed through `use`: there are no turns to take. */
  act(): void {}

  use(tool: Tool, place: Place): Use {
    const reading = PositionView.of(this.game.position);
    const square = placeName(reading.scene.surface, place);
    const isTaken = reading.pieceAt(place) !== undefined;
    this.capturedWhite = false;
    if (tool !== 'eraser') return isTaken ? 'occupied' : this.place(tool, square);
    if (isTaken) this.show(this.without(square, 'black'));
    return isTaken ? 'erased' : 'nothing';
  }

  clear(): void {
    this.capturedWhite = false;
    this.show(matchWith([], [], 'black'));
  }

  private place(color: Color, square: string): Use {
    const before = this.without(square, color);
    if (before.game.whyIllegal(square) !== null) return 'suicide';
    // Shown first, so that the board hears of the block as a move, with its sound and captures.
    this.show(before);
    const after = afterMove(before, square);
    const enemies = ({ game }: Match): number => game.pieces(otherColor(color)).length;
    this.capturedWhite = color === 'black' && enemies(after) < enemies(before);
    this.show(after);
    return 'placed';
  }

  private without(square: string, turn: Color): Match {
    const others = (color: Color): string[] =>
      this.game.pieces(color).filter((name) => name !== square);
    return matchWith(others('black'), others('white'), turn);
  }
}
