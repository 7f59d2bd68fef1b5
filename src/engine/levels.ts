import { PASS, type Position } from '../core/position.js';
import type { Random } from '../core/random.js';
import type { GameKnowledge, RootMove } from './knowledge.js';
import type { Level } from './types.js';

export const TOP_LEVEL = 20;

/**
 * A level's settings grow along one scale of skill, from 1 to 20. A step on it is worth much in one game and
 * little in another, so each game says where its levels stand. Below 1 it leans to the poorer
 * moves, as a beginner must in a game where random moves do well.
 */
const TOP_SKILL = 20;
/** Up to this skill a move is chosen by eye. Within the next step, reading becomes a habit. */
const LAST_UNREAD_SKILL = 6;
const FEWEST_VISITS = 6;
const MOST_BREADTH = 40;
/** The power of the priors at which chance no longer brings up a poor move. */
const FULL_FOCUS = 2;
/** How much less likely, as a logarithm, level 1 is to notice a move for each step from the last. */
const BEGINNER_LOCALITY = 0.7;
const FARTHEST_NOTICED = 6;
/** How strongly level 1 overlooks the moves that stand out to a trained eye, and who no longer does. */
const BEGINNER_BLINDNESS = 2;
const FIRST_SEEING_SKILL = 6;
/** Against a move that even a beginner would find strange. */
const ODDNESS = 4;

/**
 * How a level thinks. A weak one is a beginner, not an expert who blunders: it notices few moves,
 * mostly near the last one, has only a vague feeling for which are good, misses the vital point,
 * and reads little.
 */
export interface LevelSettings {
  readonly visits: number;
  /** How many first moves it considers, on average. */
  readonly breadth: number;
  /** The power to which priors are raised when it looks for those moves; 0 would ignore them. */
  readonly focus: number;
  readonly locality: number;
  readonly blindness: number;
}

function between(least: number, most: number, share: number): number {
  return least * (most / least) ** share;
}

/** `null` for full strength. */
export function settingsOfLevel(level: Level, knowledge: GameKnowledge): LevelSettings | null {
  if (level === 'max') return null;
  const skill = knowledge.skills[level - 1];
  const growth = (skill - 1) / (TOP_SKILL - 1);
  const reading = Math.max(0, skill - LAST_UNREAD_SKILL);
  const readingShare = Math.max(0, reading - 1) / (TOP_SKILL - LAST_UNREAD_SKILL - 1);
  return {
    visits: reading > 0 ? Math.round(between(FEWEST_VISITS, knowledge.topVisits, readingShare)) : 1,
    breadth: reading < 1 ? 1 + reading : between(2, MOST_BREADTH, readingShare),
    focus: FULL_FOCUS * growth,
    blindness: BEGINNER_BLINDNESS * Math.max(0, 1 - (skill - 1) / (FIRST_SEEING_SKILL - 1)) ** 2,
    locality: BEGINNER_LOCALITY * Math.max(0, 1 - 2 * growth),
  };
}

/** The moves in the order in which a player with these settings happens to notice them. */
export function inOrderNoticed(
  rootMoves: readonly RootMove[],
  position: Position,
  knowledge: GameKnowledge,
  { focus, locality, blindness }: LevelSettings,
  random: Random,
): RootMove[] {
  const { lastMove } = position;
  const appeal = ({ move, prior }: RootMove): number => {
    // Anyone can see that a game is over, and nobody passes by accident.
    if (move === PASS) return prior > 0.5 ? Number.MAX_VALUE : -Number.MAX_VALUE;
    const steps = lastMove > PASS ? knowledge.distance(position, lastMove, move) : 0;
    // Sorting with Gumbel noise draws without replacement, each in proportion to its weight.
    const noise = random.gumbel();
    const merit = Math.log(prior * rootMoves.length + 1e-9);
    const feeling = focus * merit - blindness * Math.max(0, merit);
    const oddness = knowledge.looksOdd?.(position, move) ? ODDNESS : 0;
    return feeling - oddness - locality * Math.min(steps, FARTHEST_NOTICED) + noise;
  };
  return rootMoves
    .map((rootMove) => ({ rootMove, appeal: appeal(rootMove) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ rootMove }) => rootMove);
}
