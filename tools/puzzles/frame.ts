import type { Crop } from '../../src/core/scene.js';
import { isLifeAndDeath } from '../../src/puzzles/proof/goal.js';
import { listOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import { explore } from './explore.js';
import { placesOf } from './identity.js';

/** A tighter picture would point at the answer. */
const FEWEST_LINES = 5;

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
  // A wall reaches the edge, so all play lies within it.
  const moves = isLifeAndDeath({ kind: puzzle.goal })
    ? []
    : placesOf(puzzle, [...explore(puzzle).played]);
  const last = puzzle.size - 1;
  const [[left, right], [bottom, top]] = (['x', 'y'] as const).map((axis) => {
    const near = stones.flatMap((place) => [place[axis] - 1, place[axis] + 1]);
    return spanOf([...near, ...moves.map((place) => place[axis])], last);
  });
  return right - left === last && top - bottom === last ? undefined : { left, bottom, right, top };
}

/** As it is shown. In BlockGo and Margo the whole of a small board matters. */
export function framed(puzzle: Puzzle): Puzzle {
  return puzzle.game === 'go' ? { ...puzzle, crop: cropOf(puzzle) } : puzzle;
}
