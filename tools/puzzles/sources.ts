import { COLORS, EMPTY, otherSide, type Side } from '../../src/core/color.js';
import { PASS } from '../../src/core/position.js';
import type { Random } from '../../src/core/random.js';
import { best } from '../../src/puzzles/proof/opponent.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { Grid } from '../../src/games/grid/grid.js';
import { createGame, type Game } from '../../src/games/registry.js';
import { loadGoNetwork, selfPlay } from '../support/go-fights.js';

/** A position that may hold a puzzle, with the game's first player to move. */
export interface Layout {
  readonly size: number;
  readonly black: string;
  readonly white: string;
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

const WINDOW = 7;
/** Stones further than this from the chain at stake are left out. */
const REACH = 2;
const network = await loadGoNetwork();

/** The stones round `chain`, in the window that starts at the nearest corner, unless they fill it. */
function windowOn({ grid, board, turn }: GoPosition, chain: number): Layout[] {
  const window = Grid.of(WINDOW, WINDOW);
  const stones = board.stonesOf(chain);
  const isNear = (point: number): boolean =>
    board.cells[point] !== EMPTY && stones.some((stone) => grid.distance(stone, point) <= REACH);
  const near = Array.from(grid.points).filter(isNear);
  const [left, bottom] = [grid.xOf(chain), grid.yOf(chain)].map((line) =>
    line < grid.width / 2 ? 0 : grid.width - WINDOW,
  );
  const fits = (line: number, first: number): boolean =>
    line - first >= Number(first > 0) && line - first < WINDOW - Number(first === 0);
  if (!near.every((point) => fits(grid.xOf(point), left) && fits(grid.yOf(point), bottom)))
    return [];
  const of = (side: Side): string =>
    near
      .filter((point) => board.cells[point] === side)
      .map(
        (point) => window.names[window.pointAt(grid.xOf(point) - left, grid.yOf(point) - bottom)],
      )
      .join(' ');
  return [{ size: WINDOW, black: of(turn), white: of(otherSide(turn)) }];
}

/** The moments of a game at which the last stone played, near a corner, has two liberties. */
export const goFight: Source = (random) => {
  const layouts: Layout[] = [];
  for (const position of selfPlay(network, random)) {
    const { board, lastMove } = position;
    const isChased =
      lastMove > PASS && board.libertyCount(lastMove) === 2 && board.groupSize(lastMove) <= 3;
    if (isChased) layouts.push(...windowOn(position, lastMove));
  }
  return layouts;
};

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
