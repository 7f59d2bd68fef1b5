import { colorOf, COLORS, type Color } from '../core/color.js';
import { IllegalMoveError, PhaseError, type IllegalReason } from '../core/errors.js';
import { checkChoice, deepFreeze, type Unchecked } from '../core/options.js';
import type { Position, Result, Score } from '../core/position.js';
import { placeName } from '../core/scene.js';
import type { CommonOptions, GameKind } from './kind.js';

export type Phase = 'playing' | 'counting' | 'finished';

/** Go's dead stones. Naming one stone of a group names them all. */
export interface DeadStones {
  readonly dead?: readonly string[];
}

export interface Group {
  readonly color: Color;
  readonly pieces: string[];
  /** Go's liberties, BlockGo's breathing points, Margo's freedoms. */
  readonly liberties: string[];
}

export const SAVED_GAME_VERSION = 1;

export interface SavedGame<O = CommonOptions> {
  readonly version: number;
  readonly options: O;
  readonly moves: string[];
  /** Go only, where the moves do not tell whether two passes were followed by a count. */
  readonly phase?: Phase;
  readonly dead?: string[];
}

/** Shared by every game, since a list is turned into text before anything else can run. */
let listed = new Int32Array(0);

/** A game under way: checks every move, and speaks in the game's notation. */
export class Game<O extends CommonOptions = CommonOptions, P extends Position = Position> {
  /** The options with every default filled in. */
  readonly options: O;
  /** @internal */
  readonly kind: GameKind<O, P>;
  /** @internal Read it or clone it; only the game plays on it. */
  position: P;
  private played: number[] = [];

  /** @internal */
  constructor(kind: GameKind<O, P>, options: Unchecked) {
    this.kind = kind;
    this.options = deepFreeze(kind.fillOptions(options));
    this.position = kind.start(this.options);
  }

  get turn(): Color {
    return colorOf(this.position.turn);
  }

  get moves(): string[] {
    return this.played.map((move) => this.position.formatMove(move));
  }

  get phase(): Phase {
    return this.position.isOver() ? 'finished' : 'playing';
  }

  /** `null` until the game is finished. */
  get result(): Result | null {
    if (this.phase !== 'finished') return null;
    const { position } = this;
    return {
      winner: position.winner(),
      reason: this.kind.endReason(position),
      score: this.score(),
    };
  }

  /** Every legal move, with `'pass'` where it is legal. */
  legalMoves(): string[] {
    const { position } = this;
    if (listed.length < position.moveLimit) listed = new Int32Array(position.moveLimit);
    const count = position.listMoves(listed);
    const moves: string[] = [];
    for (let index = 0; index < count; index++) moves.push(position.formatMove(listed[index]));
    return moves;
  }

  whyIllegal(move: string): IllegalReason | null {
    const checked = this.check(move);
    return typeof checked === 'number' ? null : checked;
  }

  /** Plays the move, or throws an `IllegalMoveError` and changes nothing. */
  play(move: string): void {
    const checked = this.check(move);
    if (typeof checked !== 'number') {
      throw new IllegalMoveError(move, checked, this.kind.explain(this.position, checked));
    }
    this.position.playAssumingLegal(checked);
    this.played.push(checked);
  }

  /** Takes back the last move. */
  undo(): void {
    if (this.played.pop() === undefined) throw new PhaseError('There is no move to undo.');
    this.position = this.kind.start(this.options);
    for (const move of this.played) {
      this.reopen();
      this.position.playAssumingLegal(move);
    }
    this.reopen();
  }

  pieces(color: Color): string[] {
    checkChoice('color', color, COLORS);
    const pieces = this.kind.pieces(this.position);
    return pieces.filter((piece) => piece.color === color).map((piece) => piece.name);
  }

  /** Every group on the board, with the places through which it breathes. */
  groups(): Group[] {
    const surface = this.kind.surface(this.position);
    return this.kind.groups(this.position).map(({ color, pieces, liberties }) => ({
      color,
      pieces: pieces.map((piece) => piece.name),
      liberties: liberties.map((place) => placeName(surface, place)),
    }));
  }

  /** The score of the board as it stands. */
  score(_stones?: DeadStones): Score {
    return this.kind.score(this.position);
  }

  /** Ends Go's counting. */
  finish(_stones?: DeadStones): void {
    this.requireCounting('finish');
  }

  /** Goes back from Go's counting to play. */
  resume(): void {
    this.requireCounting('resume');
    this.reopen();
  }

  clone(): this {
    const copy: this = Object.assign(Object.create(Object.getPrototypeOf(this)), this);
    copy.position = this.position.clone();
    copy.played = this.played.slice();
    return copy;
  }

  /** The form that `restoreGame` reads. */
  toJSON(): SavedGame<O> {
    return { version: SAVED_GAME_VERSION, options: this.options, moves: this.moves };
  }

  /** @internal Stands at a position of a record, which may have come there against the rules. */
  show(position: P, moves: readonly string[]): void {
    this.position = position;
    this.played = moves.map((move) => position.parseMove(move) as number);
  }

  /** @internal In a game that can be resumed, makes the position one of play again. */
  protected reopen(): void {}

  private requireCounting(call: string): void {
    if (this.phase === 'counting') return;
    throw new PhaseError(
      `Cannot ${call}: the game is ${this.phase}, and only Go is counted, after two passes.`,
    );
  }

  private check(text: string): number | IllegalReason {
    const { position } = this;
    const move = typeof text === 'string' ? position.parseMove(text) : 'bad-notation';
    if (move === 'bad-notation') return move;
    if (position.isOver()) return 'game-over';
    return typeof move === 'number' ? (position.whyIllegal(move) ?? move) : move;
  }
}
