import { colorOf, otherSide, sideOf, type Side } from '../../core/color.js';
import type { Position } from '../../core/position.js';
import type { Piece } from '../../core/scene.js';
import { kindOf } from '../../games/registry.js';
import { probeOf } from '../games.js';
import type { Goal } from './goal.js';

/** A goal as the search sees it: the seeker must bring something about, and the other prevent it. */
export interface Objective {
  readonly seeker: Side;
  readonly marked: readonly Piece[];
  /** Whether the seeker has won (true) or cannot (false) with `left` moves; else `null`. */
  outcome(position: Position, left: number): boolean | null;
  urgent(position: Position): readonly number[];
  /** Whether every move of the seeker but the urgent ones is certainly too slow. */
  hasNoMoveToSpare(position: Position, left: number): boolean;
}

type Outcome = Objective['outcome'];

function markedPieces(start: Position, { marked }: Goal): Piece[] {
  const pieces = kindOf(start).pieces(start);
  return marked.map((name) => {
    const piece = pieces.find((each) => each.name === name);
    if (!piece) throw new Error(`The goal marks ${name}, which is not on the board.`);
    return piece;
  });
}

function outcomeOf(start: Position, { kind }: Goal, marked: readonly Piece[]): Outcome {
  if (kind === 'win') {
    const learner = colorOf(start.turn);
    return (position) => (position.isOver() ? position.winner() === learner : null);
  }
  const probe = probeOf(start);
  const [first, second = first] = marked.map((piece) => probe.cellOf(start, piece));
  const owner = sideOf(marked[0].color);
  const stands = (position: Position): boolean =>
    probe.sideAt(position, first) === owner && probe.sideAt(position, second) === owner;
  if (kind === 'cut') return (at) => !(stands(at) && probe.joined(at, first, second)) || null;
  if (kind === 'connect') return (at) => stands(at) && (probe.joined(at, first, second) || null);
  return (at, left) => !stands(at) || (probe.outlasts?.(at, first, left) ? false : null);
}

export function objectiveOf(start: Position, goal: Goal): Objective {
  const probe = probeOf(start);
  const marked = markedPieces(start, goal);
  const outcome = outcomeOf(start, goal, marked);
  const atStake = marked.length === 1 ? probe.cellOf(start, marked[0]) : null;
  const seeker = goal.kind === 'escape' ? otherSide(start.turn) : start.turn;
  // A game can still end well on the reply to the seeker's last move.
  const isSpent = ({ turn }: Position, left: number): boolean =>
    left === 0 && (goal.kind !== 'win' || turn === seeker);
  return {
    seeker,
    marked,
    outcome: (position, left) =>
      outcome(position, left) ?? (isSpent(position, left) ? false : null),
    urgent: (position) => (atStake !== null && probe.urgent?.(position, atStake)) || [],
    hasNoMoveToSpare: (position, left) =>
      atStake !== null && (probe.outlasts?.(position, atStake, left - 1) ?? false),
  };
}
