import { EMPTY, otherSide } from '../../core/color.js';
import { PASS } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import { GoPosition } from '../../games/go/position.js';
import { isContactShape, isEye, libertyOf, selfAtariSize } from './shapes.js';

/** Throw-ins and the killing of a large eye give up stones; more than this is a plain blunder. */
const LARGEST_SACRIFICE = 4;
/** A playout that runs this many moves for each point is a ko cycle. */
const MOVES_PER_POINT = 3;

/** Plays Go to the end at random, but answering atari and contact, and keeping its eyes. */
export class GoPlayout {
  /** The final position of the last playout. Simple ko is enough here, and much faster. */
  readonly position: GoPosition;
  private readonly around: Int16Array;

  constructor({ grid, rules }: GoPosition) {
    this.position = new GoPosition(grid, { ...rules, repetition: 'simple', groupSuicide: false });
    const { stride } = grid;
    this.around = Int16Array.of(...grid.steps, stride + 1, stride - 1, 1 - stride, -1 - stride);
  }

  run(start: GoPosition, random: Random): void {
    const { position } = this;
    position.copyFrom(start);
    position.passes = 0;
    let movesLeft = MOVES_PER_POINT * position.grid.points.length;
    while (!position.isOver() && movesLeft-- > 0) {
      const last = position.lastMove;
      const reply = last > PASS ? this.answerAtari(last) || this.answerShape(last, random) : PASS;
      position.playAssumingLegal(reply || this.anyMove(random));
    }
  }

  private isSound(point: number, sacrifice: number): boolean {
    const { position } = this;
    const { board, turn } = position;
    if (position.whyIllegal(point) !== null || isEye(board, point, turn)) return false;
    return selfAtariSize(board, point, turn) <= sacrifice;
  }

  private answerAtari(last: number): number {
    const { board, turn, grid } = this.position;
    if (board.cells[last] === otherSide(turn) && board.libertyCount(last) === 1) {
      const capture = libertyOf(board, last);
      if (this.isSound(capture, 0)) return capture;
    }
    for (let direction = 0; direction < 4; direction++) {
      const stone = last + grid.steps[direction];
      if (board.cells[stone] !== turn || board.libertyCount(stone) !== 1) continue;
      const escape = libertyOf(board, stone);
      if (this.isSound(escape, 0)) return escape;
    }
    return PASS;
  }

  private answerShape(last: number, random: Random): number {
    const { board } = this.position;
    const start = random.int32() & 15;
    // Three neighbours are looked at, which leaves room for play elsewhere.
    for (let index = start; index < start + 9; index += 3) {
      const point = last + this.around[index & 7];
      if (board.cells[point] !== EMPTY || !isContactShape(board, point)) continue;
      if (this.isSound(point, 0)) return point;
    }
    return PASS;
  }

  private anyMove(random: Random): number {
    const { emptyPoints, emptyCount } = this.position.board;
    let index = random.below(emptyCount);
    for (let tried = 0; tried < emptyCount; tried++) {
      if (this.isSound(emptyPoints[index], LARGEST_SACRIFICE)) return emptyPoints[index];
      if (++index === emptyCount) index = 0;
    }
    return PASS;
  }
}
