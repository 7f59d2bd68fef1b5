import { otherSide, type Side } from '../../../core/color.js';
import type { GoPosition } from '../../../games/go/position.js';
import { AreaFinder } from '../life/areas.js';
import { fightIn, FightState, THREATS, type Area } from '../life/fight.js';
import type { Weights } from '../life/move-policy.js';
import { ProofTable } from '../life/proof-table.js';
import { FightReader, type Fate } from '../life/reader.js';
import { isSafe, meanOwnershipOf, type Group, type OwnershipByTurn } from './groups.js';

/** In positions visited, for a whole board and for one question. */
const WORK = 50_000;
const WORK_EACH = 8000;
/** More empty points than this cannot be read out in time. */
const MOST_EMPTY = 13;
/** An empty point held better than this may be a group's way out, or a second eye. */
const OWN_LAND = 0.3;

/** A chain that is shut in. */
interface Case {
  readonly side: Side;
  readonly area: Area;
  readonly reader: FightReader;
}

/** Settles by exact reading what becomes of chains that are shut in. */
export class CaptureProver {
  private workLeft = WORK;
  private readonly finder: AreaFinder;
  private readonly table = new ProofTable(2 * WORK);
  private readonly cases = new Map<number, Case | undefined>();
  private readonly chainAt: Map<number, Group>;

  constructor(
    private readonly position: GoPosition,
    chains: readonly Group[],
    private readonly ownerships: OwnershipByTurn,
    private readonly weights: Weights,
  ) {
    this.finder = new AreaFinder(position);
    this.chainAt = new Map(chains.map((chain) => [position.board.heads[chain.stones[0]], chain]));
  }

  /** The chain with its prospects replaced by what can be proved. */
  correct(chain: Group): Group {
    const [alive, dead] = [1, -1].map((fate) => ({ ...chain, best: fate, worst: fate }));
    if (this.finder.isSafe(chain.stones[0])) return alive;
    if (isSafe(chain) && !this.isInDoubt(chain)) return chain;
    const own = this.caseOf(chain);
    if (!own) return chain;
    const { side } = chain;
    const survives = this.reaches(own, 'seki', otherSide(side));
    if (survives) return alive;
    if (survives === undefined || !this.isCutOff(own)) return chain;
    const rival = this.rivalOf(chain, own);
    // Stones that are taken only at the cost of the taker's life, as in a seki, are not dead.
    if (rival && this.reaches(rival, 'alive', rival.side) === false) {
      const isBait = this.position.board.libertyCount(chain.stones[0]) < 2;
      return isBait && this.reaches(rival, 'seki', rival.side) ? chain : alive;
    }
    const canLive = this.reaches(own, 'seki', side);
    if (canLive !== false) return canLive ? { ...chain, best: 1 } : chain;
    // Death is proved only with every doubt settled in the chain's favour.
    return this.reaches(own, 'ko', side, THREATS) === false ? dead : chain;
  }

  /** Networks and playouts take bent four for a seki, and miss snapbacks. */
  private isInDoubt(chain: Group): boolean {
    const { board } = this.position;
    if (board.libertyCount(chain.stones[0]) > 4) return false;
    const points = this.caseOf(chain)?.area.points ?? [];
    return [...points].some((point) => board.cells[point] === otherSide(chain.side));
  }

  private caseOf({ side, stones: [stone] }: Group): Case | undefined {
    const { position, finder, cases } = this;
    if (!cases.has(stone) && this.workLeft > 0) {
      const isSmall = ({ points }: Area): boolean => finder.emptyAmong(points) <= MOST_EMPTY;
      const area = finder.areasFor([stone]).findLast(isSmall);
      const reader =
        area && new FightReader(fightIn(position, [stone], area), this.weights, this.table);
      cases.set(stone, area && reader && { side, area, reader });
    }
    return cases.get(stone);
  }

  /** At the end of a game nobody has ko threats, unless they are given. `undefined` if too hard. */
  private reaches(
    { side, reader }: Case,
    fate: Fate,
    turn: Side,
    threats = 0,
  ): boolean | undefined {
    const task = reader.achieves(side, fate, new FightState(reader.fight, turn), threats);
    const before = reader.work;
    let step;
    while (!step?.done && reader.work - before < Math.min(WORK_EACH, this.workLeft))
      step = task.next();
    this.workLeft -= reader.work - before;
    return step?.done ? step.value : undefined;
  }

  /** Whether it has no land of its own to turn to, and the enemy's walls will stand. */
  private isCutOff({ side, area }: Case): boolean {
    const isOwnLand = ([point, commander]: [number, Side]): boolean =>
      commander !== side && meanOwnershipOf(side, [point], this.ownerships) >= OWN_LAND;
    const stands = (head: number): boolean => {
      const wall = this.chainAt.get(head);
      return (
        this.finder.isSafe(head) || (wall !== undefined && (wall.side === side || isSafe(wall)))
      );
    };
    return ![...area.fringe].some(isOwnLand) && this.finder.chainsRound(area.points).every(stands);
  }

  /** The largest enemy chain beside it, if that is the larger of the two and is shut in too. */
  private rivalOf({ side, stones }: Group, { area }: Case): Case | undefined {
    const { board } = this.position;
    const [largest] = stones
      .flatMap((stone) => board.grid.neighbours(stone))
      .filter((point) => area.points.has(point))
      .flatMap((point) => this.chainAt.get(board.heads[point]) ?? [])
      .filter((chain) => chain.side !== side && chain.stones.length > stones.length)
      .sort((a, b) => b.stones.length - a.stones.length);
    const rival = largest && this.caseOf(largest);
    return rival && this.isCutOff(rival) ? rival : undefined;
  }
}
