import { NO_MOVE } from '../../../core/position.js';
import { FightState, type Fight } from './fight.js';
import { MoveList } from './move-list.js';
import type { Hints } from './move-policy.js';

/** The whole sum of the work on a position's moves would count each order of moves again. */
const SHARE_OF_SUM = 0.5;
/** For `repeats`: the result holds however the position was reached. */
export const ANY_LINE = 10_000;

/**
 * One position of the line being searched. `toWin` and `toLose` estimate the work left to prove
 * each result for the side to move. The result that is proved has minus the size of its proof.
 */
export class Ply implements Hints {
  readonly state: FightState;
  readonly list: MoveList;
  lastMove = NO_MOVE;
  killer = NO_MOVE;
  reply = NO_MOVE;
  low = 0;
  high = 0;
  toWin = 0;
  toLose = 0;
  /** A seeker's failure may hang on the repetition of a position: this is its depth in the line. */
  repeats = ANY_LINE;
  /** The same three for each move, still as the side to move here sees them. */
  readonly toWinBy: Float32Array;
  readonly toLoseBy: Float32Array;
  readonly repeatsBy: Int16Array;
  /** The move nearest to a win, and how near the next one is. */
  best = 0;
  rival = 0;
  /** The search goes back up once either number reaches its limit. */
  winLimit = Infinity;
  loseLimit = Infinity;
  /** The search's work when it came here. */
  workBefore = 0;

  constructor(fight: Fight) {
    this.state = new FightState(fight);
    this.list = new MoveList(fight.area.length);
    this.toWinBy = new Float32Array(fight.area.length + 1);
    this.toLoseBy = new Float32Array(fight.area.length + 1);
    this.repeatsBy = new Int16Array(fight.area.length + 1);
  }

  settle(moverWins: boolean, size: number, repeats = ANY_LINE): void {
    this.toWin = moverWins ? -size : Infinity;
    this.toLose = moverWins ? Infinity : -size;
    this.repeats = repeats;
  }

  /** Works out the position's numbers from those of its moves. */
  gather(): void {
    const { toWinBy, toLoseBy, repeatsBy } = this;
    let nearest = Infinity;
    let rival = Infinity;
    let hardest = 0;
    let sum = 0;
    let size = 1;
    let repeats = ANY_LINE;
    for (let index = 0; index < this.list.count; index++) {
      const toWin = toWinBy[index];
      const toLose = toLoseBy[index];
      if (toLose < 0) {
        size -= toLose;
        repeats = Math.min(repeats, repeatsBy[index]);
        continue;
      }
      sum += toLose;
      hardest = Math.max(hardest, toLose);
      // Of moves that win, the one with the smallest proof; and before it, one that wins on any line.
      const rank = toWin < 0 ? 1 / toWin - (repeatsBy[index] === ANY_LINE ? 2 : 0) : toWin;
      rival = Math.min(rival, Math.max(rank, nearest));
      if (rank < nearest) this.best = index;
      nearest = Math.min(nearest, rank);
    }
    if (nearest < 0) return this.settle(true, 1 - toWinBy[this.best], repeatsBy[this.best]);
    if (sum === 0) return this.settle(false, Math.min(size, 1e30), repeats);
    this.toWin = nearest;
    this.toLose = hardest + SHARE_OF_SUM * (sum - hardest);
    this.rival = rival;
    this.repeats = ANY_LINE;
  }
}
