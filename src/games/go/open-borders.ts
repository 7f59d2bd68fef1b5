import { COLORS, type Color } from '../../core/color.js';
import type { Place } from '../../core/scene.js';
import type { GoGame } from './game.js';

/** A neutral point this much nearer to one colour would be that colour's, were the border closed. */
const CLEARLY_NEARER = 2;

/** Steps from `color`'s living stones to each neutral point that it reaches. */
function distances(game: GoGame, stones: string[], neutral: Set<number>): Map<number, number> {
  const { grid } = game.position;
  const found = new Map(stones.map((name) => [grid.parsePoint(name) as number, 0]));
  for (const [point, distance] of found) {
    for (const step of grid.steps) {
      if (neutral.has(point + step) && !found.has(point + step))
        found.set(point + step, distance + 1);
    }
  }
  return found;
}

/** The gaps through which someone's would-be territory still touches the opponent. */
export function openBorders(game: GoGame, dead: readonly string[]): Place[] {
  const { grid } = game.position;
  const count = game.count({ dead, counting: 'area' });
  const owned = (color: Color): string[] => [...count[color].stones, ...count[color].territory];
  const settled = new Set([...COLORS.flatMap(owned), ...count.seki]);
  const neutral = new Set(grid.points.filter((point) => !settled.has(grid.names[point])));
  const [black, white] = COLORS.map((color) => distances(game, count[color].stones, neutral));
  const lean = (point: number): number =>
    Math.abs((black.get(point) ?? 0) - (white.get(point) ?? 0));

  const undecided = new Set([...neutral].filter((point) => lean(point) >= CLEARLY_NEARER));
  if (undecided.size < 2) return [];
  const isGap = (point: number): boolean =>
    !undecided.has(point) && grid.steps.some((step) => undecided.has(point + step));
  return [...neutral].filter(isGap).map((point) => grid.placeOf(point));
}
