import type { GameName } from '../games/registry.js';
import { PROFILES } from './games/index.js';

export const GRADES = ['doubtful', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

const LEAST_SEVERITY: Readonly<Record<Grade, number>> = { doubtful: 1, mistake: 2, blunder: 4 };

export const GRADE_SIGNS: Readonly<Record<Grade, string>> = {
  doubtful: '?!',
  mistake: '?',
  blunder: '??',
};

/** What a move costs its player, next to the best one. */
export interface Cost {
  readonly points: number;
  /** The player's chance of winning, from 0 to 1, after the best move and after this one. */
  readonly chances: readonly [best: number, played: number];
}

/** A fall in the chance of winning that is a mistake however few the points. */
const DECISIVE_FALL = 0.4;

const fallOf = ({ chances: [best, played] }: Cost): number => Math.max(0, best - played);

/** The cost in steps of one doubtful move. */
export function severity(game: GameName, cost: Cost): number {
  const byPoints = cost.points / PROFILES[game].doubtfulPoints;
  const isDecisive = fallOf(cost) >= DECISIVE_FALL && PROFILES[game].gradesByChances;
  return isDecisive ? Math.max(LEAST_SEVERITY.mistake, byPoints) : byPoints;
}

export function gradeOf(game: GameName, cost: Cost): Grade | undefined {
  const steps = severity(game, cost);
  return GRADES.findLast((grade) => steps >= LEAST_SEVERITY[grade]);
}

/** A loss in whole points, never rounded up to a number that would earn a worse grade. */
export function roundedPoints(game: GameName, cost: Cost): number {
  const rounded = Math.round(cost.points);
  const isWorse = gradeOf(game, { ...cost, points: rounded }) !== gradeOf(game, cost);
  return isWorse ? rounded - 1 : rounded;
}

/** Points count for more while they still decide the game. */
export function importance(game: GameName, cost: Cost): number {
  return severity(game, cost) * (0.25 + fallOf(cost));
}

/** Otherwise it is the chance of winning that makes the move a mistake. */
export function isAboutPoints(game: GameName, { points }: Cost): boolean {
  return points >= PROFILES[game].doubtfulPoints;
}
