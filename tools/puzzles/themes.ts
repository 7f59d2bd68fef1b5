// Names the idea in the solution of a Go puzzle.
import { otherSide } from '../../src/core/color.js';
import { selfAtariSize } from '../../src/engine/go/shapes.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { gameOf, type Puzzle, type Theme } from '../../src/puzzles/puzzle.js';

function after(position: GoPosition, move: number): GoPosition {
  const next = position.clone();
  next.playAssumingLegal(move);
  return next;
}

/** If the move offers a single stone: what its player then takes by playing there again. */
function sacrificeOf(position: GoPosition, move: number): Theme | undefined {
  if (selfAtariSize(position.board, move, position.turn) !== 1) return undefined;
  const offered = after(position, move);
  if (offered.board.emptyCount >= position.board.emptyCount) return undefined;
  const [taking] = offered.board.libertiesOf(move);
  const { board } = after(offered, taking);
  return board.libertyCount(taking) === 1 && board.groupSize(taking) > 1 ? 'snapback' : 'throw-in';
}

function killingShape({ board, grid, turn }: GoPosition, move: number): Theme {
  const isOwn = (point: number): boolean => board.cells[point] === turn;
  const diagonals = [1, -1].flatMap((side) => [
    move + grid.stride + side,
    move - grid.stride + side,
  ]);
  const beside = board.grid.neighbours(move);
  if (beside.some(isOwn)) return 'kill';
  if (!diagonals.some(isOwn)) return 'placement';
  const bendsRound = beside.some((point) => board.cells[point] === otherSide(turn));
  const isFromWall = diagonals.some((point) => isOwn(point) && board.libertyCount(point) > 3);
  return beside.length < 4 && bendsRound && isFromWall ? 'hane' : 'kill';
}

function chaseOf(positions: readonly GoPosition[], line: readonly number[], target: number): Theme {
  const liberties = positions.map(({ board }) => board.libertyCount(target));
  const [{ board }] = positions;
  if (liberties[0] === 2 && !board.libertiesOf(target).includes(line[0])) return 'net';
  const runs = line.every(
    (move, ply) =>
      ply % 2 === 0 ||
      positions[ply + 1].board.heads[move] === positions[ply + 1].board.heads[target],
  );
  const isAlwaysAtari = liberties.every((count, ply) => ply % 2 === 0 || count <= 1);
  return line.length >= 5 && runs && isAlwaysAtari ? 'ladder' : 'capture';
}

export function themeOf(puzzle: Puzzle, solution: readonly string[]): Theme {
  const { game, goal, theme, marked } = puzzle;
  if (game !== 'go' || theme !== goal || !['kill', 'live', 'capture'].includes(goal)) return theme;
  const positions = [gameOf(puzzle).position as GoPosition];
  const line = solution.map((move) => positions[0].parseMove(move) as number);
  for (const move of line) positions.push(after(positions[positions.length - 1], move));
  const sacrifices = line.map((move, ply) => ply % 2 === 0 && sacrificeOf(positions[ply], move));
  if (sacrifices.slice(0, 3).includes('snapback')) return 'snapback';
  if (sacrifices[0]) return sacrifices[0];
  if (goal === 'capture') return chaseOf(positions, line, positions[0].parseMove(marked) as number);
  return goal === 'kill' ? killingShape(positions[0], line[0]) : 'live';
}
