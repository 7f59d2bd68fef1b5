import { otherSide, type Side } from '../../../core/color.js';
import { NO_MOVE, PASS } from '../../../core/position.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { Outcome } from '../../types.js';
import { FightState, THREATS, type Fight } from './fight.js';
import { ProofSearch, type Proof } from './proof-search.js';
import type { Weights } from './move-policy.js';
import type { ProofTable } from './proof-table.js';
import type { Task } from './task.js';

export type Fate = Exclude<Outcome, 'unknown'>;

/** From the defender's worst to its best. */
export const FATES: readonly Fate[] = ['dead', 'ko', 'seki', 'alive'];
/** The positions visited between two yields: a few milliseconds. */
const SLICE = 500;
/** A line shows this many of the winner's moves at most, and none with a smaller proof than `PLAIN`. */
const MOST_TURNS = 6;
const PLAIN = 60;

export function startsKo({ koPoint }: FightState, outcome: Fate): boolean {
  return outcome === 'ko' && koPoint !== 0;
}

/**
 * Finds a fight's outcome by three questions. Can the defender make two eyes against ko threats
 * (alive)? Can it avoid capture against them (seki)? Can it with threats of its own (ko)?
 */
export class FightReader {
  /** False once an answer has rested on a line too long to follow. */
  isExact = true;
  private sliceLeft = SLICE;
  private readonly searches = new Map<Fate, ProofSearch>();

  constructor(
    readonly fight: Fight,
    private readonly weights: Weights,
    private readonly table: ProofTable,
  ) {}

  /** The positions visited so far. */
  get work(): number {
    return [...this.searches.values()].reduce((sum, { work }) => sum + work, 0);
  }

  stateOf({ turn, koPoint, koSide }: GoPosition): FightState {
    const state = new FightState(this.fight);
    state.turn = turn;
    state.koPoint = koSide === turn ? koPoint : 0;
    return state;
  }

  /** Whether `side` can bring about `fate`, or one that suits it better. */
  *achieves(side: Side, fate: Fate, state: FightState, threats = THREATS): Task<boolean> {
    if (fate === this.hopesOf(side)[FATES.length - 1]) return true;
    const { moverWins } = yield* this.prove(this.barFor(side, fate), state, threats);
    return moverWins === (side === state.turn);
  }

  /** It is quickest when `side` gets all that it hopes for. */
  *outcomeOf(state: FightState, side = state.turn): Task<Fate> {
    const [best, second, third, worst] = this.hopesOf(side);
    if (yield* this.achieves(side, best, state)) return best;
    if (!(yield* this.achieves(side, third, state))) return worst;
    return (yield* this.achieves(side, second, state)) ? second : third;
  }

  /** The easiest way on to `outcome` for the side to move, or `NO_MOVE` if none can be played now. */
  *winningMove(state: FightState, outcome: Fate): Task<number> {
    const { move } = yield* this.prove(this.barFor(state.turn, outcome), state);
    return move === PASS || move === state.koPoint ? NO_MOVE : move;
  }

  /** `move`, then the loser's best tries and their answers, until the matter is plain. */
  *lineAfter(start: FightState, move: number, outcome: Fate): Task<number[]> {
    const line = [move];
    const state = start.after(move);
    for (let turns = 1; ; turns++) {
      const reply = yield* this.resistance(state, outcome, turns);
      if (reply === NO_MOVE) return line;
      line.push(reply);
      if (startsKo(state.play(reply), outcome)) return line;
      const answer = yield* this.winningMove(state, outcome);
      if (answer === NO_MOVE) return line.slice(0, -1);
      line.push(answer);
      state.play(answer);
    }
  }

  /** The loser's hardest try that has to be answered, or `NO_MOVE`. The winner has had `turns`. */
  *resistance(state: FightState, outcome: Fate, turns: number): Task<number> {
    if (turns >= MOST_TURNS || startsKo(state, outcome)) return NO_MOVE;
    const { turn } = state;
    const winner = otherSide(turn);
    const bar = this.barFor(winner, outcome);
    yield* this.prove(bar, state);
    for (const move of this.searchFor(bar).likeliestMoves()) {
      if (move === PASS || move === state.koPoint) continue;
      const after = state.after(move);
      if (!(yield* this.achieves(turn, outcome, after))) continue;
      // A ko that has not begun yet is not plain, however easy each step to it is.
      if (outcome === 'ko' && !(yield* this.achieves(turn, outcome, state.after(PASS))))
        return move;
      if (turns > 1 && outcome !== 'ko' && (yield* this.prove(bar, after)).size < PLAIN) break;
      if (!(yield* this.achieves(winner, outcome, after.play(PASS)))) return move;
    }
    return NO_MOVE;
  }

  /** How many ko threats the side that has just moved needs, to win a fight that is a ko. */
  *threatsNeeded(after: FightState): Task<number> {
    const side = otherSide(after.turn);
    let threats = 0;
    while (threats < THREATS && !(yield* this.achieves(side, 'ko', after, threats))) threats++;
    return threats;
  }

  /** The moves that seem best after a glance. */
  likeliestMoves(state: FightState): number[] {
    const bar = this.barFor(state.turn, this.hopesOf(state.turn)[0]);
    this.prove(bar, state).next();
    return this.searchFor(bar).likeliestMoves();
  }

  /** The best first. */
  hopesOf(side: Side): readonly Fate[] {
    return side === this.fight.defender ? FATES.toReversed() : FATES;
  }

  /** The least that the defender must reach for `side` to get, or to be denied, `fate`. */
  private barFor(side: Side, fate: Fate): Fate {
    return side === this.fight.defender ? fate : FATES[FATES.indexOf(fate) + 1];
  }

  private *prove(bar: Fate, state: FightState, threats = THREATS): Task<Proof> {
    const { defender } = this.fight;
    const search = this.searchFor(bar);
    const start = new FightState(this.fight).copyFrom(state);
    start.koWinner = bar === 'ko' ? defender : otherSide(defender);
    start.threats = bar === 'ko' && state.tookBentFour ? 0 : threats;
    search.begin(start);
    for (;;) {
      const before = search.work;
      const proof = search.advance(this.sliceLeft);
      this.sliceLeft -= 1 + search.work - before;
      this.isExact &&= proof?.isWhole ?? true;
      if (this.sliceLeft <= 0) {
        this.sliceLeft = SLICE;
        yield;
      }
      if (proof) return proof;
    }
  }

  searchFor(bar: Fate): ProofSearch {
    const { fight, searches } = this;
    const seeker = bar === 'alive' ? fight.defender : otherSide(fight.defender);
    const search = searches.get(bar) ?? new ProofSearch(fight, seeker, this.weights, this.table);
    searches.set(bar, search);
    return search;
  }
}
