import { otherSide, type Side } from '../../../core/color.js';
import { withTurn } from '../../../core/history.js';
import { NO_MOVE, PASS } from '../../../core/position.js';
import { FightState, koKey, type Fight } from './fight.js';
import { removesStones } from './move-list.js';
import { MovePolicy, type Weights } from './move-policy.js';
import { ANY_LINE, Ply } from './ply.js';
import type { ProofTable } from './proof-table.js';
import { Survey } from './survey.js';

/** Deeper lines are not followed, and what hangs on one is never proved. */
const LONGEST_LINE = 200;
const TOO_DEEP = -1;
/** Numbers are kept in 32 bits. Without this leeway, a move could be at its limit on every arrival. */
const ROUNDING = 1.001;
/** How far a move may outgrow its rival before the search turns to that. It saves switching. */
const SWITCH_MARGIN = 1.5;
/** What even the unlikeliest move is expected to cost to refute. */
const LEAST_WORK = 0.15;

/** What a search has found of a position. */
export interface Proof {
  readonly moverWins: boolean;
  /** The positions in it, counted once for each way to them: a measure of difficulty. */
  readonly size: number;
  /** False if it rests on a line that was too long to follow. */
  readonly isWhole: boolean;
  /** The winner's shortest way, or the loser's longest resistance. None if the board says it all. */
  readonly move: number;
}

/**
 * Depth-first proof-number search of whether the seeker can reach its goal: for the attacker, to
 * capture the target; for the defender, to make it pass-alive. Play without end is failure, so seki
 * needs no rule of its own: neither side reaches its goal.
 */
export class ProofSearch {
  /** How many positions have been visited. */
  work = 0;
  /** For training: called with each position that the side to move has been proved to win. */
  onWin?: (ply: Ply, work: number) => void;

  private readonly plies: Ply[] = [];
  /** Of the position being searched; −1 once the root is settled. */
  private depth = -1;
  private readonly scratch: FightState;
  private readonly survey: Survey;
  private readonly policy: MovePolicy;
  /** By side and by the enemy's last move. */
  private readonly replies: Int16Array;
  /** Keeps this search's entries apart from those of others in the table. */
  private readonly salt: number;

  constructor(
    readonly fight: Fight,
    readonly seeker: Side,
    weights: Weights,
    private readonly table: ProofTable,
  ) {
    this.salt = table.newSalt();
    this.scratch = new FightState(fight);
    this.survey = new Survey(fight);
    this.policy = new MovePolicy(fight, weights);
    this.replies = new Int16Array(2 * fight.board.grid.cellCount + 4).fill(NO_MOVE);
  }

  /** Turns to a new position. What was proved of others is kept. */
  begin(state: FightState): void {
    this.plyAt(0).state.copyFrom(state);
    this.depth = -1;
    this.enter();
  }

  /** Visits up to `work` more positions. */
  advance(work: number): Proof | undefined {
    const limit = this.work + work;
    while (this.depth >= 0 && this.work < limit) this.step();
    if (this.depth >= 0) return undefined;
    const [root] = this.plies;
    return {
      moverWins: root.toWin < 0,
      size: -Math.min(root.toWin, root.toLose),
      isWhole: root.repeats !== TOO_DEEP,
      move: this.likeliestMoves()[0] ?? NO_MOVE,
    };
  }

  /** The root's moves, the nearest to a win first. */
  likeliestMoves(): number[] {
    const { list, toWinBy, toLoseBy } = this.plies[0];
    const promise = (index: number): number => {
      if (toWinBy[index] < 0) return Number.MAX_VALUE / -toWinBy[index];
      return toLoseBy[index] < 0 ? 1 / toLoseBy[index] : toLoseBy[index] / toWinBy[index];
    };
    return Array.from({ length: list.count }, (_, index) => index)
      .sort((a, b) => promise(b) - promise(a))
      .map((index) => list.moves[index]);
  }

  private plyAt(depth: number): Ply {
    return (this.plies[depth] ??= new Ply(this.fight));
  }

  private step(): void {
    const ply = this.plies[this.depth];
    ply.gather();
    const { best, toWin, toLose, winLimit, loseLimit } = ply;
    if (toWin >= winLimit || toLose >= loseLimit) return this.leave();
    const next = this.plyAt(this.depth + 1);
    next.lastMove = ply.list.moves[best];
    next.state.copyFrom(ply.state).play(next.lastMove);
    next.winLimit = loseLimit - toLose + ROUNDING * ply.toLoseBy[best];
    next.loseLimit = Math.min(ROUNDING * winLimit, SWITCH_MARGIN * ply.rival + 1);
    this.enter();
  }

  private enter(): void {
    const ply = this.plies[++this.depth];
    const { state } = ply;
    ply.workBefore = this.work++;
    ply.low = state.keyLow ^ this.salt;
    ply.high = state.keyHigh;
    ply.list.count = 0;
    const verdict = this.survey.look(state);
    if (!verdict && this.depth < LONGEST_LINE) return this.expand(this.depth);
    if (verdict) ply.settle((verdict === 'alive') === (state.turn === this.fight.defender), 1);
    else ply.settle(state.turn !== this.seeker, 1, TOO_DEEP);
    this.leave();
  }

  private leave(): void {
    const ply = this.plies[this.depth];
    const work = this.work - ply.workBefore;
    const isWonByMove = ply.toWin < 0 && ply.list.count > 0;
    // A result that hangs on an earlier position of this line may be false on another.
    if (ply.repeats >= this.depth) {
      ply.repeats = ANY_LINE;
      this.table.store(ply.low, ply.high, ply.toWin, ply.toLose, work);
      if (isWonByMove) this.onWin?.(ply, work);
    }
    if (isWonByMove) this.replies[replyIndex(ply)] = ply.killer = ply.list.moves[ply.best];
    if (--this.depth < 0) return;
    const { best, toWinBy, toLoseBy, repeatsBy } = this.plies[this.depth];
    toWinBy[best] = ply.toLose;
    toLoseBy[best] = ply.toWin;
    repeatsBy[best] = ply.repeats;
  }

  /** Lists the moves, each with what the table knows of it, or else with a guess from its prior. */
  private expand(depth: number): void {
    const ply = this.plies[depth];
    const { state, list, toWinBy, toLoseBy, repeatsBy } = ply;
    const { table } = this;
    const { keys } = state.board.grid;
    const seeks = state.turn === this.seeker;
    // The seeker passes only to wait out a ko.
    list.fill(state, this.survey, !seeks || state.koPoint !== 0);
    const quietLow = withTurn(state.board.hashLow, otherSide(state.turn)) ^ this.salt;
    const quietHigh = state.board.hashHigh ^ koKey(0, state.threats);
    let isWon = false;
    let isNew = false;
    for (let index = 0; index < list.count; index++) {
      const move = list.moves[index];
      let low = quietLow;
      let high = quietHigh;
      if (removesStones(list.effects[index])) {
        const after = this.scratch.copyFrom(state).play(move);
        low = after.keyLow ^ this.salt;
        high = after.keyHigh;
      } else if (move !== PASS) {
        low ^= keys[2 * (2 * move + state.turn)];
        high ^= keys[2 * (2 * move + state.turn) + 1];
      }
      repeatsBy[index] = this.depthInLine(low, high, depth);
      if (repeatsBy[index] !== ANY_LINE) {
        toWinBy[index] = seeks ? Infinity : -1;
        toLoseBy[index] = seeks ? -1 : Infinity;
      } else {
        const entry = table.find(low, high);
        toWinBy[index] = entry < 0 ? 0 : table.toLose(entry);
        toLoseBy[index] = entry < 0 ? 1 : table.toWin(entry);
      }
      isWon ||= toWinBy[index] < 0;
      isNew ||= toWinBy[index] === 0;
    }
    ply.reply = this.replies[replyIndex(ply)];
    if (isNew && !isWon) this.policy.setPriors(list, state, this.survey, ply);
    for (let index = 0; index < list.count; index++) {
      if (toWinBy[index] !== 0) continue;
      const prior = isWon ? 1 : list.priors[index];
      toWinBy[index] = 1 / Math.sqrt(prior + 1e-4);
      toLoseBy[index] = LEAST_WORK + prior;
    }
  }

  private depthInLine(low: number, high: number, depth: number): number {
    for (let earlier = depth - 1; earlier >= 0; earlier -= 2) {
      if (this.plies[earlier].low === low && this.plies[earlier].high === high) return earlier;
    }
    return ANY_LINE;
  }
}

function replyIndex({ lastMove, state }: Ply): number {
  return 2 * (lastMove + 1) + state.turn - 1;
}
