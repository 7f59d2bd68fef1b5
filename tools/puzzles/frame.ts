import type { Crop } from '../../src/core/scene.js';
import { Grid } from '../../src/games/grid/grid.js';
import { listOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import { explore } from './explore.js';
import { placesOf } from './identity.js';

/** A tighter picture would point at the answer. */
const FEWEST_LINES = 5;

/** Walled groups are all made at the lower left; this sends each to a corner of its own. */
function mirrored(puzzle: Puzzle): Puzzle {
  const grid = Grid.of(puzzle.size, puzzle.size);
  const way = Number.parseInt(puzzle.id, 16);
  const flip = (line: number, bit: number): number => (way & bit ? puzzle.size - 1 - line : line);
  const moved = (names?: string): string =>
    placesOf(puzzle, listOf(names))
      .map(({ x, y }) => grid.names[grid.pointAt(flip(x, 1), flip(y, 2))])
      .join(' ');
  const [black, white, marked, area] = [puzzle.black, puzzle.white, puzzle.marked, puzzle.area].map(
    moved,
  );
  return { ...puzzle, black, white, marked, area };
}

function spanOf(lines: readonly number[], last: number): [number, number] {
  let [low, high] = [Math.max(0, Math.min(...lines)), Math.min(last, Math.max(...lines))];
  while (high - low + 1 < FEWEST_LINES) {
    if (low > 0) low--;
    else high++;
  }
  // An edge that is one line out of sight would matter, so it is shown.
  return [low <= 1 ? 0 : low, high >= last - 1 ? last : high];
}

/** Every stone with a line to spare, and every move of any answer. */
function cropOf(puzzle: Puzzle): Crop | undefined {
  const stones = placesOf(puzzle, listOf(`${puzzle.black} ${puzzle.white}`));
  const moves = placesOf(puzzle, [...explore(puzzle).played]);
  const last = puzzle.size - 1;
  const [[left, right], [bottom, top]] = (['x', 'y'] as const).map((axis) => {
    const near = stones.flatMap((place) => [place[axis] - 1, place[axis] + 1]);
    return spanOf([...near, ...moves.map((place) => place[axis])], last);
  });
  return right - left === last && top - bottom === last ? undefined : { left, bottom, right, top };
}

/** As it is shown. In BlockGo and Margo the whole of a small board matters. */
export function framed(puzzle: Puzzle): Puzzle {
  if (puzzle.game !== 'go') return puzzle;
  const placed = puzzle.area ? mirrored(puzzle) : puzzle;
  return { ...placed, crop: cropOf(placed) };
}
