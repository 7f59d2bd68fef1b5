import { otherSide } from '../../../core/color.js';
import { PASS, type Position } from '../../../core/position.js';
import type { Piece } from '../../../core/scene.js';
import { Reading } from '../../../games/reading.js';
import { kindOf } from '../../../games/registry.js';
import { contestOf } from './contest.js';
import { isLifeAndDeath, type Goal } from './goal.js';
import { Search } from './search.js';

/** A moment of a puzzle: the position, and how many moves the seeker has left. */
export interface Stand {
  readonly position: Position;
  readonly left: number;
}

/** Some moves, and where they lead. */
export interface Line {
  readonly line: readonly string[];
  readonly after: Stand;
}

/** Its line follows the learner's move: the opponent's reply, or a wrong move's refutation. */
export interface Answer extends Line {
  /** `right`: so far so good, and it is the learner's turn again after `line`. */
  readonly outcome: 'right' | 'solved' | 'wrong';
}

/** Plays the opponent in a puzzle, and judges any move of the learner by searching. */
export class Duel {
  readonly start: Stand;
  readonly search: Search;

  constructor(
    position: Position,
    readonly goal: Goal,
    private readonly budget?: number,
  ) {
    this.start = { position, left: goal.moves };
    this.search = new Search(contestOf(position, goal), budget);
  }

  /** The moves with which the player to move gets their way, until there are `enough`. */
  rightMoves(stand: Stand, enough = Infinity): number[] {
    const right: number[] = [];
    for (const move of this.moves(stand)) {
      if (right.length < enough && !this.moverWins(this.after(stand, move))) right.push(move);
    }
    return right;
  }

  answer(stand: Stand, move: number): Answer {
    const after = this.after(stand, move);
    if (this.moverWins(after)) return { outcome: 'wrong', ...this.refutation(after) };
    const reply = this.resistance(after);
    if (reply === undefined) return { outcome: 'solved', line: [], after };
    const next = this.after(after, reply);
    const line = [after.position.formatMove(reply)];
    return { outcome: this.isDecided(next) ? 'solved' : 'right', line, after: next };
  }

  /** The winner's best moves and the loser's best tries, until the matter is plain. */
  solution(from: Stand = this.start): Line {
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

  moves({ position }: Stand): number[] {
    const listed = new Int32Array(position.moveLimit);
    return [...listed.subarray(0, position.listMoves(listed))].filter(this.search.contest.allows);
  }

  after(stand: Stand, move: number): Stand {
    const position = stand.position.clone();
    position.playAssumingLegal(move);
    return { position, left: Math.max(0, stand.left - (this.isSeeking(stand) ? 1 : 0)) };
  }

  private isSeeking({ position }: Stand): boolean {
    return position.turn === this.search.contest.seeker;
  }

  private moverWins(stand: Stand): boolean {
    return this.search.seekerWins(stand.position, stand.left) === this.isSeeking(stand);
  }

  private isDecided({ position, left }: Stand): boolean {
    return position.isOver() || this.search.contest.verdict(position, left) !== null;
  }

  private movesNeeded({ position, left }: Stand): number {
    let needed = 0;
    while (needed < left && !this.search.seekerWins(position, needed)) needed++;
    return needed;
  }

  private refutation(stand: Stand): Line {
    const { position, left } = stand;
    // Outlasting the learner's moves is not enough: the opponent must show a win of their own.
    if (this.goal.kind === 'win') return new Duel(position, this.goal, this.budget).solution();
    return this.search.contest.verdict(position, left)
      ? { line: [], after: stand }
      : this.solution(stand);
  }

  private bestMove(stand: Stand): number | undefined {
    const moves = this.byNaturalness(stand);
    const winsWith = (left: number): number | undefined =>
      moves.find((move) => !this.moverWins(this.after({ ...stand, left }, move)));
    if (this.isSeeking(stand)) return winsWith(this.movesNeeded(stand));
    // Shows a defence that really holds before one that only outlasts the count of moves.
    return winsWith(this.goal.moves) ?? winsWith(stand.left);
  }

  /** The loser's best try, or nothing once the matter is plain. */
  private resistance(stand: Stand): number | undefined {
    if (this.isDecided(stand)) return undefined;
    const moves = this.byNaturalness(stand);
    if (this.isSeeking(stand) || isLifeAndDeath(this.goal)) {
      return moves.find((move) => move !== PASS && this.threatens(stand, move));
    }
    return best(moves, (move) => this.movesNeeded(this.after(stand, move)));
  }

  /** Whether the move would win if it went unanswered. */
  private threatens(stand: Stand, move: number): boolean {
    const ignored = this.after(stand, move);
    ignored.position.turn = otherSide(ignored.position.turn);
    return this.moverWins(ignored);
  }

  /** As a person would think of them: captures, then breathing room, then nearness to the fight. */
  byNaturalness(stand: Stand): number[] {
    const appeal = new Map(this.moves(stand).map((move) => [move, this.appeal(stand, move)]));
    return [...appeal].sort((a, b) => b[1] - a[1]).map(([move]) => move);
  }

  private appeal(stand: Stand, move: number): number {
    if (move === PASS) return -Infinity;
    const { marked } = this.search.contest;
    const piece = kindOf(stand.position).pieceFor(stand.position, move);
    const [before, after] = [stand, this.after(stand, move)].map(({ position }) =>
      Reading.of(position),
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
