import { PASS } from '../../../core/position.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { FightState } from './fight.js';
import { legalMovesIn } from './move-list.js';
import type { Fate, FightReader } from './reader.js';
import type { Task } from './task.js';

/** Reads out each first move of a fight, the likeliest first. It may be asked at any moment. */
export class Reading {
  /** The best that a move has been shown to reach. */
  outcome: Fate;
  /** What follows the first of `moves`. */
  line: number[] = [];

  private readonly state: FightState;
  private readonly hopes: readonly Fate[];
  private readonly candidates: number[];
  /** The moves known to reach `outcome`, each with the ko threats that it needs. */
  private reaching = new Map<number, number>();
  /** For a move, the worst outcome that it is known not to reach. */
  private readonly misses = new Map<number, Fate>();

  /** `favourites` are tried first, and of moves that do equally well they are named first. */
  constructor(
    private readonly reader: FightReader,
    position: GoPosition,
    favourites: readonly number[] = [],
  ) {
    this.state = reader.stateOf(position);
    this.hopes = reader.hopesOf(position.turn);
    this.outcome = this.hopes[this.hopes.length - 1];
    const legal = legalMovesIn(this.state).filter((move) => position.whyIllegal(move) === null);
    const ordered = new Set([...favourites, ...reader.likeliestMoves(this.state), ...legal]);
    this.candidates = [...ordered].filter((move) => legal.includes(move));
    // A pass comes early, since a group that is settled already needs no other move read.
    this.candidates.splice(favourites[0] === PASS ? 0 : 1, 0, PASS);
  }

  get target(): number {
    return this.reader.fight.targets[0];
  }

  /** Those that reach `outcome`, the best first, and none if a pass does. */
  get moves(): number[] {
    if (this.reaching.has(PASS)) return [];
    const threats = (move: number): number => this.reaching.get(move) ?? Infinity;
    return this.candidates
      .filter((move) => this.reaching.has(move))
      .sort((a, b) => threats(a) - threats(b));
  }

  /** Changes the order in which moves are tried and named. */
  prefer(favourites: readonly number[]): void {
    const place = (move: number): number => favourites.indexOf(move) >>> 0;
    this.candidates.sort((a, b) => place(a) - place(b));
  }

  /** Whether the move is known to do worse than another, or to achieve nothing. */
  rulesOut(move: number): boolean {
    const missed = this.misses.get(move);
    return missed !== undefined && this.hopes.indexOf(missed) >= Math.min(this.rank, 2);
  }

  /** Ends when no move can do better than `outcome`, and it is known whether a pass does as well. */
  *settle(): Task<void> {
    for (const move of this.candidates) {
      if (this.rank > 0) yield* this.tryToImprove(move);
    }
    yield* this.tryToEqual(PASS);
  }

  /** After `settle`: finds the line, and every other move that does as well. */
  *complete(): Task<void> {
    if (this.reaching.has(PASS)) return;
    let first;
    for (const move of this.candidates) {
      yield* this.tryToEqual(move);
      if (this.moves[0] === first) continue;
      [first] = this.moves;
      this.line = [first];
      this.line = yield* this.reader.lineAfter(this.state, first, this.outcome);
    }
  }

  /** 0 for the best outcome that the side to move could hope for. */
  private get rank(): number {
    return this.hopes.indexOf(this.outcome);
  }

  private *tryToImprove(move: number): Task<void> {
    const isFirst = this.misses.size === 0;
    if (!isFirst && !(yield* this.reaches(move, this.hopes[this.rank - 1]))) return;
    const outcome = yield* this.reader.outcomeOf(this.state.after(move), this.state.turn);
    const rank = this.hopes.indexOf(outcome);
    if (rank > 0) this.misses.set(move, this.hopes[rank - 1]);
    if (rank >= this.rank) return;
    this.outcome = outcome;
    this.reaching = new Map([[move, 0]]);
    yield* this.countThreats(move);
  }

  private *tryToEqual(move: number): Task<void> {
    if (this.reaching.has(move) || this.misses.get(move) === this.outcome) return;
    if (!(yield* this.reaches(move, this.outcome))) return;
    yield* this.countThreats(move);
  }

  private *countThreats(move: number): Task<void> {
    const isKo = this.outcome === 'ko' && move !== PASS;
    this.reaching.set(move, isKo ? yield* this.reader.threatsNeeded(this.state.after(move)) : 0);
  }

  private *reaches(move: number, fate: Fate): Task<boolean> {
    const reaches = yield* this.reader.achieves(this.state.turn, fate, this.state.after(move));
    if (!reaches) this.misses.set(move, fate);
    return reaches;
  }
}
