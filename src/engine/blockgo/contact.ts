import { EMPTY, type Side } from '../../core/color.js';
import type { BlockLayout } from '../../games/blockgo/layout.js';
import { EDGE } from '../../games/grid/board.js';

/** Stands for the breathing points of a group that is not there, or has plenty. */
export const PLENTY = 6;

/** What a block would touch and do. */
export class Contact {
  /** The squares beside it, by what is there. */
  friends = 0;
  enemies = 0;
  edges = 0;
  /** Of the group that it would be part of. Points that two parts share may count twice. */
  breathingPoints = 0;
  squares = 0;
  groupsJoined = 0;
  captured = 0;
  /** The breathing points of the weakest friend before the move, and of the weakest enemy after. */
  weakestFriend = PLENTY;
  weakestEnemy = PLENTY;
  weakestEnemySquares = 0;

  private readonly met = new Int16Array(100);
  private metCount = 0;

  examine(layout: BlockLayout, move: number, side: Side): void {
    const { cells } = layout.board;
    const { border, squares } = layout.placements.orientationOf[move];
    const corner = layout.placements.corners[move];
    this.friends = this.enemies = this.edges = this.breathingPoints = 0;
    this.groupsJoined = this.captured = this.weakestEnemySquares = this.metCount = 0;
    this.weakestFriend = this.weakestEnemy = PLENTY;
    this.squares = squares.length;
    for (let index = 0; index < border.length; index++) {
      const beside = corner + border[index];
      const content = cells[beside];
      if (content === EMPTY) this.breathingPoints++;
      else if (content === EDGE) this.edges++;
      else this.touch(layout, move, beside, content === side);
    }
  }

  private touch(layout: BlockLayout, move: number, beside: number, isFriend: boolean): void {
    const { board } = layout;
    const head = board.heads[beside];
    if (isFriend) this.friends++;
    else this.enemies++;
    for (let index = 0; index < this.metCount; index++) if (this.met[index] === head) return;
    this.met[this.metCount++] = head;
    const left = breathingPointsLeft(layout, move, head);
    if (isFriend) {
      this.groupsJoined++;
      this.breathingPoints += left;
      this.squares += board.groupSize(head);
      this.weakestFriend = Math.min(this.weakestFriend, board.libertyCount(head));
    } else if (left === 0) {
      this.captured += board.groupSize(head);
    } else if (left < this.weakestEnemy) {
      this.weakestEnemy = left;
      this.weakestEnemySquares = board.groupSize(head);
    }
  }
}

function breathingPointsLeft(
  { board, placements }: BlockLayout,
  move: number,
  head: number,
): number {
  const { squares } = placements.orientationOf[move];
  const corner = placements.corners[move];
  let left = board.libertyCount(head);
  for (let index = 0; index < squares.length; index++) {
    if (board.touchesGroup(corner + squares[index], head)) left--;
  }
  return left;
}
