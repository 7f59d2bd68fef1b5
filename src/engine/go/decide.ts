import { EMPTY, otherSide, type Side } from '../../core/color.js';
import { PASS } from '../../core/position.js';
import { countPosition } from '../../games/go/count.js';
import type { GoPosition } from '../../games/go/position.js';
import { EDGE } from '../../games/grid/board.js';
import type { SearchResult, RootMove } from '../knowledge.js';
import { signOf } from '../sides.js';
import { selfAtariSize } from './shapes.js';

/** Ownership beyond this, either way, marks a point as settled. */
const SETTLED = 0.7;
/** A group is dead when its points lean this far to the other side. */
const DEAD_BELOW = -0.3;
/** In a finished game no more than this share of the board is open: neutral points and seki. */
const MOST_UNSETTLED = 0.15;
/** A difference in points that is more than the evaluator's noise. */
const REAL_GAIN = 1.5;
/** One that is believed even of a move that looks less likely than a pass. */
const SURE_GAIN = 5;
/** A reply to a pass that gains this much is worth a move inside one's own territory. */
const REAL_THREAT = 3;
/** Without reading, no more stones than this are put into atari. */
const LARGEST_UNREAD_SACRIFICE = 3;
/** Filling a dead group's eye can take this many stones. */
const LARGEST_EYE_SHAPE = 6;

/** Every stone of the groups that `ownership`, from Black's side, gives to their enemy. */
function stonesOwnedByEnemy({ board, grid }: GoPosition, ownership: Float32Array): number[] {
  return Array.from(grid.points).flatMap((head) => {
    if (board.cells[head] === EMPTY || board.heads[head] !== head) return [];
    const stones = board.stonesOf(head);
    const mean = stones.reduce((sum, stone) => sum + ownership[stone], 0) / stones.length;
    return signOf(board.cells[head] as Side) * mean < DEAD_BELOW ? stones : [];
  });
}

/** Knows when a game of Go is over, which a search that only compares moves does not. */
class MoveChooser {
  private readonly pass: RootMove | undefined;
  private readonly dead: number[];

  constructor(
    private readonly position: GoPosition,
    private readonly result: SearchResult,
  ) {
    this.pass = result.rootMoves.find(({ move }) => move === PASS);
    this.dead = stonesOwnedByEnemy(position, result.ownership);
  }

  move(): number {
    const { pass, result } = this;
    const [favourite] = result.rootMoves;
    if (!pass) return favourite.move;
    if (favourite.proven && favourite.value > 0 && !result.captureDead) return favourite.move;
    for (const rootMove of result.rootMoves) {
      if (rootMove === pass && this.isFinished()) break;
      if (rootMove !== pass && this.isUseful(rootMove, pass)) return rootMove.move;
    }
    return this.mustCapture() ? this.capturingMove() : PASS;
  }

  private isUseful({ move, visits, lead, prior }: RootMove, pass: RootMove): boolean {
    const { board, turn } = this.position;
    const gain = visits > 0 && pass.visits > 0 ? lead - pass.lead : null;
    if (this.isSettled(move)) {
      // A point may look settled only because everyone expects the move that defends it.
      if (gain === null) return prior > 0.5;
      return gain > (prior > pass.prior ? REAL_GAIN : SURE_GAIN);
    }
    if (selfAtariSize(board, move, turn) <= LARGEST_UNREAD_SACRIFICE) return true;
    return gain === null ? prior > 0.5 : gain > 0;
  }

  /** Whether `point` and all beside it belong to one side. */
  private isSettled(point: number): boolean {
    const { board, grid } = this.position;
    const { ownership } = this.result;
    const sign = Math.sign(ownership[point]);
    return [0, ...grid.steps].every(
      (step) => board.cells[point + step] === EDGE || sign * ownership[point + step] > SETTLED,
    );
  }

  /** Whether the borders are closed, so that counting now gives what playing on would. */
  private isFinished(): boolean {
    const { points } = this.position.grid;
    const { ownership, rootMoves } = this.result;
    const unsettled = points.filter((point) => Math.abs(ownership[point]) < SETTLED);
    if (unsettled.length > MOST_UNSETTLED * points.length) return false;
    return rootMoves[0].visits === 0 || this.leadWithout(this.dead) > rootMoves[0].lead - REAL_GAIN;
  }

  private leadWithout(dead: number[]): number {
    const { position } = this;
    const { black, white } = countPosition(position, new Set(dead), position.rules.counting);
    return signOf(position.turn) * (black.total - white.total);
  }

  /** The liberties of each dead enemy group, the easiest to capture first. */
  private deadEnemies(): number[][] {
    const { board, turn } = this.position;
    return this.dead
      .filter((stone) => board.heads[stone] === stone && board.cells[stone] === otherSide(turn))
      .map((head) => board.libertiesOf(head))
      .sort((a, b) => a.length - b.length);
  }

  /** An opponent may refuse to agree that stones are dead, so a win must not depend on it. */
  private mustCapture(): boolean {
    const { rules } = this.position;
    const [easiest] = this.deadEnemies();
    if (!easiest) return false;
    if (this.result.captureDead || !rules.deadStones || this.isStalled()) return true;
    if (this.result.deadAgreed || this.leadWithout([]) > 0) return false;
    // Under territory counting each move costs a point, which must not cost the game.
    const cost = rules.counting === 'territory' ? easiest.length + REAL_GAIN : 0;
    return this.leadWithout(this.dead) > cost;
  }

  /** With suicide, an opponent who ignores our passes can refill the same space without end. */
  private isStalled(): boolean {
    const { position } = this;
    return position.rules.groupSuicide && [2, 4].every((ago) => position.moveAgo(ago) === PASS);
  }

  private capturingMove(): number {
    const { board, grid, turn } = this.position;
    const liberties = this.deadEnemies().flat();
    const approaches = liberties.flatMap((point) => Array.from(grid.steps, (step) => point + step));
    const allowed = new Set(this.result.rootMoves.map(({ move }) => move));
    const firstOf = (points: number[], sacrifice: number): number | undefined =>
      points.find(
        (at) => at !== PASS && allowed.has(at) && selfAtariSize(board, at, turn) <= sacrifice,
      );
    return (
      firstOf(liberties, 0) ??
      firstOf(liberties, LARGEST_EYE_SHAPE) ??
      firstOf(approaches, 0) ??
      PASS
    );
  }
}

export function decideGo(position: GoPosition, result: SearchResult): number {
  return new MoveChooser(position, result).move();
}

/** The point that the opponent needs is nearly always the one that defends. */
export function defendGo(position: GoPosition, reply: number, points: number): number | undefined {
  const isThreat = reply !== PASS && points > REAL_THREAT;
  return isThreat && selfAtariSize(position.board, reply, position.turn) === 0 ? reply : undefined;
}
