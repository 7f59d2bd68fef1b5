import { createHash } from 'node:crypto';
import { gameOf, listOf, type Puzzle } from '../../src/app/puzzles/puzzle.js';
import type { Crop, Place } from '../../src/core/scene.js';
import { Reading } from '../../src/games/reading.js';

function placesOf(puzzle: Puzzle, moves: readonly string[]): Place[] {
  const { position, kind } = gameOf(puzzle);
  return moves
    .filter((move) => move !== 'pass')
    .map((move) => kind.pieceFor(position, position.parseMove(move) as number));
}

/** Every stone and every move of any answer, with a line to spare. Only Go is cropped. */
function cropFor(puzzle: Puzzle, played: readonly string[]): Crop | undefined {
  if (puzzle.game !== 'go') return undefined;
  const stones = placesOf(puzzle, listOf(`${puzzle.black} ${puzzle.white}`));
  const moves = placesOf(puzzle, played);
  const last = puzzle.size - 1;
  const span = (axis: 'x' | 'y'): [number, number] => {
    const lines = [
      ...stones.flatMap((place) => [place[axis] - 1, place[axis] + 1]),
      ...moves.map((place) => place[axis]),
    ];
    const [low, high] = [Math.min(...lines), Math.max(...lines)];
    // An edge that is one line out of sight would matter, so it is shown.
    return [low <= 1 ? 0 : low, high >= last - 1 ? last : high];
  };
  const [[left, right], [bottom, top]] = [span('x'), span('y')];
  const isWhole = right - left === last && top - bottom === last;
  return isWhole ? undefined : { left, bottom, right, top };
}

export function finished(puzzle: Puzzle, played: readonly string[]): Puzzle {
  const { game, goal, moves, size, black, white, marked } = puzzle;
  const digest = createHash('sha256').update([game, goal, moves, size, black, white, marked].join());
  return { ...puzzle, id: digest.digest('hex').slice(0, 6), crop: cropFor(puzzle, played) };
}

/** What surrounds the first move, however the board is turned. Two puzzles alike in this are twins. */
export function likeness(puzzle: Puzzle, line: readonly string[]): string {
  const reading = Reading.of(gameOf(puzzle).position);
  const [{ x, y }] = placesOf(puzzle, line.slice(0, 1));
  const { length } = reading.scene.surface.columns;
  const reach = puzzle.game === 'go' && !puzzle.area ? [-1, 0, 1] : [-2, -1, 0, 1, 2];
  const contentAt = (dx: number, dy: number): string => {
    const place = { x: x + dx, y: y + dy, z: 0 };
    if (Math.min(place.x, place.y) < 0 || Math.max(place.x, place.y) >= length) return '#';
    const color = reading.pieceAt(place)?.color[0] ?? '.';
    return puzzle.area ? String(color === '.') : color;
  };
  const views = [1, -1].flatMap((sx) =>
    [1, -1].flatMap((sy) => [
      reach.flatMap((a) => reach.map((b) => contentAt(sx * a, sy * b))).join(''),
      reach.flatMap((a) => reach.map((b) => contentAt(sx * b, sy * a))).join(''),
    ]),
  );
  return `${puzzle.goal} ${views.sort()[0]}`;
}
