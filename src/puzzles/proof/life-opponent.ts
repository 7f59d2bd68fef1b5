import type { Side } from '../../core/color.js';
import { NO_MOVE, PASS } from '../../core/position.js';
import { AreaFinder } from '../../engine/go/life/areas.js';
import { fightIn, walledArea, type Area, type FightState } from '../../engine/go/life/fight.js';
import { legalMovesIn } from '../../engine/go/life/move-list.js';
import type { Weights } from '../../engine/go/life/move-policy.js';
import { ProofTable } from '../../engine/go/life/proof-table.js';
import { FightReader, startsKo, type Fate } from '../../engine/go/life/reader.js';
import { finish } from '../../engine/go/life/task.js';
import type { GoPosition } from '../../games/go/position.js';
import type { Goal, Opponent, Reply } from './goal.js';

const TABLE_ENTRIES = 1 << 18;

export function areaOf(position: GoPosition, { marked: [marked], inside }: Goal): Area {
  const pointOf = (name: string): number => position.parseMove(name) as number;
  if (inside) return walledArea(inside.map(pointOf));
  const area = new AreaFinder(position).walledIn(pointOf(marked));
  if (!area) throw new Error(`The goal marks ${marked}, which is not walled in.`);
  return area;
}

/** For a walled-in Go group. A move outside the wall counts as a pass. */
export class LifeOpponent implements Opponent {
  readonly reader: FightReader;
  private readonly learner: Side;
  /** The least that the learner has to reach. */
  private readonly needed: Fate;

  constructor(
    private readonly position: GoPosition,
    goal: Goal,
    weights: Weights,
  ) {
    const { kind, marked, byKo } = goal;
    const fight = fightIn(
      position,
      [position.parseMove(marked[0]) as number],
      areaOf(position, goal),
    );
    this.reader = new FightReader(fight, weights, new ProofTable(TABLE_ENTRIES));
    this.learner = position.turn;
    this.needed = byKo ? 'ko' : kind === 'kill' ? 'dead' : 'seki';
  }

  reply(moves: readonly string[]): Reply {
    const { reader } = this;
    const state = this.stateAfter(moves);
    const outcome = finish(reader.outcomeOf(state, this.learner));
    if (!this.isEnough(state)) {
      return { outcome: 'wrong', line: this.lineFrom(state, outcome), isOnlyKo: outcome === 'ko' };
    }
    const reply = finish(reader.resistance(state, outcome, Math.ceil(moves.length / 2)));
    if (reply === NO_MOVE) return { outcome: 'solved', line: [] };
    const isOver = startsKo(state.play(reply), outcome) || this.isEnough(state.after(PASS));
    return { outcome: isOver ? 'solved' : 'right', line: this.named([reply]) };
  }

  rightAfter(moves: readonly string[]): string[] {
    const state = this.stateAfter(moves);
    const legal = legalMovesIn(state).filter((move) => move !== state.koPoint);
    return this.named(legal.filter((move) => this.isEnough(state.after(move))));
  }

  mainLine(): readonly string[] {
    const state = this.stateAfter([]);
    return this.lineFrom(state, finish(this.reader.outcomeOf(state)));
  }

  private isEnough(state: FightState): boolean {
    return finish(this.reader.achieves(this.learner, this.needed, state));
  }

  /** How the side to move gets `outcome`. Nothing, if it need not even move. */
  private lineFrom(state: FightState, outcome: Fate): string[] {
    const { reader } = this;
    const move = startsKo(state, outcome) ? NO_MOVE : finish(reader.winningMove(state, outcome));
    return move === NO_MOVE ? [] : this.named(finish(reader.lineAfter(state, move, outcome)));
  }

  private stateAfter(moves: readonly string[]): FightState {
    const { position, reader } = this;
    const state = reader.stateOf(position);
    for (const name of moves) {
      const move = position.parseMove(name) as number;
      state.play(reader.fight.area.includes(move) ? move : PASS);
    }
    return state;
  }

  private named(moves: readonly number[]): string[] {
    return moves.map((move) => this.position.formatMove(move));
  }
}
