import { EMPTY, otherSide, type Side } from '../../../core/color.js';
import { GridBoard } from '../../../games/grid/board.js';
import type { Grid } from '../../../games/grid/grid.js';

/** A reading that takes more moves than this counts as an escape. */
const MOST_MOVES = 25_000;

/**
 * Reads whether groups with one or two liberties die in a chase of ataris. The results are the
 * ones KataGo's networks were trained on: a ko counts as an escape, and a double ko does not.
 */
export class LadderReader {
  /** The board after each move of the line being read. */
  private readonly line: GridBoard[] = [];
  /** Moves still to try, for every depth. */
  private readonly moves: number[] = [];
  private movesLeft = 0;

  constructor(private readonly grid: Grid) {}

  /**
   * Sets `caughtBit` in `marks` on each stone that a ladder catches, and `attackBit` on each move
   * with which `attacker` starts one.
   */
  mark(
    board: GridBoard,
    koPoint: number,
    marks: Int32Array,
    caughtBit: number,
    attacker = 0,
    attackBit = 0,
  ): void {
    const { points } = this.grid;
    for (let index = 0; index < points.length; index++) {
      const head = points[index];
      if (board.heads[head] !== head || board.libertyCount(head) > 2) continue;
      const bit = board.cells[head] === attacker ? 0 : attackBit;
      if (!this.isCaught(board, koPoint, head, marks, bit)) continue;
      let stone = head;
      do {
        marks[stone] |= caughtBit;
        stone = board.nextStones[stone];
      } while (stone !== head);
    }
  }

  private isCaught(
    board: GridBoard,
    koPoint: number,
    prey: number,
    marks: Int32Array,
    attackBit: number,
  ): boolean {
    this.moves.length = 0;
    this.movesLeft = MOST_MOVES;
    if (board.libertyCount(prey) < 2) return this.cannotEscape(board, prey, 0);
    this.pushLiberties(board, prey);
    let caught = false;
    for (let index = 0; index < 2; index++) {
      const move = this.moves[index];
      this.movesLeft = MOST_MOVES;
      const next = move === koPoint ? null : this.play(board, move, hunterOf(board, prey), 0);
      if (next && this.cannotEscape(next, prey, 1)) {
        caught = true;
        marks[move] |= attackBit;
      }
    }
    return caught;
  }

  /** With the prey to move. */
  private cannotEscape(board: GridBoard, prey: number, depth: number): boolean {
    if (board.libertyCount(prey) > 1 || this.movesLeft <= 0) return false;
    if (depth > 1.5 * this.grid.points.length) return true;
    const first = this.moves.length;
    this.pushCaptures(board, prey);
    this.pushLiberties(board, prey);
    let caught = true;
    for (let index = first; caught && index < this.moves.length; index++) {
      const move = this.moves[index];
      const next = this.play(board, move, board.cells[prey] as Side, depth);
      if (next) caught = this.canCatch(next, koAfter(board, next, move), prey, depth + 1);
    }
    this.dropMovesFrom(first);
    return caught;
  }

  /** With the hunter to move. */
  private canCatch(board: GridBoard, koPoint: number, prey: number, depth: number): boolean {
    if (board.libertyCount(prey) !== 2) return board.libertyCount(prey) < 2;
    const first = this.moves.length;
    this.pushLiberties(board, prey);
    let one = this.moves[first];
    let other = this.moves[first + 1];
    this.dropMovesFrom(first);
    if (this.isDoubleKo(board, prey, one, other, depth)) return true;
    if (board.emptyNeighbours(other) > board.emptyNeighbours(one)) [one, other] = [other, one];
    return (
      (one !== koPoint && this.atariCatches(board, prey, one, other, depth)) ||
      (other !== koPoint && this.atariCatches(board, prey, other, one, depth))
    );
  }

  private atariCatches(
    board: GridBoard,
    prey: number,
    move: number,
    exit: number,
    depth: number,
  ): boolean {
    const distance = Math.abs(move - exit);
    const fillsBesideExit = distance === 1 || distance === this.grid.stride;
    if (board.emptyNeighbours(exit) >= 3 && !fillsBesideExit) return false;
    const next = this.play(board, move, hunterOf(board, prey), depth);
    return (
      next !== null && koAfter(board, next, move) === 0 && this.cannotEscape(next, prey, depth + 1)
    );
  }

  /** Both liberties are kos, filling either gains nothing, and there is nothing to capture. */
  private isDoubleKo(
    board: GridBoard,
    prey: number,
    one: number,
    other: number,
    depth: number,
  ): boolean {
    if (board.emptyNeighbours(one) > 0 || board.emptyNeighbours(other) > 0) return false;
    const first = this.moves.length;
    this.pushCaptures(board, prey);
    const canCapture = this.moves.length > first;
    this.dropMovesFrom(first);
    return (
      !canCapture &&
      [one, other].every((mouth) => {
        const taken = this.play(board, mouth, hunterOf(board, prey), depth);
        if (!taken || koAfter(board, taken, mouth) === 0) return false;
        const filled = this.play(board, mouth, board.cells[prey] as Side, depth);
        return !filled || filled.libertyCount(mouth) <= 2;
      })
    );
  }

  /** The board after the move, or null for a suicide. */
  private play(board: GridBoard, move: number, side: Side, depth: number): GridBoard | null {
    const next = (this.line[depth] ??= new GridBoard(this.grid));
    this.movesLeft--;
    next.copyFrom(board);
    next.addAndCapture(move, side);
    return next.libertyCount(move) > 0 ? next : null;
  }

  private pushLiberties(board: GridBoard, group: number, first = this.moves.length): void {
    const { steps } = this.grid;
    let stone = group;
    do {
      for (let direction = 0; direction < 4; direction++) {
        const point = stone + steps[direction];
        if (board.cells[point] === EMPTY && !this.moves.includes(point, first))
          this.moves.push(point);
      }
      stone = board.nextStones[stone];
    } while (stone !== group);
  }

  /** The moves that capture a neighbour of the prey. */
  private pushCaptures(board: GridBoard, prey: number): void {
    const { steps } = this.grid;
    const hunter = hunterOf(board, prey);
    const first = this.moves.length;
    let stone = prey;
    do {
      for (let direction = 0; direction < 4; direction++) {
        const point = stone + steps[direction];
        if (board.cells[point] === hunter && board.libertyCount(point) === 1) {
          this.pushLiberties(board, point, first);
        }
      }
      stone = board.nextStones[stone];
    } while (stone !== prey);
  }

  private dropMovesFrom(first: number): void {
    // Quicker than setting the length, which gives the memory back.
    while (this.moves.length > first) this.moves.pop();
  }
}

function hunterOf(board: GridBoard, prey: number): Side {
  return otherSide(board.cells[prey] as Side);
}

/** The point that may not be retaken after `move` turned `before` into `after`, or 0. */
export function koAfter(before: GridBoard, after: GridBoard, move: number): number {
  const tookOne = after.emptyCount === before.emptyCount;
  if (!tookOne || after.groupSize(move) !== 1 || after.libertyCount(move) !== 1) return 0;
  return after.libertiesOf(move)[0];
}
