import { otherSide } from '../../core/color.js';
import { RegionMap } from '../../games/go/regions.js';
import { GridBoard } from '../../games/grid/board.js';
import { isSafe, stonesOf, type Group } from './groups.js';
import { quarryAt, type Guess, type Quarry } from './quarry.js';
import { Siege, type Terms } from './siege.js';

/** In moves tried, for a whole board and for one question. */
const WORK = 80_000;
const WORK_EACH = 15_000;

/** Settles by exact reading what becomes of chains that are shut in. */
export class Prover {
  private workLeft = WORK;
  private readonly map: RegionMap;
  private readonly guess: Guess;

  constructor(
    private readonly board: GridBoard,
    chains: readonly Group[],
  ) {
    this.map = new RegionMap(board.grid, board.cells);
    this.guess = {
      safe: new Set(stonesOf(chains.filter(isSafe))),
      lost: new Set(stonesOf(chains.filter(({ best, worst }) => best + worst < 0))),
    };
  }

  /** The chain with its prospects replaced by what can be proved. */
  correct(chain: Group): Group {
    const { map, guess } = this;
    const { side, stones } = chain;
    const quarry = !isSafe(chain) && this.workLeft > 0 && quarryAt(map, stones[0], guess);
    if (!quarry) return chain;
    const captor = this.captorOf(quarry);
    const survives = this.questioner(quarry);
    if (survives({ first: otherSide(side), captor })) return { ...chain, best: 1, worst: 1 };
    if (!this.isSealed(quarry)) return chain;
    const canLive = survives({ first: side, captor });
    if (canLive !== false) return canLive ? { ...chain, best: 1 } : chain;
    const livesByKo = survives({ first: side, captor, winsKos: true });
    if (livesByKo === false) return { ...chain, best: -1, worst: -1 };
    return livesByKo ? { ...chain, best: Math.max(chain.best, 0) } : chain;
  }

  private questioner(quarry: Quarry): (terms: Terms) => boolean | undefined {
    const board = new GridBoard(this.board.grid);
    board.copyFrom(this.board);
    // Dead friends outside the fight would shorten the liberties of its walls for ever.
    for (const stone of this.guess.lost) {
      if (board.cells[stone] === quarry.side && !quarry.inside.includes(stone))
        board.removeGroup(stone);
    }
    return (terms) => {
      const siege = new Siege(board, quarry, terms, Math.min(this.workLeft, WORK_EACH));
      const survives = siege.survives();
      this.workLeft -= siege.work;
      return survives;
    };
  }

  /** Whether living enemy stones wall it in, so that no help can reach it. */
  private isSealed({ side, outside, bystanders }: Quarry): boolean {
    const isWall = (stone: number): boolean =>
      this.map.cells[stone] !== side && !this.guess.lost.has(stone);
    return outside.length === 0 && bystanders.every(isWall);
  }

  /** The largest enemy chain in the fight, if that is larger and itself walled in. */
  private captorOf({ stone, side, inside }: Quarry): Quarry | undefined {
    const { map, guess } = this;
    const { length } = map.at[stone].points;
    const [largest] = inside
      .map((point) => map.at[point])
      .filter((chain) => chain.content === otherSide(side) && chain.points.length > length)
      .sort((a, b) => b.points.length - a.points.length);
    const captor = largest && quarryAt(map, largest.points[0], guess);
    return captor && this.isSealed(captor) ? captor : undefined;
  }
}
