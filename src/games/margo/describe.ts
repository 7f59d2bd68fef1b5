import { colorOf, EMPTY, otherSide, type Side } from '../../core/color.js';
import type { Link, Mark, Piece, ScenePiece } from '../../core/scene.js';
import type { Description, PlacedGroup } from '../kind.js';
import type { MargoPosition } from './position.js';
import type { Pyramid } from './pyramid.js';
import type { Stack } from './stack.js';

/** Of the four neighbours, those towards higher x and y: each contact is then met once. */
const FORWARD = [0, 2];

function ballAt(pyramid: Pyramid, spot: number, side: number): Piece {
  const name = pyramid.ballName(spot);
  return { ...pyramid.places[spot], name, color: colorOf(side), width: 1, height: 1 };
}

function spotsWhere(pyramid: Pyramid, wanted: (spot: number) => boolean): number[] {
  return [...pyramid.places.keys()].filter(wanted);
}

function filledSpots({ pyramid, balls }: Stack): number[] {
  return spotsWhere(pyramid, (spot) => balls[spot] !== EMPTY);
}

function fourOf(neighbours: Int16Array, spot: number): number[] {
  return [...neighbours.subarray(4 * spot, 4 * spot + 4)];
}

function pieces({ pyramid, stack, lastSpot }: MargoPosition): ScenePiece[] {
  const resting = stack.coloursResting();
  return filledSpots(stack).map((spot) => ({
    ...ballAt(pyramid, spot, stack.balls[spot]),
    last: spot === lastSpot,
    zombie: stack.survivors[spot] === 1 && (resting[spot] & ~stack.balls[spot]) !== 0,
  }));
}

function groups({ pyramid, stack }: MargoPosition): PlacedGroup[] {
  const ungrouped = new Set(filledSpots(stack));
  const found: PlacedGroup[] = [];
  for (const first of ungrouped) {
    stack.groupFinder.walkGroup(first);
    const members = [...stack.groupFinder.found.slice(0, stack.groupFinder.foundCount).sort()];
    for (const spot of members) ungrouped.delete(spot);
    const beside = new Set(members.flatMap((spot) => fourOf(pyramid.beside, spot)));
    const isFreedom = (spot: number): boolean =>
      spot < pyramid.holeLimit && beside.has(spot) && stack.isOpen(spot);
    found.push({
      color: colorOf(stack.balls[first]),
      pieces: members.map((spot) => ballAt(pyramid, spot, stack.balls[spot])),
      liberties: spotsWhere(pyramid, isFreedom).map((spot) => pyramid.places[spot]),
    });
  }
  return found;
}

/** Whether the contact of `spot` with its nth neighbour lies across a contact of two enemy balls. */
function passesOver({ pyramid, balls }: Stack, spot: number, n: number): boolean {
  const underNeighbour = fourOf(pyramid.below, pyramid.beside[4 * spot + n]);
  const shared = fourOf(pyramid.below, spot).filter((under) => underNeighbour.includes(under));
  const enemy = otherSide(balls[spot] as Side);
  return shared.length === 2 && shared.every((under) => balls[under] === enemy);
}

function links({ pyramid, stack }: MargoPosition): Link[] {
  const found: Link[] = [];
  for (const spot of filledSpots(stack)) {
    const side = stack.balls[spot] as Side;
    const link = (other: number, kind: Link['kind']): void => {
      if (stack.balls[other] !== side || stack.isBuried(spot) || stack.isBuried(other)) return;
      const [from, to] = [pyramid.places[spot], pyramid.places[other]];
      found.push({ from, to, color: colorOf(side), kind });
    };
    for (const over of fourOf(pyramid.above, spot)) link(over, 'joined');
    for (const n of FORWARD) {
      const uncut = passesOver(stack, spot, n) ? 'overpass' : 'joined';
      link(
        pyramid.beside[4 * spot + n],
        stack.groupFinder.isCut(spot, n, otherSide(side)) ? 'cut' : uncut,
      );
    }
  }
  return found;
}

function marks({ pyramid, stack }: MargoPosition): Mark[] {
  const platforms = spotsWhere(pyramid, (spot) => spot >= pyramid.holeLimit && stack.isOpen(spot));
  return platforms.map((spot) => ({ ...pyramid.places[spot], kind: 'platform' }));
}

export const MARGO_DESCRIPTION: Description<MargoPosition> = {
  surface: ({ pyramid: { columns, rows } }) => ({ kind: 'holes', columns, rows, stars: [] }),
  pieces,
  groups,
  links,
  marks,
  pieceFor({ pyramid, stack, turn }, column) {
    // In a column that is taken and has no open spot, the ball lies where the top one does.
    let spot = column;
    while (stack.balls[pyramid.cover[spot]] !== EMPTY) spot = pyramid.cover[spot];
    return ballAt(pyramid, stack.isOpen(pyramid.cover[spot]) ? pyramid.cover[spot] : spot, turn);
  },
};
