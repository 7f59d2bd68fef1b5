import { createHash } from 'node:crypto';
import type { Place } from '../../src/core/scene.js';
import { PositionView } from '../../src/games/position-view.js';
import { isLifeAndDeath } from '../../src/puzzles/proof/goal.js';
import { gameOf, goalOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import { opponentFor } from '../../src/puzzles/solver.js';

export async function solutionOf(puzzle: Puzzle): Promise<readonly string[]> {
  return (await opponentFor(gameOf(puzzle).position, goalOf(puzzle))).mainLine();
}

export function placesOf(puzzle: Puzzle, moves: readonly string[]): Place[] {
  const { position, kind } = gameOf(puzzle);
  return moves
    .filter((move) => move !== 'pass')
    .map((move) => kind.pieceFor(position, position.parseMove(move) as number));
}

export function withId(puzzle: Puzzle): Puzzle {
  const { game, goal, moves, size, black, white, marked } = puzzle;
  const digest = createHash('sha256').update(
    [game, goal, moves, size, black, white, marked].join(),
  );
  return { ...puzzle, id: digest.digest('hex').slice(0, 6) };
}

/** What surrounds the first move, however the board is turned. Two puzzles alike in this are twins. */
export function likeness(puzzle: Puzzle, line: readonly string[]): string {
  const view = PositionView.of(gameOf(puzzle).position);
  const [{ x, y }] = placesOf(puzzle, line.slice(0, 1));
  const { length } = view.scene.surface.columns;
  const reach = puzzle.game === 'go' && puzzle.moves === 1 ? [-1, 0, 1] : [-2, -1, 0, 1, 2];
  const contentAt = (dx: number, dy: number): string => {
    const place = { x: x + dx, y: y + dy, z: 0 };
    if (Math.min(place.x, place.y) < 0 || Math.max(place.x, place.y) >= length) return '#';
    const color = view.pieceAt(place)?.color[0] ?? '.';
    return isLifeAndDeath({ kind: puzzle.goal }) ? String(color === '.') : color;
  };
  const views = [1, -1].flatMap((sx) =>
    [1, -1].flatMap((sy) => [
      reach.flatMap((a) => reach.map((b) => contentAt(sx * a, sy * b))).join(''),
      reach.flatMap((a) => reach.map((b) => contentAt(sx * b, sy * a))).join(''),
    ]),
  );
  return `${puzzle.goal} ${views.sort()[0]}`;
}
