import { EMPTY, otherSide, type Side } from '../../core/color.js';
import { EDGE, type GridBoard } from '../../games/grid/board.js';

/** Whether the empty `point` is an eye of `side`: not a false one, nor one that must be filled. */
export function isEye(board: GridBoard, point: number, side: Side): boolean {
  const { cells, stride } = board;
  const { steps } = board.grid;
  let inAtari = false;
  let safe = false;
  for (let direction = 0; direction < 4; direction++) {
    const neighbour = point + steps[direction];
    if (cells[neighbour] === EDGE) continue;
    if (cells[neighbour] !== side) return false;
    if (board.libertyCount(neighbour) === 1) inAtari = true;
    else safe = true;
  }
  if (inAtari && safe) return false;
  const enemy = otherSide(side);
  let flaws = 0;
  let onEdge = 0;
  for (let corner = 0; corner < 4; corner++) {
    const content = cells[point + (corner & 1 ? 1 : -1) + (corner & 2 ? stride : -stride)];
    if (content === enemy) flaws++;
    if (content === EDGE) onEdge = 1;
  }
  return flaws + onEdge < 2;
}

/** The stones of `side` beside `point` whose groups have just `liberties`. A group may count twice. */
export function stonesBeside(
  board: GridBoard,
  point: number,
  side: Side,
  liberties: number,
): number {
  const { steps } = board.grid;
  let stones = 0;
  for (let direction = 0; direction < 4; direction++) {
    const neighbour = point + steps[direction];
    if (board.cells[neighbour] === side && board.libertyCount(neighbour) === liberties) {
      stones += board.groupSize(neighbour);
    }
  }
  return stones;
}

/** A liberty of the group at `stone` other than `except`, or 0. */
export function libertyOf(board: GridBoard, stone: number, except = 0): number {
  const { steps } = board.grid;
  let each = stone;
  do {
    for (let direction = 0; direction < 4; direction++) {
      const point = each + steps[direction];
      if (board.cells[point] === EMPTY && point !== except) return point;
    }
    each = board.nextStones[each];
  } while (each !== stone);
  return 0;
}

/** How many stones a move would leave with one liberty or none, capturing nothing. Else 0. */
export function selfAtariSize(board: GridBoard, point: number, side: Side): number {
  if (board.emptyNeighbours(point) > 1) return 0;
  const { steps } = board.grid;
  let liberty = 0;
  let stones = 1;
  for (let direction = 0; direction < 4; direction++) {
    const neighbour = point + steps[direction];
    const content = board.cells[neighbour];
    let found = content === EMPTY ? neighbour : 0;
    if (content === side) {
      if (board.libertyCount(neighbour) > 2) return 0;
      if (board.libertyCount(neighbour) === 2) found = libertyOf(board, neighbour, point);
      stones += board.groupSize(neighbour);
    } else if (content === otherSide(side) && board.libertyCount(neighbour) === 1) {
      return 0;
    }
    if (found !== 0 && liberty !== 0 && found !== liberty) return 0;
    liberty ||= found;
  }
  return stones;
}

/** Whether a stone at `point` would bend round an enemy stone, or cut or mend a diagonal. */
export function isContactShape(board: GridBoard, point: number): boolean {
  const { cells, stride } = board;
  for (let corner = 0; corner < 4; corner++) {
    const across = corner & 1 ? 1 : -1;
    const up = corner & 2 ? stride : -stride;
    const diagonal = cells[point + across + up];
    if (diagonal === EMPTY || diagonal === EDGE) continue;
    const enemy = otherSide(diagonal as Side);
    const first = cells[point + across];
    const second = cells[point + up];
    if (first === enemy ? second !== diagonal : second === enemy && first === EMPTY) return true;
  }
  return false;
}

/** Whether `point` is on the first line with no stone beside it. */
export function isLoneEdgeMove({ cells, grid }: GridBoard, point: number): boolean {
  const around = Array.from(grid.steps, (step) => cells[point + step]);
  return around.includes(EDGE) && around.every((content) => content === EMPTY || content === EDGE);
}
