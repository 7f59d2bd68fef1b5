import { otherSide, type Side } from '../../../core/color.js';
import { NO_MOVE, PASS } from '../../../core/position.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { Outcome } from '../../types.js';
import { FightState, type Fight } from './fight.js';
import { legalMovesIn } from './move-list.js';
import { ProofSearch, type Proof } from './proof-search.js';
import type { ProofTable } from './proof-table.js';

export type Fate = Exclude<Outcome, 'unknown'>;

/** Work that yields often, so that its caller can stop it or share out the time. */
export type Task<T> = Generator<void, T, void>;

/** From the defender's worst to its best. */
export const FATES: readonly Fate[] = ['dead', 'ko', 'seki', 'alive'];
/** A side that needs more ko threats than this has lost the ko. */
const THREATS = 3;
/** The positions visited between two yields: a few milliseconds. */
const SLICE = 500;
const LONGEST_SHOWN = 21;

/** What is known so far of a fight with one side to move. */
export interface Reading {
  outcome: Fate;
  moves: number[];
  line: number[];
  /** Whether `outcome` and `moves` have been read out. Until then they are a guess. */
  isSettled: boolean;
}

/**
 * Finds a fight's outcome by three questions. Can the defender make two eyes against ko threats
 * (alive)? Can it avoid capture against them (seki)? Can it with threats of its own (ko)?
 */
export class FightReader {
  /** False once an answer has rested on a line too long to follow. */
  isExact = true;
  private readonly searches = new Map<Fate, ProofSearch>();

  constructor(
    readonly fight: Fight,
    private readonly weights: Float32Array,
    private readonly table: ProofTable,
    private readonly leastPrior = 0,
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

  *outcomeOf(state: FightState): Task<Fate> {
    const { turn } = state;
    const [best, second, third, worst] = this.hopesOf(turn);
    if (yield* this.achieves(turn, best, state)) return best;
    if (!(yield* this.achieves(turn, third, state))) return worst;
    return (yield* this.achieves(turn, second, state)) ? second : third;
  }

  /** Fills `into` as it goes. `isLegal` knows the game's history, which a state does not. */
  *read(state: FightState, isLegal: (move: number) => boolean, into: Reading): Task<void> {
    const { turn } = state;
    const hopes = this.hopesOf(turn);
    const finding = this.outcomeOf(state);
    let step = finding.next();
    for (; !step.done; step = finding.next()) {
      into.outcome = this.searchFor(this.barFor(turn, hopes[0])).seemsWon() ? hopes[0] : hopes[3];
      into.moves = this.likeliestMoves(turn).filter(isLegal).slice(0, 1);
      yield;
    }
    const outcome = (into.outcome = step.value);
    const isLost = outcome === hopes[FATES.length - 1];
    const bar = this.barFor(turn, isLost ? hopes[FATES.length - 2] : outcome);
    const likeliest = this.searchFor(bar).likeliestMoves();
    into.moves = isLost ? [] : likeliest.slice(0, 1).filter(isLegal);
    if (yield* this.achieves(turn, outcome, state.after(PASS))) {
      Object.assign(into, { moves: [], isSettled: true });
      return;
    }
    into.isSettled = into.moves.length > 0;
    const costs = new Map<number, number>();
    for (const move of new Set([...likeliest, ...legalMovesIn(state)])) {
      if (!isLegal(move)) continue;
      const cost = yield* this.costOf(outcome, state.after(move));
      if (cost === Infinity) continue;
      into.moves = [...costs.set(move, cost)].sort((a, b) => a[1] - b[1]).map(([each]) => each);
      if (into.moves[0] === move) into.line = yield* this.lineAfter(state, move, outcome);
    }
    into.isSettled = costs.size > 0;
  }

  /** The winner's shortest way and the loser's best tries, until the matter is plain. */
  *lineAfter(start: FightState, move: number, outcome: Fate): Task<number[]> {
    const bar = this.barFor(start.turn, outcome);
    const line = [move];
    const state = start.after(move);
    while (line.length < LONGEST_SHOWN && !(outcome === 'ko' && state.koPoint !== 0)) {
      const reply = yield* this.resistance(state, outcome);
      if (reply === NO_MOVE) break;
      const { move: answer } = yield* this.prove(bar, state.play(reply));
      if (answer === NO_MOVE || answer === PASS) break;
      line.push(reply, answer);
      state.play(answer);
    }
    return line;
  }

  /** The loser's hardest try among those that have to be answered, or `NO_MOVE`. */
  *resistance(state: FightState, outcome: Fate): Task<number> {
    const winner = otherSide(state.turn);
    const bar = this.barFor(winner, outcome);
    yield* this.prove(bar, state);
    for (const move of this.searchFor(bar).likeliestMoves()) {
      if (move === PASS || move === state.koPoint) continue;
      if (!(yield* this.achieves(winner, outcome, state.after(move).play(PASS)))) return move;
    }
    return NO_MOVE;
  }

  /** How hard it is to go on to `outcome` for the side that has just moved. A better ko is easier. */
  private *costOf(outcome: Fate, after: FightState): Task<number> {
    const side = otherSide(after.turn);
    const { moverWins, size } = yield* this.prove(this.barFor(side, outcome), after);
    if (moverWins) return Infinity;
    let threats = 0;
    for (; outcome === 'ko' && threats < THREATS; threats++) {
      if (yield* this.achieves(side, outcome, after, threats)) break;
    }
    return threats - 1 / Math.log(2 + size);
  }

  private likeliestMoves(side: Side): number[] {
    return this.searchFor(this.barFor(side, this.hopesOf(side)[0])).likeliestMoves();
  }

  /** The best first. */
  private hopesOf(side: Side): readonly Fate[] {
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
    start.threats = threats;
    search.begin(start);
    for (;;) {
      const proof = search.advance(SLICE);
      this.isExact &&= proof?.isWhole ?? true;
      if (proof) return proof;
      yield;
    }
  }

  searchFor(bar: Fate): ProofSearch {
    const { fight, searches } = this;
    const seeker = bar === 'alive' ? fight.defender : otherSide(fight.defender);
    const search = searches.get(bar) ?? new ProofSearch(fight, seeker, this.weights, this.table, this.leastPrior);
    searches.set(bar, search);
    return search;
  }
}
