import { BLACK, otherSide, WHITE, type Side } from '../../core/color.js';
import type { GridBoard } from '../grid/board.js';
import { handicapCompensation, type Counting, type RuleSet } from './rule-sets.js';
import { classifyPoints } from './territory.js';

/** One player's sum. A term that the way of counting leaves out is empty or 0. */
export interface Tally {
  /** The points surrounded, those under dead stones included. */
  readonly territory: string[];
  /** Living stones, under area counting. */
  readonly stones: string[];
  /** Stones captured and the opponent's dead stones, under territory counting. */
  readonly prisoners: number;
  readonly komi: number;
  /** White's extra points for the handicap stones, under area counting. */
  readonly compensation: number;
  readonly total: number;
}

export interface Count {
  readonly counting: Counting;
  readonly black: Tally;
  readonly white: Tally;
  /** The stones, eyes and shared liberties of every seki. */
  readonly seki: string[];
}

/** What a count reads of a position. */
interface Countable {
  readonly board: GridBoard;
  readonly rules: RuleSet;
  readonly komi: number;
  readonly handicap: number;
  readonly blackPrisoners: number;
  readonly whitePrisoners: number;
}

/** `dead` holds the points of whole groups. */
export function countPosition(
  position: Countable,
  dead: ReadonlySet<number>,
  counting: Counting,
): Count {
  const { board } = position;
  const { grid } = board;
  const { surroundedBy, areaOnly, seki } = classifyPoints(board, dead);
  const byArea = counting === 'area';
  const pointsWhere = (wanted: (point: number) => boolean): string[] =>
    Array.from(grid.points.filter(wanted), (point) => grid.names[point]);

  function tally(side: Side): Tally {
    const territory = pointsWhere((at) => surroundedBy[at] === side && (byArea || !areaOnly[at]));
    const stones = pointsWhere((at) => byArea && board.cells[at] === side && !dead.has(at));
    const captured = side === BLACK ? position.blackPrisoners : position.whitePrisoners;
    const deadEnemies = pointsWhere((at) => dead.has(at) && board.cells[at] === otherSide(side));
    const prisoners = byArea ? 0 : captured + deadEnemies.length;
    const komi = side === WHITE ? position.komi : 0;
    const compensation =
      side === WHITE && byArea ? handicapCompensation(position.rules, position.handicap) : 0;
    const total = territory.length + stones.length + prisoners + compensation + komi;
    return { territory, stones, prisoners, komi, compensation, total };
  }

  return {
    counting,
    black: tally(BLACK),
    white: tally(WHITE),
    seki: pointsWhere((point) => seki[point] === 1),
  };
}
