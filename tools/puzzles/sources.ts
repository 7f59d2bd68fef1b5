import { BLACK, COLORS, EMPTY, otherSide, WHITE, type Side } from '../../src/core/color.js';
import type { Random } from '../../src/core/random.js';
import { best } from '../../src/puzzles/proof/opponent.js';
import { GridBoard } from '../../src/games/grid/board.js';
import { Grid } from '../../src/games/grid/grid.js';
import { createGame, type Game } from '../../src/games/registry.js';

/** A position that may hold a puzzle, with the game's first player to move. */
export interface Layout {
  readonly size: number;
  readonly black: string;
  readonly white: string;
  readonly area?: string;
}

/** Draws some related positions: at most one of them becomes a puzzle. */
export type Source = (random: Random) => Layout[];

/** Exchanges the colours if need be, so that the first player is to move. */
function layoutOf(game: Game, size: number): Layout {
  const [black, white] = COLORS.map((color) => game.pieces(color).join(' '));
  return game.turn === game.options.setup.turn
    ? { size, black, white }
    : { size, black: white, white: black };
}

function around(grid: Grid, point: number): number[] {
  const { stride } = grid;
  const ring = [1, stride - 1, stride, stride + 1].flatMap((step) => [point + step, point - step]);
  return ring.filter((each) => grid.names[each]);
}

/** A close fight in Go: each stone touches an earlier one, and none walks into atari. */
export const goFight: Source = (random) => {
  const size = 7;
  const game = createGame({ game: 'go', size });
  const { grid } = game.position;
  const placed = [random.pick(grid.points)];
  game.play(grid.names[placed[0]]);
  for (let tries = 12 + random.below(40); tries > 0; tries--) {
    const point = random.pick(placed) + random.pick(grid.steps);
    if (game.position.whyIllegal(point) !== null) continue;
    game.play(grid.names[point]);
    if (game.position.board.libertyCount(point) > 1 || random.below(8) === 0) placed.push(point);
    else game.undo();
  }
  return [layoutOf(game, size)];
};

/** A patch of `count` points that grows from the first line, in the corner or along the side. */
function eyeSpace(random: Random, grid: Grid, count: number): Set<number> {
  const space = new Set([grid.pointAt(random.pick([0, 0, 1, 4]), 0)]);
  while (space.size < count) {
    const point = random.pick([...space]) + random.pick(grid.steps);
    if (grid.names[point] && grid.yOf(point) < 2 && grid.xOf(point) < 7) space.add(point);
  }
  return space;
}

/** A Go group of `owner` round a small eye space, with a flaw or two, inside a solid wall. */
export function walledGroup(owner: Side, fewest: number, most: number): Source {
  const size = 9;
  const grid = Grid.of(size, size);
  const ringOf = (inner: Set<number>): number[] =>
    [...new Set([...inner].flatMap((at) => around(grid, at)))].filter((at) => !inner.has(at));
  return (random) => {
    const space = eyeSpace(random, grid, fewest + random.below(most - fewest + 1));
    const fence = ringOf(space);
    const area = new Set([...space, ...fence]);
    const board = new GridBoard(grid);
    const wall = ringOf(area);
    for (const point of wall) board.add(point, otherSide(owner));
    for (const point of fence) board.add(point, owner);
    for (let flaws = random.below(4); flaws > 0; flaws--) {
      board.set(random.pick(fence), random.pick([EMPTY, EMPTY, otherSide(owner)] as const));
    }
    if (random.below(3) === 0) board.set(random.pick([...space]), otherSide(owner));
    const stones = [...grid.points].filter((point) => board.cells[point] !== EMPTY);
    if (stones.some((point) => board.libertyCount(point) === 0)) return [];
    if (wall.some((point) => board.libertyCount(point) < 8)) return [];
    const names = (points: number[]): string => points.map((at) => grid.names[at]).join(' ');
    const stonesOf = (side: Side): string => names(stones.filter((at) => board.cells[at] === side));
    const inside = names([...area].sort((a, b) => a - b));
    return [{ size, black: stonesOf(BLACK), white: stonesOf(WHITE), area: inside }];
  };
}

const LONGEST_GAME = 60;

/** The moments of a casual game, latest first, that offer between `fewest` and `most` moves. */
export function casualGame(
  game: 'blockgo' | 'margo',
  size: number,
  [fewest, most]: readonly [number, number],
): Source {
  return (random) => {
    const played = createGame({ game, size });
    const layouts: Layout[] = [];
    for (let ply = 0; ply < LONGEST_GAME && played.phase === 'playing'; ply++) {
      const moves = played.legalMoves();
      if (moves.length >= fewest && moves.length <= most) layouts.push(layoutOf(played, size));
      played.play(casualMove(played, moves, random));
    }
    return layouts.reverse();
  };
}

/** The largest or highest of a few moves picked at random, as a beginner would play. */
function casualMove({ position, kind }: Game, moves: string[], random: Random): string {
  const middle = (kind.surface(position).columns.length - 1) / 2;
  if (moves.length === 1) return moves[0];
  const few = [random.pick(moves), random.pick(moves), random.pick(moves)];
  const weight = (move: string): number => {
    const { x, y, z, width, height } = kind.pieceFor(position, position.parseMove(move) as number);
    return width * height + z - (Math.abs(x - middle) + Math.abs(y - middle)) / 10;
  };
  return best(few, weight) ?? few[0];
}
