import { otherSide } from '../../../core/color.js';
import { RegionMap } from '../../../games/go/regions.js';
import { GridBoard } from '../../../games/grid/board.js';
import { isSafe, meanOwnershipOf, stonesOf, type Group, type OwnershipByTurn } from './groups.js';
import { targetAt, type Guess, type CaptureTarget } from './capture-target.js';
import { CaptureSolver, type CaptureConditions } from './capture-solver.js';

/** In moves tried, for a whole board and for one question. */
const WORK = 80_000;
const WORK_EACH = 15_000;
/** An empty point held better than this may be a group's way out, or a second eye. */
const OWN_LAND = 0.3;

/** Settles by exact reading what becomes of chains that are shut in. */
export class CaptureProver {
  private workLeft = WORK;
  private readonly map: RegionMap;
  private readonly guess: Guess;

  constructor(
    private readonly board: GridBoard,
    chains: readonly Group[],
    private readonly ownerships: OwnershipByTurn,
  ) {
    this.map = new RegionMap(board.grid, board.cells);
    this.guess = {
      safe: new Set(stonesOf(chains.filter(isSafe))),
      lost: new Set(stonesOf(chains.filter(({ best, worst }) => best + worst < 0))),
    };
  }

  /** The chain with its prospects replaced by what can be proved. */
  correct(chain: Group): Group {
    const { side, stones } = chain;
    const target = !isSafe(chain) && this.workLeft > 0 && targetAt(this.map, stones[0], this.guess);
    if (!target) return chain;
    const rival = this.rivalOf(target);
    const attackerChain = rival && this.isCutOff(rival) ? rival : undefined;
    const survives = this.solverFor(target);
    if (survives({ first: otherSide(side), attackerChain })) return { ...chain, best: 1, worst: 1 };
    if (target.outside.length > 0 || !this.isCutOff(target)) return chain;
    const canLive = survives({ first: side, attackerChain });
    if (canLive !== false) return canLive ? { ...chain, best: 1 } : chain;
    // Death is proved only with every doubt settled in the chain's favour.
    const mightLive = survives({ first: side, attackerChain: rival, winsKos: true });
    const isWalledIn = target.boundaryStones.every((stone) => this.guess.safe.has(stone));
    return mightLive === false && isWalledIn ? { ...chain, best: -1, worst: -1 } : chain;
  }

  private solverFor(target: CaptureTarget): (conditions: CaptureConditions) => boolean | undefined {
    const board = new GridBoard(this.board.grid);
    board.copyFrom(this.board);
    // Dead friends outside the fight would shorten the liberties of its walls for ever.
    for (const stone of this.guess.lost) {
      const isFriend = board.cells[stone] === target.side;
      if (isFriend && !target.inside.includes(stone)) board.removeGroup(stone);
    }
    return (conditions) => {
      const solver = new CaptureSolver(
        board,
        target,
        conditions,
        Math.min(this.workLeft, WORK_EACH),
      );
      const survives = solver.survives();
      this.workLeft -= solver.work;
      return survives;
    };
  }

  /** Whether it has no friend, no dead enemy and no land of its own to turn to. */
  private isCutOff({ side, outside, boundaryStones }: CaptureTarget): boolean {
    const { map, guess, ownerships } = this;
    return (
      outside.every((point) => meanOwnershipOf(side, [point], ownerships) < OWN_LAND) &&
      boundaryStones.every((stone) => map.cells[stone] !== side && !guess.lost.has(stone))
    );
  }

  /** The largest enemy chain in the fight, if that is the larger of the two and is shut in too. */
  private rivalOf({
    stone,
    side,
    inside,
    boundaryStones,
  }: CaptureTarget): CaptureTarget | undefined {
    const { map, guess } = this;
    const { length } = map.at[stone].points;
    const [largest] = [...inside, ...boundaryStones]
      .map((point) => map.at[point])
      .filter((chain) => chain.content === otherSide(side) && chain.points.length > length)
      .sort((a, b) => b.points.length - a.points.length);
    return largest && targetAt(map, largest.points[0], guess);
  }
}
