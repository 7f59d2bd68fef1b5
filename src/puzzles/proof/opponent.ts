import { otherSide } from '../../core/color.js';
import { legalMovesOf, PASS, type Position } from '../../core/position.js';
import type { Piece } from '../../core/scene.js';
import { PositionView } from '../../games/position-view.js';
import { kindOf } from '../../games/registry.js';
import type { Goal, Opponent, Reply } from './goal.js';
import { objectiveOf } from './objective.js';
import { ProofSearch } from './search.js';

/** A moment of a puzzle: the position, and how many moves the seeker has left. */
export interface PuzzleState {
  readonly position: Position;
  readonly left: number;
}

/** Some moves, and where they lead. */
export interface Line {
  readonly line: readonly string[];
  readonly after: PuzzleState;
}

export type Answer = Line & Reply;

/** For the goals that have a number of moves. It judges any move by trying every answer. */
export class PuzzleOpponent implements Opponent {
  readonly start: PuzzleState;
  readonly search: ProofSearch;

  constructor(
    position: Position,
    readonly goal: Goal,
    private readonly budget?: number,
  ) {
    this.start = { position, left: goal.moves };
    this.search = new ProofSearch(objectiveOf(position, goal), budget);
  }

  reply(moves: readonly string[]): Reply {
    const last = this.start.position.parseMove(moves[moves.length - 1]) as number;
    const { outcome, line } = this.answer(this.stateAfter(moves.slice(0, -1)), last);
    return { outcome, line };
  }

  rightAfter(moves: readonly string[]): string[] {
    const state = this.stateAfter(moves);
    return this.rightMoves(state).map((move) => state.position.formatMove(move));
  }

  mainLine(): readonly string[] {
    return this.solution().line;
  }

  /** The moves with which the player to move gets their way, until there are `enough`. */
  rightMoves(state: PuzzleState, enough = Infinity): number[] {
    const right: number[] = [];
    for (const move of this.moves(state)) {
      if (right.length < enough && !this.moverWins(this.after(state, move))) right.push(move);
    }
    return right;
  }

  answer(state: PuzzleState, move: number): Answer {
    const after = this.after(state, move);
    if (this.moverWins(after)) return { outcome: 'wrong', ...this.refutation(after) };
    const reply = this.resistance(after);
    if (reply === undefined) return { outcome: 'solved', line: [], after };
    const next = this.after(after, reply);
    const line = [after.position.formatMove(reply)];
    return { outcome: this.isDecided(next) ? 'solved' : 'right', line, after: next };
  }

  /** The winner's best moves and the loser's best tries, until the matter is plain. */
  solution(from: PuzzleState = this.start): Line {
    const line: string[] = [];
    let after = from;
    for (let move = this.bestMove(after); move !== undefined;) {
      line.push(after.position.formatMove(move));
      after = this.after(after, move);
      if (line.length % 2 === 1) move = this.resistance(after);
      else move = this.isDecided(after) ? undefined : this.bestMove(after);
    }
    return { line, after };
  }

  moves({ position }: PuzzleState): number[] {
    return legalMovesOf(position);
  }

  after(state: PuzzleState, move: number): PuzzleState {
    const position = state.position.clone();
    position.playAssumingLegal(move);
    return { position, left: Math.max(0, state.left - (this.isSeeking(state) ? 1 : 0)) };
  }

  private stateAfter(moves: readonly string[]): PuzzleState {
    const parsed = moves.map((move) => this.start.position.parseMove(move) as number);
    return parsed.reduce((state, move) => this.after(state, move), this.start);
  }

  private isSeeking({ position }: PuzzleState): boolean {
    return position.turn === this.search.objective.seeker;
  }

  private moverWins(state: PuzzleState): boolean {
    return this.search.seekerWins(state.position, state.left) === this.isSeeking(state);
  }

  private isDecided({ position, left }: PuzzleState): boolean {
    return position.isOver() || this.search.objective.outcome(position, left) !== null;
  }

  private movesNeeded({ position, left }: PuzzleState): number {
    let needed = 0;
    while (needed < left && !this.search.seekerWins(position, needed)) needed++;
    return needed;
  }

  private refutation(state: PuzzleState): Line {
    const { position, left } = state;
    // Outlasting the learner's moves is not enough: the opponent must show a win of their own.
    if (this.goal.kind === 'win')
      return new PuzzleOpponent(position, this.goal, this.budget).solution();
    return this.search.objective.outcome(position, left)
      ? { line: [], after: state }
      : this.solution(state);
  }

  private bestMove(state: PuzzleState): number | undefined {
    const moves = this.byNaturalness(state);
    const winsWith = (left: number): number | undefined =>
      moves.find((move) => !this.moverWins(this.after({ ...state, left }, move)));
    if (this.isSeeking(state)) return winsWith(this.movesNeeded(state));
    // Shows a defence that really holds before one that only outlasts the count of moves.
    return winsWith(this.goal.moves) ?? winsWith(state.left);
  }

  /** The loser's best try, or nothing once the matter is plain. */
  private resistance(state: PuzzleState): number | undefined {
    if (this.isDecided(state)) return undefined;
    const moves = this.byNaturalness(state);
    if (this.isSeeking(state)) {
      return moves.find((move) => move !== PASS && this.threatens(state, move));
    }
    return best(moves, (move) => this.movesNeeded(this.after(state, move)));
  }

  /** Whether the move would win if it went unanswered. */
  private threatens(state: PuzzleState, move: number): boolean {
    const ignored = this.after(state, move);
    ignored.position.turn = otherSide(ignored.position.turn);
    return this.moverWins(ignored);
  }

  /** As a person would think of them: captures, then breathing room, then nearness to the fight. */
  byNaturalness(state: PuzzleState): number[] {
    const appeal = new Map(this.moves(state).map((move) => [move, this.appeal(state, move)]));
    return [...appeal].sort((a, b) => b[1] - a[1]).map(([move]) => move);
  }

  private appeal(state: PuzzleState, move: number): number {
    if (move === PASS) return -Infinity;
    const { marked } = this.search.objective;
    const piece = kindOf(state.position).pieceFor(state.position, move);
    const [before, after] = [state, this.after(state, move)].map(({ position }) =>
      PositionView.of(position),
    );
    const captured = before.scene.pieces.length + 1 - after.scene.pieces.length;
    if (marked.length === 0) return 100 * captured + piece.width * piece.height;
    const room = after.groupAt(marked[0])?.liberties.length ?? 0;
    const distances = marked.map((each) => distance(each, piece));
    const forOwner = marked[0].color === piece.color ? 1 : -1;
    return 100 * captured + 10 * forOwner * room - distances.reduce((sum, each) => sum + each);
  }
}

function distance(a: Piece, b: Piece): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The first of those that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
