// Sets up groups that are shut in with little room, so that a game is about their life and death.
import { EMPTY, otherSide, type Side } from '../../src/core/color.js';
import type { Random } from '../../src/core/random.js';
import type { GoPosition } from '../../src/games/go/position.js';

const GAP_SHARE = { defender: 0.2, attacker: 0.1 };
const INSIDE_SHARE = { defender: 0.05, attacker: 0.1 };
const SIDE_GROUP_SHARE = 0.35;
/** The room that one group and its two walls may take along each edge. */
const CORNER_SIDE = 9;

/** Puts a group in one corner of a small board, in two of a middling one, and in all of a full one. */
export function addFights(position: GoPosition, random: Random): void {
  const { grid, board } = position;
  const corners = [0, 3, 1, 2].slice(0, Math.floor(grid.points.length / CORNER_SIDE ** 2));
  for (const corner of corners) {
    const defender = random.pick([position.turn, otherSide(position.turn)]);
    for (const { x, y, side } of enclosedGroup(defender, random)) {
      const point = grid.pointAt(
        corner & 1 ? grid.width - 1 - x : x,
        corner & 2 ? grid.height - 1 - y : y,
      );
      position.turn = side;
      const takesNothing = grid.steps.every(
        (step) =>
          board.cells[point + step] !== otherSide(side) || board.libertyCount(point + step) > 1,
      );
      if (board.cells[point] === EMPTY && takesNothing && position.wouldBreathe(point)) {
        board.add(point, side);
      }
    }
  }
  if (random.below(2)) position.turn = otherSide(position.turn);
  position.rememberBoard();
}

/** An eye space on the edge, the defender's wall round it and the attacker's round that. */
function enclosedGroup(defender: Side, random: Random): { x: number; y: number; side: Side }[] {
  const space = eyeSpace(random);
  const stones = [];
  for (let y = 0; y < CORNER_SIDE; y++) {
    for (let x = 0; x < CORNER_SIDE; x++) {
      const distance = Math.min(
        ...space.map((at) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y))),
      );
      const draw = random.fraction();
      const defends =
        distance === 0 ? draw < INSIDE_SHARE.defender : distance === 1 && draw > GAP_SHARE.defender;
      const attacks =
        distance === 0
          ? draw > 1 - INSIDE_SHARE.attacker
          : distance === 2 && draw > GAP_SHARE.attacker;
      if (defends || attacks) stones.push({ x, y, side: defends ? defender : otherSide(defender) });
    }
  }
  return stones;
}

/** Rows of points, each within the one below it. */
function eyeSpace(random: Random): { x: number; y: number }[] {
  let from = random.fraction() < SIDE_GROUP_SHARE ? 2 : 0;
  let to = from + 3 + random.below(from ? 3 : 4);
  const points = [];
  for (let y = 0; y < 3 && from < to; y++) {
    for (let x = from; x < to; x++) points.push({ x, y });
    if (from) from += random.below(3);
    to -= random.below(4) + y;
  }
  return points;
}
