import { PASS } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import type { Orientation } from '../../games/blockgo/placements.js';
import type { BlockGoPosition } from '../../games/blockgo/position.js';
import { Contact } from './contact.js';

/** How many legal placements of the largest block are compared for each move. */
const SAMPLE = 3;
/** Captures can keep a game going; a playout this many times the board's area is cut short. */
const MOVES_PER_SQUARE = 1;

/** Plays BlockGo to the end, always with the largest block that can be placed. */
export class BlockGoPlayout {
  /** The final position of the last playout. */
  readonly position: BlockGoPosition;
  /** The ways that blocks can lie, grouped by their squares, the largest first. */
  private readonly bySize: Orientation[][];
  private readonly fitting: Int32Array;
  private readonly contact = new Contact();

  constructor(position: BlockGoPosition) {
    const { orientations } = position.placements;
    const sizes = [...new Set(orientations.map(({ squares }) => squares.length))];
    this.bySize = sizes
      .sort((a, b) => b - a)
      .map((size) => orientations.filter(({ squares }) => squares.length === size));
    this.position = position.clone();
    this.fitting = new Int32Array(position.moveLimit);
  }

  /** Returns the squares of the first block placed, which is the largest that could be. */
  run(start: BlockGoPosition, random: Random): number {
    const { position, bySize } = this;
    position.copyFrom(start);
    let movesLeft = MOVES_PER_SQUARE * position.options.size ** 2;
    let first = -1;
    while (!position.isOver() && movesLeft-- > 0) {
      let move = PASS;
      for (let size = 0; move === PASS && size < bySize.length; size++) {
        move = this.bestOfSample(this.listFitting(bySize[size]), random);
      }
      if (first < 0)
        first = move === PASS ? 0 : position.placements.orientationOf[move].squares.length;
      position.playAssumingLegal(move);
    }
    return first;
  }

  private listFitting(ways: Orientation[]): number {
    const { position, fitting } = this;
    let count = 0;
    for (const way of ways) {
      if (position.layout.blocksLeft(position.turn, way.pile) === 0) continue;
      for (let y = 0; y + way.height <= position.options.size; y++) {
        for (let fits = position.fitsInRow(way, y); fits !== 0; fits &= fits - 1) {
          fitting[count++] = way.firstMove + y * way.across + 31 - Math.clz32(fits & -fits);
        }
      }
    }
    return count;
  }

  private bestOfSample(count: number, random: Random): number {
    const { position, fitting, contact } = this;
    let best = PASS;
    let bestMerit = -Infinity;
    for (let compared = 0; compared < SAMPLE && count > 0;) {
      const index = random.below(count);
      const move = fitting[index];
      fitting[index] = fitting[--count];
      if (position.whyIllegal(move) !== null) continue;
      compared++;
      contact.examine(position.layout, move, position.turn);
      const danger = contact.breathingPoints <= 1 ? contact.squares : 0;
      const merit = 2 * contact.captured - danger + Math.min(contact.breathingPoints, 3);
      if (merit > bestMerit) {
        best = move;
        bestMerit = merit;
      }
    }
    return best;
  }
}
