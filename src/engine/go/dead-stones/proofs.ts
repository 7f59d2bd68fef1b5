import { otherSide } from '../../../core/color.js';
import { RegionMap } from '../../../games/go/regions.js';
import { GridBoard } from '../../../games/grid/board.js';
import { isSafe, meanHoldOf, stonesOf, type Group, type Outlook } from './groups.js';
import { quarryAt, type Guess, type Quarry } from './capture-target.js';
import { Siege, type Terms } from './capture-solver.js';

/** In moves tried, for a whole board and for one question. */
const WORK = 80_000;
const WORK_EACH = 15_000;
/** An empty point held better than this may be a group's way out, or a second eye. */
const OWN_LAND = 0.3;

/** Settles by exact reading what becomes of chains that are shut in. */
export class Prover {
  private workLeft = WORK;
  private readonly map: RegionMap;
  private readonly guess: Guess;

  constructor(
    private readonly board: GridBoard,
    chains: readonly Group[],
    private readonly outlook: Outlook,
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
    const quarry = !isSafe(chain) && this.workLeft > 0 && quarryAt(this.map, stones[0], this.guess);
    if (!quarry) return chain;
    const rival = this.rivalOf(quarry);
    const captor = rival && this.isCutOff(rival) ? rival : undefined;
    const survives = this.questioner(quarry);
    if (survives({ first: otherSide(side), captor })) return { ...chain, best: 1, worst: 1 };
    if (quarry.outside.length > 0 || !this.isCutOff(quarry)) return chain;
    const canLive = survives({ first: side, captor });
    if (canLive !== false) return canLive ? { ...chain, best: 1 } : chain;
    // Death is proved only with every doubt settled in the chain's favour.
    const mightLive = survives({ first: side, captor: rival, winsKos: true });
    const isWalledIn = quarry.bystanders.every((stone) => this.guess.safe.has(stone));
    return mightLive === false && isWalledIn ? { ...chain, best: -1, worst: -1 } : chain;
  }

  private questioner(quarry: Quarry): (terms: Terms) => boolean | undefined {
    const board = new GridBoard(this.board.grid);
    board.copyFrom(this.board);
    // Dead friends outside the fight would shorten the liberties of its walls for ever.
    for (const stone of this.guess.lost) {
      const isFriend = board.cells[stone] === quarry.side;
      if (isFriend && !quarry.inside.includes(stone)) board.removeGroup(stone);
    }
    return (terms) => {
      const siege = new Siege(board, quarry, terms, Math.min(this.workLeft, WORK_EACH));
      const survives = siege.survives();
      this.workLeft -= siege.work;
      return survives;
    };
  }

  /** Whether it has no friend, no dead enemy and no land of its own to turn to. */
  private isCutOff({ side, outside, bystanders }: Quarry): boolean {
    const { map, guess, outlook } = this;
    return (
      outside.every((point) => meanHoldOf(side, [point], outlook) < OWN_LAND) &&
      bystanders.every((stone) => map.cells[stone] !== side && !guess.lost.has(stone))
    );
  }

  /** The largest enemy chain in the fight, if that is the larger of the two and is shut in too. */
  private rivalOf({ stone, side, inside, bystanders }: Quarry): Quarry | undefined {
    const { map, guess } = this;
    const { length } = map.at[stone].points;
    const [largest] = [...inside, ...bystanders]
      .map((point) => map.at[point])
      .filter((chain) => chain.content === otherSide(side) && chain.points.length > length)
      .sort((a, b) => b.points.length - a.points.length);
    return largest && quarryAt(map, largest.points[0], guess);
  }
}
